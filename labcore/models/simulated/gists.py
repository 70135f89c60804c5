"""What it keeps of a tool's result when it cannot keep it all, and how it knows a result that it no longer has."""

import re
from functools import lru_cache

from langchain_core.messages import BaseMessage, ToolMessage

from labcore.archive.catalogue import hits_in
from labcore.models.simulated import choosing

SHORT = 400  # characters. A result of no more is kept whole
CLEARED, ABRIDGED = "cleared", "abridged"  # as a result's `artifact`, in the model's own reading of its window


@lru_cache(maxsize=512)
def points(result: str, language: str) -> tuple[str, ...]:
    """The best first: a list's items in their order, or the sentences that say most of what the heading promises."""
    lines = result.strip().splitlines()
    if 2 * len(items := bullets(result)) > len(lines):
        return tuple(items)
    central = choosing.centrality(result, language)
    return tuple(sorted(central, key=lambda each: -central[each] - choosing.FOR_FIGURE * bool(re.search(r"\d", each))))


def bullets(text: str) -> list[str]:
    return [line[2:] for line in text.splitlines() if line.startswith("- ")]


def as_bullets(kept: list[str] | tuple[str, ...]) -> str:
    return "\n".join(f"- {' '.join(point.split())}" for point in kept)


def is_search(result: str) -> bool:
    return 0 < len(hits_in(result)) == len(result.splitlines())


def is_forgotten(message: BaseMessage) -> bool:
    return isinstance(message, ToolMessage) and message.artifact in (CLEARED, ABRIDGED)
