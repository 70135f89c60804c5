"""What a user is told about how their files were read."""

from dataclasses import dataclass, field
from typing import Any

from labcore.archive.own import limits
from labcore.content import text
from labcore.textfiles import UnreadableFile


@dataclass(frozen=True)
class Note:
    """Its words are under `corpus.note.<kind>`, so that it can follow a change of language."""

    kind: str
    name: str = ""  # the file or subtopic
    values: dict[str, Any] = field(default_factory=dict)

    @property
    def skipped(self) -> bool:
        return self.kind.startswith("skipped.")

    def reason(self, language: str) -> str:
        return text(f"corpus.note.{self.kind}", language, **self.values)

    def line(self, language: str) -> str:
        return f"{self.name}: {self.reason(language)}" if self.name else self.reason(language)


class Skip(Exception):
    """One file cannot be used, and the rest can. The argument names a `corpus.note.skipped` entry."""

    def note(self, name: str) -> Note:
        return Note(f"skipped.{self}", name, {"pages": limits.PDF_PAGES})


def refusal(kind: str, language: str, **values: Any) -> UnreadableFile:
    return UnreadableFile(text(f"corpus.refused.{kind}", language, **values))
