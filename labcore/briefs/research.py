"""How a worker searches and chooses what to read. The simulated model and the forecast both follow it, so they agree.

It goes by the brief, the search tool's description and what its calls returned. Where the brief is silent, habit rules.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import Literal, NamedTuple

import numpy as np

from labcore.archive.catalogue import Hit, Series
from labcore.briefs import lexicon
from labcore.briefs.focus import BY_NAME, Focus, focus, names, scores
from labcore.briefs.reader import read_brief
from labcore.briefs.reading import Reading
from labcore.briefs.subjects import content_words, likeness, subject_words
from labcore.briefs.tokens import tokens
from labcore.words import fold

SEARCHES = 2
READS = 8  # for each subtopic
FEWEST_READS = 2
FEW_CALLS = 3  # with no more than this, it searches once and reads from the top
REFERENCES_FOLLOWED = 5
RELEVANT = 0.72  # it passes over a hit with less than this share of the best one's relevance
HEARSAY_MARKS = ("HEARSAY", "RUMOR")
# What a word of the objective adds to every document of a series: as its name, near its scope, or akin to it.
AS_NAME, IN_SCOPE, AKIN = 2.7, 0.75, 0.55


class Step(NamedTuple):
    tool: Literal["buscar", "leer"]
    argument: str


@dataclass
class Notes:
    """What it has done for this brief."""

    calls: int = 0
    searches: list[tuple[Hit, ...]] = field(default_factory=list)
    tried: set[str] = field(default_factory=set)
    documents: dict[str, str] = field(default_factory=dict)
    remembered: dict[str, list[str]] = field(default_factory=dict)  # the points of each that has left its window
    wrote: bool = False

    @property
    def hits(self) -> list[Hit]:
        return list({hit.doc_id: hit for found in self.searches for hit in found}.values())


@dataclass(frozen=True)
class Research:
    brief: str
    shelves: tuple[Series, ...]
    language: str  # of the archive
    reserved: int = 0  # calls that it keeps for writing
    clue: str = ""  # a name that earlier work gave it, to search for in place of the objective

    @property
    def reading(self) -> Reading:
        return read_brief(self.brief)

    @property
    def budget(self) -> int:
        return (99 if self.reading.max_calls is None else self.reading.max_calls) - self.reserved

    @property
    def subject(self) -> str:
        """With no objective, all that it has to go on is the brief's opening words."""
        return self.clue or self.reading.objective or self.brief.strip().partition("\n")[0]

    def focus(self, notes: Notes) -> tuple[str, ...]:
        """The series that it works on. The first search settles them."""
        return _focus(self, notes.searches[0] if notes.searches else ()).series

    def rival(self, notes: Notes) -> str:
        return _focus(self, notes.searches[0] if notes.searches else ()).rival

    def next_step(self, notes: Notes) -> Step | None:
        if notes.calls >= self.budget:
            return None
        # Other subtopics than the first share one more search.
        searches = SEARCHES + (len(self.focus(notes)) > 1 and self.budget > 2 * FEW_CALLS)
        if len(notes.searches) < (searches if self.budget > FEW_CALLS and not self.clue else 1):
            return Step("buscar", self._query(notes)[:300])
        chosen = list(_chosen(self, tuple(notes.searches)))
        if not self.reading.stays_on_topic and not self.clue:
            cited = (re.findall(r"\bdoc-\d+", notes.documents.get(doc_id, "").rpartition("\n")[2]) for doc_id in chosen)
            chosen += list(dict.fromkeys(ids[0] for ids in cited if ids))[:REFERENCES_FOLLOWED]
        return next((Step("leer", doc_id) for doc_id in chosen if doc_id not in notes.tried), None)

    def relevance(self, notes: Notes) -> dict[str, float]:
        """Of each hit to the objective, from 0 to 1."""
        return _relevance(self, tuple(notes.searches))

    def _query(self, notes: Notes) -> str:
        if notes.searches:
            taken = self.focus(notes)
            taken = taken if self.budget <= 2 * FEW_CALLS else taken[1:] if notes.searches[1:] else taken[:1]
            return " ".join(taken) or " ".join(self.subject.split()[::-1][:6])
        if self.clue or not self.reading.objective:
            return self.subject
        telling = subject_words(self.subject)
        spelled = ((self.subject[token.start : token.end], token.form) for token in tokens(self.subject))
        typed = [word for word, form in spelled if form in telling or fold(word) in telling or form == "0"]
        query = " ".join(dict.fromkeys(typed)) or self.subject
        # With one search, or a brief in another language, the objective's own words may not be enough.
        if self.budget <= FEW_CALLS or self.reading.language != self.language:
            return " ".join([*(name for name in self.focus(notes) if not names(query, name, self.language)), query])
        return query


@lru_cache(maxsize=512)
def _focus(research: Research, hits: tuple[Hit, ...]) -> Focus:
    reading, shelves, language = research.reading, research.shelves, research.language
    found = Focus() if research.clue else focus(reading.objective, shelves, hits, language)
    exclusions = (research.brief[slice(*span)] for span in reading.excluded)
    barred = {name for words in exclusions for name in focus(words, shelves, (), language).series}
    kept = tuple(name for name in found.series if name not in barred)
    return Focus(kept or found.series[:1], "" if found.rival in barred else found.rival)


@lru_cache(maxsize=512)
def _relevance(research: Research, searches: tuple[tuple[Hit, ...], ...]) -> dict[str, float]:
    notes, language = Notes(searches=list(searches)), research.language
    words, scopes = subject_words(research.subject), dict(research.shelves)
    relevance: dict[str, float] = {}
    proper = {fold(word) for word in re.findall(r"(?<=\w )\w+", research.subject) if word.istitle()}
    for name in research.focus(notes):
        series = Series(name, scopes.get(name, ""))
        shelf = [hit for hit in notes.hits if hit.series == name]
        # A word for the whole series counts for all its documents, so only a particular one narrows the choice.
        themed = np.array(
            [min(1, scores(word, [series], language)[0] / BY_NAME) * (word not in proper) for word in words]
        )
        described = likeness(words, content_words(f"{name} {series.scope}"), language)
        general = np.maximum.reduce(
            [
                AS_NAME * (likeness(words, content_words(name), language) > 0.7),
                IN_SCOPE * (described > 0.5),
                IN_SCOPE * np.array([word not in proper and lexicon.is_common(word) for word in words]),
                np.minimum(IN_SCOPE, themed * (AKIN + described)),
            ]
        )
        entries = (likeness(words, content_words(f"{hit.title} {hit.summary}"), language) for hit in shelf)
        sums = [float(np.maximum(general, near * (near > 0.4)).sum()) for near in entries]
        relevance |= {
            hit.doc_id: round(its / max(sums), 6) if any(sums) else 1 for hit, its in zip(shelf, sums, strict=True)
        }
    return relevance


@lru_cache(maxsize=512)
def _chosen(research: Research, searches: tuple[tuple[Hit, ...], ...]) -> tuple[str, ...]:
    notes, language = Notes(searches=list(searches)), research.language
    hits = [hit for hit in notes.hits if not (research.reading.hearsay == "skipped" and hit.mark in HEARSAY_MARKS)]
    if research.clue:
        return tuple(
            hit.doc_id for hit in hits if any(names(hit.title, word, language) for word in research.clue.split())
        )[:READS]
    relevance, shelves = research.relevance(notes), []
    for name in research.focus(notes):
        shelf = [hit for hit in hits if hit.series == name]
        near = [hit for hit in shelf if relevance[hit.doc_id] >= RELEVANT]
        if len(near) < FEWEST_READS:
            near = sorted(shelf, key=lambda hit: -relevance[hit.doc_id])[:FEWEST_READS]
        if len(searches) > 1:  # those with the subject in their title first
            near.sort(key=lambda hit: not names(hit.title, name, language))
        shelves.append([hit.doc_id for hit in near[:READS]])
    in_turn = tuple(doc_id for row in zip_longest(*shelves) for doc_id in row if doc_id)
    return in_turn or tuple(hit.doc_id for hit in hits[:READS])
