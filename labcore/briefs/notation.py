"""The patterns for numbers, units and shapes in the content. People mix languages, so all are used together."""

import re
from functools import cache

from labcore.content import entry, languages


def _written(name: str) -> list[str]:
    return [entry(f"brief_notation.{name}", language) for language in languages()]


@cache  # templates are constants in the code
def pattern(template: str) -> re.Pattern[str]:
    """A regular expression for whole words, in which `<name>` stands for a pattern of the notation."""
    filled = re.sub(r"(?<!\?P)<([a-z]+)>", lambda name: f"(?:{'|'.join(_written(name[1]))})", template)
    return re.compile(rf"(?<!\w)(?:{filled})(?!\w)")


@cache
def number_words() -> dict[str, int]:
    pairs = (pair.split("=") for listed in _written("numbers") for pair in listed.split())
    return {word: int(value) for word, value in pairs}
