"""Finds entries from a pasted error, or from a few words about the symptom."""

import re
from functools import lru_cache

from labcore.archive.search import Index, Ranking
from labcore.clinic.entries import Entry, entries
from labcore.words import words

MAX_QUERY_CHARACTERS = 20_000  # of a longer paste, the end is read: that is where a traceback names its error
_MOST_BY_WORDS = 5
_LOOKS_LIKE_AN_ERROR = re.compile(r"Traceback \(|\w(Error|Exception):")


def search(query: str, language: str) -> list[Entry]:
    query = query[-MAX_QUERY_CHARACTERS:]
    pasted = _spaced(query)
    if not pasted.strip():
        return []
    exact = [entry for entry in entries().values() if _is_its_error(entry, pasted)]
    # A traceback is full of words such as "state" and "graph", which would match entries at random.
    if exact or _LOOKS_LIKE_AN_ERROR.search(query):
        return exact
    return [entries()[name] for name in _index(language).search(query, _MOST_BY_WORDS)]


def _spaced(text: str) -> str:
    return f" {' '.join(words(text))} "


def _is_its_error(entry: Entry, pasted: str) -> bool:
    if entry.broken.raises and pasted.removeprefix(" langgraph errors") == _spaced(entry.broken.raises):
        return True
    signs = [_spaced(sign) for sign in (entry.message, *entry.also) if sign]
    return any(sign in pasted or (len(pasted.split()) > 3 and pasted in sign) for sign in signs)


@lru_cache(maxsize=8)
def _index(language: str) -> Index:
    listed = list(entries().values())
    headings = [f"{entry.text('title', language)} {entry.id}" for entry in listed]
    bodies = [
        " ".join((e.text("symptom", language), e.text("cause", language), e.text("fix", language))) for e in listed
    ]
    return Index(list(entries()), Ranking(headings, language), Ranking(bodies, language))
