"""A corpus in one language."""

import json
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from labcore.archive.search import Index
from labcore.content import DEFAULT_LANGUAGE
from labcore.paths import CORPUS


@dataclass(frozen=True)
class Subtopic:
    id: str  # ASCII, and the same in every language
    name: str
    scope: str = ""
    question: str = ""


@dataclass(frozen=True)
class Document:
    id: str
    subtopic: str
    title: str
    summary: str
    text: str
    hearsay: bool = False


@dataclass(frozen=True, eq=False)
class Archive:
    language: str
    subtopics: tuple[Subtopic, ...]
    documents: dict[str, Document]
    answer_key: Path | None = None  # only scoring opens it

    def find(self, doc_id: str) -> Document | None:
        """Forgives the brackets and capitals that a model may add to an id."""
        return self.documents.get(doc_id.strip(" []").lower())

    def series(self, document: Document) -> str:
        return next((subtopic.name for subtopic in self.subtopics if subtopic.id == document.subtopic), "")

    @cached_property
    def index(self) -> Index:
        documents = self.documents.values()
        entries = [f"{self.series(document)} {document.title} {document.summary}" for document in documents]
        return Index(list(self.documents), entries, [document.text for document in documents], self.language)

    def search(self, query: str, limit: int) -> list[Document]:
        return [self.documents[doc_id] for doc_id in self.index.search(query, limit)]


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
