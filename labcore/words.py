"""Splits text into sentences and comparable terms, for search, the brief reader, the simulated model and scoring."""

import re
import threading
import unicodedata
from functools import cache, lru_cache

import Stemmer
from bm25s import stopwords

from labcore.content import entry

_SENTENCE_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"”»]))\s+(?=[^a-záéíóúñ])")
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_stemming = threading.Lock()  # a Snowball stemmer keeps state between calls


def fold(text: str) -> str:
    """Lower case, with no accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.lower()))


_STOPWORDS = frozenset(map(fold, (*stopwords.STOPWORDS_EN_PLUS, *stopwords.STOPWORDS_SPANISH)))
_ENGLISH = frozenset("the of and to in is that with for what was on your you it".split())
_SPANISH = frozenset("el la los las de del que y en con para por un una se sobre lo tu".split())


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def terms(text: str, language: str) -> list[str]:
    """Stems of the content words, in order."""
    return [_stem(word, language) for word in words(text) if word not in _STOPWORDS]


@lru_cache(maxsize=100_000)
def _stem(word: str, language: str) -> str:
    # Snowball's Spanish rules expect the accent in -ción, which folding took away.
    spelled = re.sub(r"cion$", "ción", word) if language == "es" else word
    with _stemming:
        return fold(_stemmer(language).stemWord(spelled))


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(entry("language.stemmer", language))


def guess_language(text: str) -> str:
    found = words(text[:2000])
    return "es" if sum(word in _SPANISH for word in found) > sum(word in _ENGLISH for word in found) else "en"


def sentences(text: str) -> list[str]:
    """The prose of a text: no headings, table rows or quoted catalogue lines."""
    lines = (line.strip() for line in text.splitlines())
    return [part for line in lines if line and line[0] not in "#|>" for part in _SENTENCE_END.split(line)]
