"""Reads a user's files into indexed documents. This is the slow half; `shelving` then sorts them into subtopics."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from os.path import commonprefix
from pathlib import PurePosixPath
from typing import Any, TypeVar

from labcore.archive.documents import Document
from labcore.archive.own import limits
from labcore.archive.own.files import SUFFIXES, File
from labcore.archive.own.names import KEY_NAMES
from labcore.archive.own.notes import Note, Skip, refusal
from labcore.archive.own.pdf import pdf_text
from labcore.archive.own.prose import Prose, clipped, opening, parts_of, tidy
from labcore.archive.search import Ranking
from labcore.textfiles import UnreadableFile, decode
from labcore.trace.values import text_tokens
from labcore.words import fold, guess_language

Item = TypeVar("Item")
Progress = Callable[[str, int, int], None]  # "reading" or "indexing", how many are done, and of how many

_SIDE_FILES = dict.fromkeys(KEY_NAMES, "key") | {"subtopics": "subtopics", "subtemas": "subtopics"}
_COPY_OR_KIND = re.compile(r"(?: ?\(\d+\)|\.md|\.txt)+$")  # what a browser or Notepad adds to a name
_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")


@dataclass(frozen=True, repr=False)
class Material:
    name: str  # of the folder that holds it all, if one does
    language: str
    documents: tuple[Document, ...]  # each one's `subtopic` is still its subfolder's name
    bodies: Ranking
    notes: tuple[Note, ...]
    key: str = ""  # the texts of the two side files
    subtopics: str = ""


def read_material(files: Sequence[File], language: str, progress: Progress | None = None) -> Material:
    """`language` is for a refusal's words. The documents' own is detected."""
    files = sorted(files, key=lambda file: _natural(file.path))
    top = commonprefix([file.path.parts[:-1] for file in files if file.suffix in SUFFIXES and not _side(file)])
    folders = {file.path.parts[len(top)] for file in files if file.path.parts[len(top) + 1 :] and not _side(file)}
    documents: list[Document] = []
    notes: list[Note] = []
    sides: dict[str, str] = {}
    seen: dict[str, str] = {}
    size = 0
    for file in _counted(files, "reading", progress):
        inside = file.path.parts[len(commonprefix([tuple(top), file.path.parts[:-1]])) :]
        name = "/".join(inside)
        try:
            if side := _side(file):
                heading = f"# {inside[0]}\n" if side == "key" and inside[1:] and inside[0] in folders else ""
                sides[side] = f"{sides.get(side, '')}\n\n{heading}{side_text(file)}".strip()
                continue
            prose, remarks = _prose(file, name)
        except Skip as skip:
            notes.append(skip.note(name))
            continue
        # Two copies would leave neither with any text of its own by which to notice a leak.
        if prose.body in seen:
            notes.append(Note("skipped.copy", name, {"original": seen[prose.body]}))
            continue
        seen[prose.body] = name
        parts = list(_documents(prose, inside, len(documents) + 1))
        if parts[1:]:
            remarks.append(Note("split", name, {"tokens": text_tokens(prose.body), "parts": len(parts)}))
        documents += parts
        notes += remarks
        size += len(prose.body)
        if size > limits.TEXT_MEGABYTES * limits.MEGABYTE:
            raise refusal("text_size", language, megabytes=limits.TEXT_MEGABYTES)
    if not documents:
        raise refusal("nothing", language, reasons="".join(f"\n{note.line(language)}" for note in notes[:10]))
    written_in = Counter(guess_language(d.text) for d in documents[:: len(documents) // 50 + 1]).most_common(1)[0][0]
    bodies = Ranking((document.text for document in _counted(documents, "indexing", progress)), written_in)
    return Material(top[-1] if top else "", written_in, tuple(documents), bodies, tuple(notes), **sides)


def _counted(items: Sequence[Item], stage: str, progress: Progress | None) -> Iterator[Item]:
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(stage, done, len(items))


def _natural(path: PurePosixPath) -> tuple[object, ...]:
    """Chapter 2 before chapter 10, whatever the accents, the capitals or the order in the zip."""
    parts = [re.sub(r"\d+", lambda digits: digits[0].zfill(12), fold(part)) for part in (*path.parent.parts, path.stem)]
    return parts[:-1], parts[-1], str(path)


def _side(file: File) -> str | None:
    name = re.sub("[_-]", " ", _COPY_OR_KIND.sub("", file.path.stem.lower()))
    return _SIDE_FILES.get(name) if file.suffix in SUFFIXES else None


def side_text(file: File) -> str:
    """The text of an answer key or a list of subtopics. May raise Skip."""
    if file.suffix not in SUFFIXES:
        raise Skip("kind")
    return pdf_text(file.read())[0] if file.suffix == ".pdf" else _text(file)


def with_side_files(material: Material, files: Sequence[File], language: str) -> Material | None:
    """When the files are only an answer key or subtopics, they are meant for the documents in use."""
    if not files or not all(map(_side, files)):
        return None
    sides: dict[str, Any] = {}
    for file in files:
        try:
            sides[_side(file) or ""] = side_text(file).strip()
        except Skip as skip:
            raise UnreadableFile(skip.note(str(file.path)).line(language)) from skip
    return replace(material, **sides)


def _text(file: File) -> str:
    try:
        text = decode(file.read(), "", "en", limit=limits.FILE_MEGABYTES * limits.MEGABYTE)
    except UnreadableFile as error:
        raise Skip("binary") from error
    if text.startswith(("{\\rtf", "%PDF-")) or len(_CONTROL.findall(text[:2000])) > max(2, len(text[:2000]) // 50):
        raise Skip("binary")
    return unicodedata.normalize("NFC", text)


def _prose(file: File, name: str) -> tuple[Prose, list[Note]]:
    if file.suffix not in SUFFIXES:
        if not file.size:
            file.read()  # a link or a closed folder has a better reason to give
        raise Skip("kind")
    text, blank = pdf_text(file.read()) if file.suffix == ".pdf" and file.size else (_text(file), 0)
    prose = tidy(text, typeset=file.suffix == ".pdf")
    if not re.search(r"\w", prose.body):
        raise Skip("empty")
    return prose, [Note("blank_pages", name, {"count": blank})] if blank else []


def _documents(prose: Prose, path: tuple[str, ...], first: int) -> Iterator[Document]:
    title = prose.title or clipped(PurePosixPath(path[-1]).stem.replace("_", " "), 100)
    parts = parts_of(prose.body)
    for at, part in enumerate(parts):
        titled = f"{title} ({at + 1}/{len(parts)})" if parts[1:] else title
        yield Document(
            id=f"doc-{first + at:03}",
            subtopic=path[0] if path[1:] else "",
            title=titled,
            summary=prose.summary if prose.summary and not at else opening(part),
            text=f"# {titled}\n\n{part}",
            hearsay=prose.hearsay,
            source="/".join(path),
        )
