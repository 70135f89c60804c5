"""Lists the files in a folder, a zip or an upload, and refuses what is past the limits before any is read."""

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from labcore.archive.own import limits
from labcore.archive.own.limits import MEGABYTE
from labcore.archive.own.notes import Skip, refusal

TEXT_SUFFIXES = (".md", ".markdown", ".txt")
SUFFIXES = (*TEXT_SUFFIXES, ".pdf")
_LITTER = re.compile(r"\..*|~\$.*|__macosx|thumbs\.db|desktop\.ini|icon\r?", re.IGNORECASE | re.DOTALL)
_ZIP_ENCRYPTED, _ZIP_UTF8 = 0x1, 0x800
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, NotImplementedError)


class File(NamedTuple):
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]  # may raise Skip

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()


def in_folder(folder: Path, language: str) -> list[File]:
    """The path may also name one file or a zip."""
    if folder.is_file():
        if folder.stat().st_size > limits.TOTAL_MEGABYTES * MEGABYTE:
            raise refusal("total_size", language, megabytes=limits.TOTAL_MEGABYTES)
        return in_uploads([(folder.name, folder.read_bytes())], language)
    if not folder.is_dir():
        raise refusal("no_folder", language, name=str(folder))
    return _checked(_walk(folder, language), language)


def in_uploads(uploads: Iterable[tuple[str, bytes]], language: str) -> list[File]:
    """A zip stands for a folder of its name, unless it lies in a folder, where it is one more file."""

    def files() -> Iterator[File]:
        for name, data in uploads:
            if name.lower().endswith(".zip") and "/" not in name:
                yield from _unzip(name, data, language)
            else:
                yield File(_path(name), len(data), partial(bytes, data))

    return _checked(files(), language)


def _checked(files: Iterable[File], language: str) -> list[File]:
    kept, documents, total, text = [], 0, 0, 0
    for file in files:
        if any(map(_LITTER.fullmatch, file.path.parts)):
            continue
        kept.append(file)
        if file.suffix not in SUFFIXES:
            continue
        documents, total = documents + 1, total + file.size
        text += file.size if file.suffix in TEXT_SUFFIXES else 0
        if documents > limits.DOCUMENTS:
            raise refusal("count", language, limit=limits.DOCUMENTS)
        if file.size > limits.FILE_MEGABYTES * MEGABYTE:
            raise refusal("file_size", language, name=str(file.path), megabytes=limits.FILE_MEGABYTES)
        if text > limits.TEXT_MEGABYTES * MEGABYTE:
            raise refusal("text_size", language, megabytes=limits.TEXT_MEGABYTES)
        if total > limits.TOTAL_MEGABYTES * MEGABYTE:
            raise refusal("total_size", language, megabytes=limits.TOTAL_MEGABYTES)
    return kept


def _path(name: str) -> PurePosixPath:
    # macOS writes an accent as a character of its own, and a name on disk need not be UTF-8 at all.
    raw = name.encode(errors="surrogateescape")
    try:
        name = raw.decode()
    except UnicodeDecodeError:
        name = raw.decode("cp1252", errors="replace")
    return PurePosixPath(unicodedata.normalize("NFC", name).replace("\\", "/"))


def _skip(reason: str) -> bytes:
    raise Skip(reason)


def _walk(folder: Path, language: str) -> Iterator[File]:
    top, seen = folder.resolve().name.lstrip("."), 0
    closed: list[OSError] = []

    def named(path: Path) -> PurePosixPath:
        return _path(str(top / path.relative_to(folder)))

    for here, folders, names in os.walk(folder, onerror=closed.append):
        seen += len(folders) + len(names)
        if seen > limits.ENTRIES:
            raise refusal("entries", language, limit=limits.ENTRIES)
        folders[:] = [name for name in folders if not _LITTER.fullmatch(name)]
        for path in (Path(here, name) for name in [*names, *folders]):
            if path.is_file():
                yield File(named(path), path.stat().st_size, partial(_read, path))
            elif path.is_symlink():
                yield File(named(path), 0, partial(_skip, "link"))
    yield from (File(named(Path(error.filename)), 0, partial(_skip, "unopened")) for error in closed)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Skip("unopened") from error


def _unzip(name: str, data: bytes, language: str) -> Iterator[File]:
    """Nothing is written to disk."""
    # Counting the entries' signatures is far quicker than parsing a million of them.
    if data.count(b"PK\x01\x02") > limits.ENTRIES:
        raise refusal("entries", language, limit=limits.ENTRIES)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS as error:
        raise refusal("zip_damaged", language, name=name) from error
    expanded = sum(entry.file_size for entry in archive.infolist())
    if expanded > min(limits.TOTAL_MEGABYTES * MEGABYTE, max(10 * MEGABYTE, limits.EXPANSION * len(data))):
        values = {"size": expanded // MEGABYTE, "megabytes": limits.TOTAL_MEGABYTES, "times": limits.EXPANSION}
        raise refusal("zip_expands", language, name=name, **values)
    top = _path(name).stem.lstrip(".")
    for entry in archive.infolist():
        path = _path(_entry_name(entry))
        if path.is_absolute() or ".." in path.parts or re.match("[A-Za-z]:/", str(path)):
            raise refusal("zip_escapes", language, name=name, entry=str(path)[:200])
        if entry.flag_bits & _ZIP_ENCRYPTED:
            raise refusal("zip_encrypted", language, name=name)
        if not entry.filename.endswith(("/", "\\")):
            yield File(top / path, entry.file_size, partial(_extract, archive, entry))


def _entry_name(entry: zipfile.ZipInfo) -> str:
    """With no flag, macOS means UTF-8 and Windows its DOS code page. Page 850 has 437's letters, and Á, Í, Ó, Ú too."""
    if not entry.flag_bits & _ZIP_UTF8:
        for encoding in ("utf-8", "cp850"):
            with suppress(UnicodeError):
                return entry.filename.encode("cp437").decode(encoding)
    return entry.filename


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise Skip("link")
    # Python bounds the output of these two methods only.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Skip("compression")
    try:
        with archive.open(entry) as packed:
            return packed.read(entry.file_size + 1)
    except _ZIP_FAULTS as error:
        raise Skip("damaged") from error
