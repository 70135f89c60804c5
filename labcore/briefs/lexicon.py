"""What English and Spanish words mean, as vectors in one space. `model/NOTICE` says where they come from."""

from functools import cache, lru_cache
from pathlib import Path
from string import ascii_lowercase

import numpy as np

MODEL = Path(__file__).with_name("model")
SHORTEST_TYPO, LONGEST_WORD, SHORTEST_STEM = 5, 24, 6
COMMON = 1200  # so many words are too ordinary to point at anything


@cache
def _table() -> tuple[dict[str, int], np.ndarray]:
    """The commonest words come first."""
    with np.load(MODEL / "words.npz") as stored:
        words = stored["words"].tobytes().decode().split()
        return dict(zip(words, range(len(words)), strict=True)), stored["vectors"]


def words() -> list[str]:
    return list(_table()[0])


def rank(word: str) -> int | None:
    """Of a folded word: 0 for the commonest, and None for one that is unknown."""
    return _table()[0].get(word)


def is_common(word: str) -> bool:
    return _table()[0].get(word, COMMON) < COMMON


@lru_cache(maxsize=20_000)
def respelled(word: str) -> str:
    """An unknown word becomes its singular, the commonest one a slip of the hand away, or a known start of it."""
    rows = _table()[0]
    if word in rows or not SHORTEST_TYPO <= len(word) <= LONGEST_WORD:
        return word
    if word.endswith("s") and (singular := next((w for w in (word[:-1], word.removesuffix("es")) if w in rows), "")):
        return singular
    cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
    swapped = [left + right[1] + right[0] + right[2:] for left, right in cuts[:-2]]
    dropped = [left + right[1:] for left, right in cuts[:-1]]
    added = [left + letter + right for left, right in cuts for letter in ascii_lowercase]
    changed = [left + letter + right[1:] for left, right in cuts[:-1] for letter in ascii_lowercase]
    for guesses in (swapped + added, dropped + changed):
        if known := [guess for guess in guesses if guess in rows]:
            return min(known, key=rows.__getitem__)
    return next((word[:end] for end in range(len(word), SHORTEST_STEM - 1, -1) if word[:end] in rows), word)


def vectors(words: list[str]) -> np.ndarray:
    """A row of length 1 for each folded word, or of zeros for one that is unknown."""
    rows, table = _table()
    at = np.array([rows.get(word, -1) for word in words], dtype=int)
    found = table[at].astype(np.float64)
    return found * ((at >= 0) / np.linalg.norm(found, axis=1))[:, None]
