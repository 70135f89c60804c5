"""Reads the clinic's entries, which are data in labcore/course/builtin/clinic."""

import difflib
import hashlib
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict

from labcore import content
from labcore.content import read_yaml
from labcore.paths import COURSE

FOLDER = COURSE / "clinic"
Version = Literal["broken", "fixed"]


class Outcome(BaseModel):
    """How a script ends: with the name of an error, or else with what it printed."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    prints: str | None = None
    raises: str | None = None


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    group: str
    finding: str | None = None  # None when the run looks like a correct one
    broken: Outcome
    wrong: tuple[Outcome, ...]
    fixed: Outcome
    message: str = ""
    whole: str = ""
    also: tuple[str, ...] = ()

    def text(self, part: Literal["title", "symptom", "cause", "fix"], language: str) -> str:
        return str(content.entry(f"clinic.entry.{self.id}.{part}", language))

    def source(self, version: Version) -> str:
        return (FOLDER / self.id / f"{version}.py").read_text(encoding="utf-8")

    def predictions(self) -> list[Outcome]:
        """In an order that is always the same, and says nothing about which is right."""
        return sorted((self.broken, *self.wrong), key=lambda o: hashlib.sha256(f"{self.id}{o}".encode()).digest())

    def diff(self) -> str:
        broken, fixed = self.source("broken").splitlines(), self.source("fixed").splitlines()
        return "\n".join(difflib.unified_diff(broken, fixed, "broken.py", "fixed.py", n=2, lineterm=""))


@cache
def entries() -> dict[str, Entry]:
    listed = read_yaml(FOLDER / "entries.yaml")
    return {entry.id: entry for entry in map(Entry.model_validate, listed)}
