"""Turns the word lists in the content into patterns. People mix languages in one brief, so all are used together."""

import re
from functools import cache

from labcore.content import catalog, languages, section

_GAP = r"(?:\W+\w+){0,4}?\W+"


def _listed(key: str) -> list[str]:
    return [item.strip() for language in languages() for item in catalog(language).get(key, "").split(",") if item]


def _alternatives(key: str) -> str:
    # Longest first, so that "find out" wins over "find".
    joined = "|".join(sorted(_listed(key), key=len, reverse=True))
    joined = re.sub(r"(\(\?<[=!][^)]*\)|\[[^\]]*\])| ~ | ", _spacing, joined)
    return f"(?:{joined})"


def _spacing(found: re.Match[str]) -> str:
    """A space matches any spacing or a hyphen, except in a lookbehind or a character class."""
    return found[1] or (_GAP if "~" in found[0] else r"[\s-]+")


def _expand(template: str) -> str:
    return re.sub(r"(?<!\?P)<([a-z_]+)>", lambda name: _expand(_alternatives(f"brief_words.{name[1]}")), template)


@cache  # templates are constants in the code
def pattern(template: str) -> re.Pattern[str]:
    """A regular expression in which `<name>` stands for a word list."""
    return re.compile(_expand(template))


def cue(template: str) -> re.Pattern[str]:
    """The same, matching whole words only."""
    return pattern(rf"(?<!\w)(?:{template})(?!\w)")


@cache
def topics() -> dict[str, re.Pattern[str]]:
    """The words that people use for each of the archive's subtopics."""
    return {topic: cue(_alternatives(f"brief_topics.{topic}")) for topic in section("brief_topics", "en")}


@cache
def number_words() -> dict[str, int]:
    pairs = (pair.split("=") for listed in _listed("brief_numbers") for pair in listed.split())
    return {word: int(value) for word, value in pairs}
