"""BM25 over stems, with no regard for accents."""

import logging
from collections.abc import Iterable
from itertools import chain
from string import punctuation

import bm25s
import numpy as np

from labcore.words import terms

CATALOGUE_WEIGHT = 3  # a word in the title or summary says more than one in the body

logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG


class _Lexicon(dict[str, tuple[int, ...]]):
    """The term numbers of each run of characters between spaces. Most runs recur, so each is stemmed only once."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.numbers = {"": 0}  # stands for a text with no terms

    def __missing__(self, run: str) -> tuple[int, ...]:
        bare = run.strip(punctuation).lower()
        if bare != run:
            self[run] = self[bare]
        else:
            self[run] = tuple([self.numbers.setdefault(term, len(self.numbers)) for term in terms(run, self.language)])
        return self[run]


class Ranking:
    """Scores one text of each document against a query."""

    def __init__(self, texts: Iterable[str], language: str) -> None:
        lexicon = _Lexicon(language)
        numbered = [list(chain.from_iterable(map(lexicon.__getitem__, text.split()))) or [0] for text in texts]
        self._language, self._size, self._bm25 = language, len(numbered), bm25s.BM25()
        self._bm25.index((numbered, lexicon.numbers), show_progress=False)

    def scores(self, query: str) -> np.ndarray:
        wanted = list(dict.fromkeys(terms(query, self._language)))
        return self._bm25.get_scores(wanted) if wanted else np.zeros(self._size)


class Index:
    def __init__(self, ids: list[str], entries: Ranking, bodies: Ranking) -> None:
        self._ids, self._entries, self._bodies = ids, entries, bodies

    def scores(self, query: str) -> np.ndarray:
        return CATALOGUE_WEIGHT * self._entries.scores(query) + self._bodies.scores(query)

    def search(self, query: str, limit: int) -> list[str]:
        scores = self.scores(query)
        return [self._ids[at] for at in np.argsort(-scores, kind="stable")[:limit] if scores[at] > 0]
