"""Splits text into sentences and comparable terms, for search, the brief reader, the simulated model and scoring."""

import re
import threading
import unicodedata
from functools import cache, lru_cache

import Stemmer
from bm25s import stopwords

from labcore.content import entry

WORDS_SHARED = 0.6

_ABBREVIATIONS = (
    *r"Mr Mrs Ms Dr Dra Sr Sra Prof St vs approx aprox e\.g i\.e EE [A-HJ-Z]".split(),
    *(rf"{short}(?=\. \d)" for short in "[Aa]rt [Ff]ig [Nn]o núm p pp pág Jan Feb Aug Sept Oct Nov Dec".split()),
)
_NOT_ABBREVIATED = "".join(rf"(?<!\b{short}\.)" for short in _ABBREVIATIONS)
# It starts with the mark, which the engine finds quickly, and only then looks behind.
_SENTENCE_END = re.compile(rf"([.!?]{_NOT_ABBREVIATED}[\"”»]?)\s+(?=[^a-záéíóúñ\s])")
_LIST_MARK = re.compile(r"^(?:[-*•]|\d{1,3}[.)]) +")
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_stemming = threading.Lock()  # a Snowball stemmer keeps state between calls


def fold(text: str) -> str:
    """Lower case, with no accents."""
    return text.lower() if text.isascii() else _ACCENT.sub("", unicodedata.normalize("NFKD", text.lower()))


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
    spelled = f"{word[:-4]}ción" if language == "es" and word.endswith("cion") else word
    with _stemming:
        return fold(_stemmer(language).stemWord(spelled))


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(entry("language.stemmer", language), 0)  # _stem is the cache


def guess_language(text: str) -> str:
    found = words(text[:2000])
    return "es" if sum(word in _SPANISH for word in found) > sum(word in _ENGLISH for word in found) else "en"


def sentences(text: str) -> list[str]:
    """The prose of a text: no headings, table rows, quoted catalogue lines or list marks."""
    found = []
    for line in map(str.strip, text.splitlines()):
        if line and line[0] not in "#|>":
            pieces = _SENTENCE_END.split(_LIST_MARK.sub("", line))
            found += [*map(str.__add__, pieces[:-1:2], pieces[1::2]), pieces[-1]]
    return found


def claim_terms(text: str, language: str) -> frozenset[str]:
    """Figures lose their separators, so that 1,500 and 1.500 agree."""
    return frozenset(re.sub("[.,]", "", term) for term in terms(text, language))


def restates(claim: frozenset[str], fact: frozenset[str]) -> bool:
    """It has all of the fact's figures and most of its words."""
    figures = {term for term in fact if term.isdigit()}
    wording = fact - figures
    return bool(fact) and figures <= claim and len(wording & claim) >= WORDS_SHARED * len(wording)
