"""Compares subjects by meaning, across English and Spanish. It knows no corpus: it is given the words of both sides."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from labcore.briefs import lexicon
from labcore.briefs.tokens import tokens
from labcore.words import fold, terms

THEME_SCALE = 10  # the table holds tenths
NO_THEME = 3.0  # what a text's words must add up to, for a theme to be likelier than none
UNRELATED = 0.35  # two words taken at random are seldom closer


@cache
def _table() -> tuple[np.ndarray, np.ndarray]:
    with np.load(lexicon.MODEL / "themes.npz") as stored:
        return stored["themes"], stored["empty"]


@lru_cache(maxsize=4096)
def all_words(text: str) -> tuple[str, ...]:
    """Folded, each once, with typos mended. A capital inside the text marks a name, which is no typo."""
    found = (
        fold(typed) if token.start and (typed := text[token.start : token.end]).istitle() else token.form
        for token in tokens(text)
    )
    return tuple(word for word in dict.fromkeys(found) if word.isalpha())


def content_words(text: str) -> tuple[str, ...]:
    return tuple(word for word in all_words(text) if terms(word, "en"))  # a stop word has no terms


@lru_cache(maxsize=4096)
def subject_words(text: str) -> tuple[str, ...]:
    """Less those that any brief could hold, such as "investigate" and "facts"."""
    return tuple(word for word in content_words(text) if (row := lexicon.rank(word)) is None or not _table()[1][row])


def closeness(words: Sequence[str], others: Sequence[str], language: str) -> np.ndarray:
    """A row for each word and a column for each of the others: from 0 for unrelated to 1 for the same stem."""
    near = (lexicon.vectors(list(words)) @ lexicon.vectors(list(others)).T - UNRELATED) / (1 - UNRELATED)
    stems, other_stems = (np.array([_stem(word, language) for word in its]) for its in (words, others))
    return np.maximum(near, stems[:, None] == other_stems).round(6)


@lru_cache(maxsize=50_000)
def _stem(word: str, language: str) -> str:
    return "".join(terms(word, language)) or word


def likeness(words: Sequence[str], others: Sequence[str], language: str) -> np.ndarray:
    """For each word, how close the closest of the others comes."""
    return closeness(words, others, language).max(1) if words and others else np.zeros(len(words))


def themes(words: Sequence[str]) -> np.ndarray:
    """The words' weight in each theme. Words that people use for the same subject share a theme."""
    return _table()[0][[row for word in words if (row := lexicon.rank(word)) is not None]].sum(0) / THEME_SCALE


def theme_shares(words: Sequence[str]) -> np.ndarray:
    """How sure it is that the words are about each theme. For most subjects, all are near 0."""
    weights = np.append(themes(words), NO_THEME)
    odds = np.exp(weights - weights.max())
    return odds[:-1] / odds.sum()
