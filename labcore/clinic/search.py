"""Finds entries from a pasted error, or from a few words about the symptom."""

import re
from functools import lru_cache

from labcore.archive.search import Index, Ranking
from labcore.clinic.entries import Entry, entries
from labcore.words import words

MAX_QUERY_CHARACTERS = 20_000  # of a longer paste, the end is read: that is where a traceback names its error
_MOST_BY_WORDS = 5
_NO_FIT = 1000
_ERROR_LINE = re.compile(r"\b\w+(?:Error|Exception)\b.*")
_LOOKS_LIKE_AN_ERROR = re.compile(r"Traceback \(|\w(Error|Exception):")


def search(query: str, language: str) -> list[Entry]:
    query = query[-MAX_QUERY_CHARACTERS:]
    pasted = _spaced(query)
    if not pasted.strip():
        return []
    said = words([query, *_ERROR_LINE.findall(query)][-1])
    exact = [
        entry for entry in entries().values() if _is_its_error(entry, pasted) or _is_part_of_its_error(entry, said)
    ]
    # A traceback is full of words such as "state" and "graph", which would match entries at random.
    if exact or _LOOKS_LIKE_AN_ERROR.search(query):
        return exact
    return [entries()[name] for name in _index(language).search(query, _MOST_BY_WORDS)]


def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} "


def _is_its_error(entry: Entry, pasted: str) -> bool:
    """It holds one of the entry's wordings, or the first four words of one that comes from elsewhere."""
    signs = [_spaced(sign) for sign in (entry.message, *entry.also) if sign]
    openings = [_spaced(" ".join(words(sign)[:4])) for sign in entry.also]
    return any(sign in pasted for sign in (*signs, *openings)) or any(
        len(pasted.split()) > 3 and pasted in sign for sign in signs
    )


def _is_part_of_its_error(entry: Entry, said: list[str]) -> bool:
    """Its beginning, or any three of its words in a row."""
    if not entry.broken.raises or not said:
        return False
    pieces = f"{entry.broken.raises} {entry.whole or entry.message}".split("*")
    whole = [word for piece in pieces for word in ("*", *words(piece))][1:]
    least = {0: 1, 1: 2}
    return any(
        whole[start] == said[0] and _words_matched(said, whole[start:]) >= least.get(start, 3)
        for start in range(len(whole))
    )


def _words_matched(said: list[str], whole: list[str]) -> int:
    """Negative unless all that was said fits. Its last word may be cut short, and a * stands for a few words."""
    if not said or not whole:
        return -_NO_FIT if said else 0
    if whole[0] == "*":
        return max(_words_matched(said[count:], whole[1:]) for count in range(1, 7))
    fits = whole[0] == said[0] or (len(said) == 1 and whole[0].startswith(said[0]))
    return 1 + _words_matched(said[1:], whole[1:]) if fits else -_NO_FIT


@lru_cache(maxsize=8)
def _index(language: str) -> Index:
    listed = list(entries().values())
    headings = [f"{entry.text('title', language)} {entry.id}" for entry in listed]
    bodies = [
        " ".join((e.text("symptom", language), e.text("cause", language), e.text("fix", language))) for e in listed
    ]
    return Index(list(entries()), Ranking(headings, language), Ranking(bodies, language))
