"""Makes a subtopic's name safe for a prompt, and an id from it that a provider accepts in a tool's name."""

import re
from collections.abc import Collection
from itertools import count

from labcore.archive.own.prose import clipped
from labcore.words import fold

# Quotes and angle brackets would end the <brief> tag, a bar ends a cell of a search hit, and a colon starts the scope.
_SAFE = str.maketrans({'"': "'", "<": "‹", ">": "›", "|": "/", ":": " ", "_": " "})
_RESERVED = ("chained", "sequel")  # the chained task's
KEY_NAMES = ("answer key", "clave de respuestas")


def safe(words: str, size: int = 60) -> str:
    return clipped("".join(c if c.isprintable() else " " for c in words.translate(_SAFE)), size)


def subtopic_name(words: str) -> str:
    """A full stop inside it would cut a brief's objective in two."""
    return safe(re.sub(r"[.;!?]+(?=\s|$)|[¿¡]", "", safe(words)))


def comparable(name: str) -> str:
    return fold(subtopic_name(name))


def new_id(name: str, taken: Collection[str]) -> str:
    stem = "_".join(re.findall("[a-z0-9]+", fold(name)))[:24].strip("_") or "topic"
    candidates = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken and candidate not in _RESERVED)
