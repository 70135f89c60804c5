"""BM25 over stems, with no regard for accents."""

import bm25s
import numpy as np

from labcore.words import terms

CATALOGUE_WEIGHT = 3  # a word in the title or summary says more than one in the body


class Index:
    def __init__(self, ids: list[str], entries: list[str], bodies: list[str], language: str) -> None:
        self._ids, self._language = ids, language
        self._entries, self._bodies = self._build(entries), self._build(bodies)

    def _build(self, texts: list[str]) -> bm25s.BM25:
        index = bm25s.BM25()
        index.index([terms(text, self._language) or ["-"] for text in texts], show_progress=False)
        return index

    def search(self, query: str, limit: int) -> list[str]:
        wanted = list(dict.fromkeys(terms(query, self._language)))
        if not wanted:
            return []
        scores = CATALOGUE_WEIGHT * self._entries.get_scores(wanted) + self._bodies.get_scores(wanted)
        return [self._ids[at] for at in np.argsort(-scores, kind="stable")[:limit] if scores[at] > 0]
