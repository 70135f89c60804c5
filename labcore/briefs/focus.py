"""Decides which of an archive's series an objective is about, from their names and scopes and a search's hits."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from labcore.archive.catalogue import Hit, Series
from labcore.briefs.subjects import all_words, content_words, likeness, subject_words, theme_shares, themes
from labcore.words import terms

# What one word can say for a series, on the scale of its weight in a theme.
BY_NAME, BY_SCOPE, BY_HITS = 5.0, 3.5, 2.0
ENOUGH = 0.5
RESTATES, FEWEST_RESTATED = 0.7, 3  # the share of an objective's words, and their number, that make a hit its answer
CLOSE_CALL = 0.75
SECOND_SUBJECT = 5.0  # a part of the objective must favour another series by this much, to be a subject of its own
_DETAILS = re.compile(r"[:(—–]| - ")
_PARTS = re.compile(r"[,;.?!&+]|\b(?:and|y|e|plus|as well as|así como)\b", re.IGNORECASE)


class Focus(NamedTuple):
    series: tuple[str, ...] = ()  # names, the main one first. None, if nothing in the archive comes near
    rival: str = ""  # a series that nearly took the main one's place


@lru_cache(maxsize=512)
def focus(objective: str, shelves: tuple[Series, ...], hits: tuple[Hit, ...], language: str) -> Focus:
    unlisted = dict.fromkeys(hit.series for hit in hits if hit.series and hit.series not in dict(shelves))
    shelves = (*shelves, *map(Series, unlisted))
    if not objective or not shelves:
        return Focus()
    # What follows a colon details the subject, and may mention a neighbouring one in passing.
    head = _DETAILS.split(objective)[0]
    if named := _only_names(head, shelves, language) or _only_names(objective, shelves, language):
        return Focus(named)
    titles = [series.name for series in shelves]
    votes = np.array(
        [sum(1 / (at + 2) if at else 1 for at, hit in enumerate(hits) if hit.series == name) for name in titles], float
    )
    if restated := _restated(objective, hits, language):
        votes[titles.index(hits[0].series)] += restated
    parts = [scores(part, shelves, language) for part in _PARTS.split(objective) if all_words(part)]
    lead = scores(head, shelves, language)
    total = (sum(parts) + (lead if head != objective else parts[0] / 2 if parts else 0) + BY_HITS * votes).round(6)
    main, *behind = np.argsort(-total, kind="stable")
    if total[main] < ENOUGH:
        return Focus()
    if restated:
        parts = []
    elif head != objective and lead.max() >= SECOND_SUBJECT:
        parts = [scores(part, shelves, language) for part in _PARTS.split(head)]
    taken = dict.fromkeys([main, *(part.argmax() for part in parts if part.max() - part[main] >= SECOND_SUBJECT)])
    rivals = (titles[at] for at in behind if at not in taken and total[at] >= CLOSE_CALL * total[main])
    return Focus(tuple(titles[at] for at in taken), next(rivals, ""))


def _restated(objective: str, hits: tuple[Hit, ...], language: str) -> float:
    """How many of the objective's words the best hit has, if it has nearly all: it is then the answer."""
    words = subject_words(objective)
    if len(words) < FEWEST_RESTATED or not hits or not hits[0].series:
        return 0
    near = likeness(words, content_words(f"{hits[0].title} {hits[0].summary}"), language)
    return float(near.sum()) if near.mean() >= RESTATES else 0


def scores(text: str, shelves: Sequence[Series], language: str) -> np.ndarray:
    """How much the words say for each series."""
    words, telling = all_words(text), set(subject_words(text))
    if not words:
        return np.zeros(len(shelves))
    weights = np.array([themes([word]) for word in words])
    counts = np.array([word in telling for word in words])
    return np.array(
        [
            np.maximum.reduce(
                [
                    weights @ _themes_of(series),
                    BY_NAME * counts * likeness(words, subject_words(series.name), language) ** 2,
                    BY_SCOPE * counts * likeness(words, subject_words(series.scope), language) ** 2,
                ]
            ).sum()
            for series in shelves
        ]
    ).round(6)


@lru_cache(maxsize=1024)
def _themes_of(series: Series) -> np.ndarray:
    shares = theme_shares(subject_words(f"{series.name} {series.scope}"))
    return shares * (shares > 0.5)


def names(text: str, name: str, language: str) -> bool:
    return set(terms(text, language)).issuperset(terms(name, language) or ["-"])


def _spells(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(name)}(?![\w+#])", text, re.IGNORECASE))


def _only_names(text: str, shelves: Sequence[Series], language: str) -> tuple[str, ...]:
    """The series that the text names, if it says nothing else."""
    named = [series.name for series in shelves if names(text, series.name, language)]
    if not set(terms(" ".join(subject_words(text)), language)) <= set(terms(" ".join(named), language)):
        return ()
    # In "the facts about bees", a series called "facts" is not meant.
    named = [name for name in named if subject_words(name)] or named
    spelled = [name for name in named if _spells(text, name)]

    def outdone(name: str) -> bool:
        """Drops "C#" when the text spells "C++", and "sales" when it spells "sales abroad"."""
        rivals = (other for other in spelled if other != name and names(other, name, language))
        return any(name not in spelled or len(other) > len(name) and name in other for other in rivals)

    return tuple(name for name in named if not outdone(name))
