"""The written sources, as typed records."""

import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from labcore.content import read_yaml

CORPUS = Path(__file__).parent.parent
LANGUAGES = ("en", "es")
SUBTOPICS = (
    "route", "crew", "financing", "ships", "provisions", "sickness", "mutiny", "trade", "storms", "homecoming",
)  # fmt: skip

Bilingual = dict[str, str]


class Register(BaseModel):
    header: Bilingual
    columns: list[Literal["date", "seaman", "townsman"] | list[str]]


class Source(BaseModel):
    role: Literal["principal", "hearsay", "routine", "chained"]
    kind: Bilingual
    date: datetime.date
    days: int = 30
    title: Bilingual
    summary: Bilingual
    facts: list[Bilingual] = []
    contradicts: int | None = None
    text: Bilingual
    table: str


class Subtopic(BaseModel):
    id: str
    name: Bilingual
    scope: Bilingual
    question: Bilingual
    registers: dict[str, Register]
    documents: list[Source]

    def with_role(self, role: str) -> list[Source]:
        return [source for source in self.documents if source.role == role]


def load_subtopic(subtopic_id: str) -> Subtopic:
    files = {path.stem: read_yaml(path) for path in sorted((CORPUS / "sources" / subtopic_id).glob("*.yaml"))}
    head = files.pop("subtopic")
    # `register` is taken by Pydantic's metaclass.
    documents = [{**entry, "table": entry["register"]} for entries in files.values() for entry in entries]
    return Subtopic.model_validate({"id": subtopic_id, "documents": documents, **head})
