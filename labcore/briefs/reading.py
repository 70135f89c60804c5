"""What was understood from a brief."""

from dataclasses import dataclass
from typing import Literal

ElementName = Literal["objective", "format", "sources", "limits"]
ELEMENTS: tuple[ElementName, ...] = ("objective", "format", "sources", "limits")


@dataclass(frozen=True)
class Element:
    found: bool
    reason: str  # a content key
    spans: tuple[tuple[int, int], ...] = ()  # the words behind the verdict, as offsets into the brief


@dataclass(frozen=True)
class Reading:
    language: str
    elements: dict[ElementName, Element]
    objective: str  # the words that say what to find, without the heading; empty when there are none
    max_tokens: int | None  # of the reply
    max_calls: int | None
    wants_claims: bool  # short claims, a list or a summary, rather than excerpts
    wants_ids: bool
    checks_sources: bool  # told which tools or sources to rely on
    stays_on_topic: bool
    writing: Literal["forbidden", "asked", "unsaid"]  # of the report, or a section of it
