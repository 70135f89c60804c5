"""A corpus in one language."""

import json
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache, wraps
from pathlib import Path
from typing import Any, TypeVar

from labcore.archive.own.notes import Note
from labcore.archive.search import Index, Ranking
from labcore.content import DEFAULT_LANGUAGE
from labcore.paths import CORPUS

Derived = TypeVar("Derived")


@dataclass(frozen=True)
class Subtopic:
    id: str  # ASCII, and the same in every language
    name: str
    scope: str = ""
    question: str = ""


@dataclass(frozen=True)
class Document:
    id: str
    subtopic: str  # empty when it matched none of the subtopics that were typed in
    title: str
    summary: str
    text: str
    hearsay: bool = False
    source: str = ""  # the user's file


@dataclass(frozen=True)
class Answer:
    """A line of a user's answer key."""

    id: str
    subtopic: str
    doc_id: str
    text: str
    false: bool = False
    contradicts: str | None = None


@dataclass(frozen=True, eq=False, repr=False)
class Archive:
    language: str  # of the documents, which need not be the page's
    subtopics: tuple[Subtopic, ...]
    documents: dict[str, Document]
    answer_key: Path | tuple[Answer, ...] | None = None  # no agent or tool sees it
    own: bool = False  # a user's documents
    notes: tuple[Note, ...] = ()  # what the user should know about how their files were read
    bodies: Ranking | None = None  # when the texts have been indexed already
    _derived: dict[Any, Any] = field(default_factory=dict, init=False)
    _deriving: Any = field(default_factory=threading.RLock, init=False)

    def find(self, doc_id: str) -> Document | None:
        """Forgives the brackets and capitals that a model may add to an id."""
        return self.documents.get(doc_id.strip(" []").lower())

    def series(self, document: Document) -> str:
        return next((subtopic.name for subtopic in self.subtopics if subtopic.id == document.subtopic), "")

    @property
    def index(self) -> Index:
        return _index(self)

    def search(self, query: str, limit: int) -> list[Document]:
        return [self.documents[doc_id] for doc_id in self.index.search(query, limit)]


def per_archive(derive: Callable[[Archive], Derived]) -> Callable[[Archive], Derived]:
    """A cache that lives in the archive, so that it goes with a visitor's corpus. Parallel workers fill it once."""

    @wraps(derive)
    def cached(archive: Archive) -> Derived:
        if derive not in archive._derived:
            with archive._deriving:
                if derive not in archive._derived:
                    archive._derived[derive] = derive(archive)
        return archive._derived[derive]

    return cached


@per_archive
def _index(archive: Archive) -> Index:
    documents, names = archive.documents.values(), {subtopic.id: subtopic.name for subtopic in archive.subtopics}
    entries = (f"{names.get(document.subtopic, '')} {document.title} {document.summary}" for document in documents)
    bodies = archive.bodies or Ranking((document.text for document in documents), archive.language)
    return Index(list(archive.documents), Ranking(entries, archive.language), bodies)


@cache
def builtin_archive(language: str) -> Archive:
    """The expedition's archive; in English for a language that it was not written in."""
    path = CORPUS / f"{language}.json"
    if not path.exists() and language != DEFAULT_LANGUAGE:
        return builtin_archive(DEFAULT_LANGUAGE)
    stored = json.loads(path.read_text(encoding="utf-8"))
    return Archive(
        language=language,
        subtopics=tuple(Subtopic(**subtopic) for subtopic in stored["subtopics"]),
        documents={document["id"]: Document(**document) for document in stored["documents"]},
        answer_key=CORPUS / "answer_key.json",
    )
