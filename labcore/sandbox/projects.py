"""A project's files, from a folder, a zip or an upload: which are taken, and how many at most."""

import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from labcore.content import text
from labcore.sandbox.sources import MAX_FILE_BYTES
from labcore.textfiles import UnreadableFile

MAX_FILES = 2000
MAX_BYTES = 20_000_000
MAX_ZIP_BYTES = 50_000_000
MAX_LOOKED_AT = 20_000  # files and folders, taken or not
CODE = (".py", ".ipynb")
_NOT_ITS_OWN = re.compile(r"\..*|__pycache__|__MACOSX|node_modules|site-packages|venv")
_SECRET_NAME = re.compile(
    r"\.env.*|.*\.(env|pem|key|p12|pfx|ppk|jks|keystore)|id_(rsa|dsa|ecdsa|ed25519).*|env(\.txt)?"
    r"|(.*[_.-])?(secrets?|credentials?|service.?account|api.?keys?)([_.-].*)?|(keys?|token)\.\w+",
    re.IGNORECASE,
)
_SECRET_TEXT = re.compile(rb"-----BEGIN [A-Z ]*PRIVATE KEY|(?<![\w-])(?:sk-|tvly-|lsv2_|gsk_|AIza|ghp_)[\w-]{24}")


@dataclass
class Project:
    name: str  # of its folder
    files: dict[str, bytes] = field(default_factory=dict)  # by their paths inside it, with forward slashes
    left_out: list[str] = field(default_factory=list)  # links, keys and large files


class _Found(NamedTuple):
    path: str
    size: int
    read: Callable[[], bytes] | None  # a link has none


def from_folder(folder: Path, language: str) -> Project:
    found = list(_walk(folder))
    if len(found) >= MAX_LOOKED_AT:
        raise _too_large(folder.name, language)
    return _whole(folder.name, found, language)


def around(file: Path, folder: Path, source: str) -> Project:
    """A file may lie among any number of others. Those that fit are taken, beginning with the likeliest to be used."""
    named = set(re.findall(r"[\w-]+", source))

    def unlikely(each: _Found) -> tuple[bool, bool, int]:
        path = PurePosixPath(each.path)
        return named.isdisjoint([*path.parts, path.stem]), path.suffix != ".py", each.size

    project, found = Project(folder.name), _walk(folder, first=file.parent)
    room = MAX_BYTES
    for each in sorted(_wanted(found, project), key=unlikely):
        if each.size > room or len(project.files) >= MAX_FILES:
            project.left_out.append(each.path)
        else:
            room -= each.size
            _take(each, project)
    return project


def from_zip(data: bytes, name: str, language: str) -> Project:
    if len(data) > MAX_ZIP_BYTES:
        raise _too_large(name, language)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            found = [
                _Found(
                    _inside(info.filename, name, language),
                    info.file_size,
                    None if stat.S_ISLNK(info.external_attr >> 16) else partial(_unpacked, packed, info),
                )
                for info in packed.infolist()
                if not info.filename.endswith(("/", "\\"))
            ]
            return _without_wrapper(_whole(PurePosixPath(name).stem, found, language))
    except UnreadableFile:
        raise
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise UnreadableFile(text("sandbox.project.bad_zip", language, name=name)) from error


def from_uploads(uploads: dict[str, bytes], language: str) -> Project:
    found = [_Found(_inside(name, name, language), len(data), partial(bytes, data)) for name, data in uploads.items()]
    return _without_wrapper(_whole("project", found, language))


def _unpacked(packed: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile  # the other methods unpack without a bound
    with packed.open(info) as file:
        return file.read(info.file_size)


def _inside(written: str, name: str, language: str) -> str:
    path = PurePosixPath(written.replace("\\", "/"))
    if path.is_absolute() or not path.parts or ".." in path.parts or re.search(r"(^|/)[A-Za-z]:|\0", str(path)):
        raise UnreadableFile(text("sandbox.project.outside", language, name=name, path=written[:200]))
    return str(path)


def _walk(folder: Path, first: Path | None = None) -> Iterator[_Found]:
    """Nearest first. It follows no link, and stops after MAX_LOOKED_AT entries, each of which it yields."""
    waiting, seen = list(dict.fromkeys([first or folder, folder])), 0
    for place in waiting:
        try:
            with os.scandir(place) as entries:
                for entry in entries:
                    if (seen := seen + 1) > MAX_LOOKED_AT:
                        return
                    path = Path(entry.path)
                    inner = path.relative_to(folder).as_posix()
                    # A Windows junction is no symlink, so a folder is resolved.
                    if entry.is_symlink() or (entry.is_dir() and path.resolve() != path):
                        yield _Found(inner, 0, None)
                    elif entry.is_file():
                        yield _Found(inner, entry.stat().st_size, path.read_bytes)
                    else:
                        yield _Found("", 0, None)
                        if entry.is_dir() and path != first and _is_own_folder(path):
                            waiting.append(path)
        except OSError:
            continue


def _is_own_folder(path: Path) -> bool:
    environment = any(os.path.lexists(path / mark) for mark in ("pyvenv.cfg", "conda-meta"))
    return not environment and not _NOT_ITS_OWN.fullmatch(path.name)


def _wanted(found: Iterable[_Found], project: Project) -> Iterator[_Found]:
    for each in found:
        *folders, name = each.path.split("/")
        if not name or any(map(_NOT_ITS_OWN.fullmatch, folders)):
            continue
        secret = not name.endswith(CODE) and _SECRET_NAME.fullmatch(name)
        if name.startswith(".") and not secret:
            continue
        # A name that is no valid text cannot travel as JSON.
        if secret or each.read is None or each.size > MAX_FILE_BYTES or not each.path.isprintable():
            project.left_out.append(each.path.encode(errors="replace").decode())
        else:
            yield each


def _take(each: _Found, project: Project) -> None:
    assert each.read
    try:
        data = each.read()
    except OSError:
        data = None
    if data is None or (not each.path.endswith(CODE) and _SECRET_TEXT.search(data[:100_000])):
        project.left_out.append(each.path)
    else:
        project.files[each.path] = data


def _whole(name: str, found: list[_Found], language: str) -> Project:
    project = Project(name)
    wanted = sorted(_wanted(found, project), key=lambda each: each.path)
    if len(wanted) > MAX_FILES or sum(each.size for each in wanted) > MAX_BYTES:
        raise _too_large(name, language)
    for each in wanted:
        _take(each, project)
    return project


def _without_wrapper(project: Project) -> Project:
    """A zip or an upload usually holds one folder, which is the project."""
    tops = {path.partition("/")[0] for path in project.files}
    if len(tops) != 1 or (top := tops.pop()) in project.files:
        return project
    files = {path.removeprefix(f"{top}/"): data for path, data in project.files.items()}
    return Project(top, files, [path.removeprefix(f"{top}/") for path in project.left_out])


def _too_large(name: str, language: str) -> UnreadableFile:
    limits = {"files": MAX_FILES, "megabytes": MAX_BYTES // 10**6}
    return UnreadableFile(text("sandbox.project.too_large", language, name=name, **limits))
