"""Chooses the sentences to report, by how they bear on the objective and on what their document is about."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from labcore.briefs.subjects import closeness, subject_words
from labcore.words import sentences, terms, words

USUAL_TOKENS = 2000  # the size that it assumes when asked for claims with no size
QUOTED_SHARE = 0.28  # of any one document, at the usual size. It grows with the size asked for
QUOTED_FREELY = 400  # characters, so that a note of a few lines still yields its facts
FEW_SENTENCES = 10
FOR_OBJECTIVE, FOR_FIGURE = 0.3, 0.05  # beside 1 for saying all that the title and summary promise
SAID_ALREADY = 0.3  # what a word of the summary is worth, once a chosen sentence has it


class Claim(NamedTuple):
    text: str
    doc_id: str


def quotable(document: str) -> list[str]:
    """Sentences of a handy length; where there are few, nearly any; where there are none, the lines as they are."""
    lines = document.splitlines()
    prose = sentences("\n".join(line for line in lines if not line.startswith("    ")))  # that is code
    handy = [sentence for sentence in prose if 35 <= len(sentence) <= 320]
    if len(handy) >= FEW_SENTENCES:
        return handy
    bare = (line.strip(" |>-")[:320] for line in lines if not line.startswith("#"))
    return [sentence for sentence in prose if 15 <= len(sentence) <= 600] or [s for s in bare if re.search(r"\w", s)]


@lru_cache(maxsize=1024)
def candidates(document: str, language: str) -> dict[str, frozenset[str]]:
    """Each quotable sentence, with its terms. Shared, so treat it as read-only."""
    return {sentence: frozenset(terms(sentence, language)) for sentence in quotable(document)}


def bearing(texts: Sequence[str], subject: str, language: str) -> list[float]:
    """How much of the subject each text speaks of, from 0 to 1. Three of its words are enough."""
    wanted, spelled = subject_words(subject), [words(text) for text in texts]
    vocabulary = list(dict.fromkeys(word for its in spelled for word in its))
    row = {word: at for at, word in enumerate(vocabulary)}
    if not wanted or not vocabulary:
        return [0.0] * len(texts)
    near = closeness(vocabulary, wanted, language) ** 2
    return [
        min(1.0, near[[row[word] for word in its]].max(0, initial=0).sum() / min(3, len(wanted))) for its in spelled
    ]


def centrality(document: str, language: str) -> dict[str, float]:
    """How much each sentence says of what the catalogue promises, beyond what better ones have said."""
    found = dict(candidates(document, language))
    title, *lines = [line for line in document.splitlines()[:4] if line[:1] in ("#", ">") and "·" not in line] or [""]
    uses = Counter(term for its in found.values() for term in its)
    promised = dict.fromkeys(terms(title, language), SAID_ALREADY) | dict.fromkeys(
        terms(" ".join(lines), language), 1.0
    )
    worth = {term: its * math.log(1 + len(found) / uses[term]) for term, its in promised.items() if uses[term]}
    whole, scores = sum(worth.values()) / 2 or 1, dict.fromkeys(found, 0.0)

    def says(sentence: str) -> float:
        # A long sentence holds more words by chance.
        return (
            sum(its for term, its in worth.items() if term in found[sentence])
            / max(1, len(found[sentence]) / 10) ** 0.3
        )

    while found := {sentence: its for sentence, its in found.items() if not its.isdisjoint(worth)}:
        best = max(found, key=says)
        scores[best] = min(1.0, says(best) / whole)
        said = found.pop(best)
        worth = {term: its * (SAID_ALREADY if term in said else 1) for term, its in worth.items()}
    return scores


@lru_cache(maxsize=1024)
def _scored(document: str, subject: str, language: str) -> list[tuple[float, str]]:
    central = centrality(document, language)
    return [
        (its + FOR_OBJECTIVE * bears + FOR_FIGURE * bool(re.search(r"\d", sentence)), sentence)
        for (sentence, its), bears in zip(central.items(), bearing(list(central), subject, language), strict=True)
    ]


def claims(documents: dict[str, str], weights: dict[str, float], subject: str, language: str, size: int) -> list[Claim]:
    """The best first. `weights` says how near each document is to the objective; `size` is the reply's, in tokens."""
    scored = [
        (round(score * weights[doc_id], 6), Claim(sentence, doc_id))
        for doc_id, document in documents.items()
        for score, sentence in _scored(document, subject, language)
    ]
    share = QUOTED_SHARE * max(1, size / USUAL_TOKENS)
    room = {doc_id: max(QUOTED_FREELY, share * len(document)) for doc_id, document in documents.items()}
    kept: list[Claim] = []
    for _, claim in sorted(scored, key=lambda pair: -pair[0]):
        if len(claim.text) <= room[claim.doc_id] or not kept:
            room[claim.doc_id] -= len(claim.text)
            kept.append(claim)
    return kept
