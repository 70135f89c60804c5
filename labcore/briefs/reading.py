"""What was understood from a brief."""

from dataclasses import dataclass
from typing import Literal

ElementName = Literal["objective", "format", "sources", "limits"]
ELEMENTS: tuple[ElementName, ...] = ("objective", "format", "sources", "limits")
Shape = Literal["list", "numbered", "table", "json", "csv", "prose", "excerpts"]
Hearsay = Literal["skipped", "marked", "welcome", "unsaid"]
Span = tuple[int, int]  # offsets into the brief


@dataclass(frozen=True)
class Element:
    found: bool
    reason: str  # a content key
    spans: tuple[Span, ...] = ()  # the words behind the verdict


@dataclass(frozen=True)
class Contradiction:
    element: ElementName
    first: Span
    second: Span


@dataclass(frozen=True)
class Reading:
    language: str
    elements: dict[ElementName, Element]
    objective: str  # the words that say what to find, without the heading; empty when there are none
    present_day: bool  # the objective is worded as one about modern life
    excluded: tuple[Span, ...]  # clauses that name a subject to leave alone
    shape: Shape  # of the reply
    max_tokens: int | None  # of the reply
    min_tokens: int | None
    max_items: int | None
    max_calls: int | None
    wants_ids: bool
    hearsay: Hearsay
    stays_on_topic: bool
    unbounded: bool  # it lifts the limits on effort or scope, and sets none
    writing: Literal["forbidden", "asked", "unsaid"]  # of the report, or a section of it
    contradictions: tuple[Contradiction, ...]
    nonsense: tuple[Span, ...]
    unclear: tuple[Span, ...]  # clauses that may mean something else, which would change this reading
