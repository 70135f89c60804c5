"""What an experiment's build() is given, and what it gives back."""

from dataclasses import dataclass
from typing import Any

from langchain_core.language_models import BaseChatModel

from labcore.archive.documents import Archive
from labcore.content import text


@dataclass(frozen=True)
class Lab:
    model: BaseChatModel
    archive: Archive
    language: str

    def text(self, key: str, **values: Any) -> str:
        return text(key, self.language, **values)


@dataclass(frozen=True)
class Setup:
    graph: Any  # compiled
    input: Any
    subtopics: tuple[str, ...] = ()  # the ids that the report should cover; empty when the corpus is not used
