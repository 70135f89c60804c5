"""Chooses sentences and sets them out: a distillate, long excerpts, or a section of the report."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from labcore.models.simulated.turn import Turn
from labcore.trace.values import CHARACTERS_PER_TOKEN
from labcore.words import sentences, terms

SECTION_TOKENS = 500
DISTILLATE_SHARE = 0.56  # of the cap: like a real model, it stops well short
QUOTED_SHARE = 0.28  # of any one document: a distillate is no copy, however short the source
QUOTED_FREELY = 400  # characters, so that a note of a few lines still yields its facts
FEW_SENTENCES = 10
_FIGURE = re.compile(r"\d")
_NAME = re.compile(r"(?<=\w )[A-ZÁÉÍÓÚÑ]\w+")


class Claim(NamedTuple):
    text: str
    doc_id: str

    def line(self, *, cite: bool = True) -> str:
        return f"- {self.text} [{self.doc_id}]" if cite else f"- {self.text}"


def concreteness(sentence: str) -> float:
    """Short sentences with a figure and a name carry the most for their size."""
    has_figure = bool(_FIGURE.search(sentence))
    return 4 * has_figure + 2 * (has_figure and 35 <= len(sentence) <= 130) + 0.5 * bool(_NAME.search(sentence))


def _quotable(document: str) -> list[str]:
    """Sentences of a handy length; where there are few, nearly any; where there are none, the lines as they are."""
    lines = document.splitlines()
    prose = sentences("\n".join(line for line in lines if not line.startswith("    ")))  # that is code
    handy = [sentence for sentence in prose if 35 <= len(sentence) <= 320]
    if len(handy) >= FEW_SENTENCES:
        return handy
    bare = (line.strip(" |>-")[:320] for line in lines if not line.startswith("#"))
    return [sentence for sentence in prose if 15 <= len(sentence) <= 600] or [s for s in bare if re.search(r"\w", s)]


@lru_cache(maxsize=1024)
def candidates(document: str, language: str) -> list[tuple[float, str, frozenset[str]]]:
    heading = "\n".join(line for line in document.splitlines()[:4] if line[:1] in "#>" and "·" not in line)
    about = set(terms(heading, language))
    found = [(s, frozenset(terms(s, language))) for s in _quotable(document)]
    return [(concreteness(s) + 0.5 * min(3, len(about & words)), s, words) for s, words in found]


def rank_claims(documents: dict[str, str], subject: str, on_subject: Collection[str], language: str) -> list[Claim]:
    wanted = set(terms(subject, language))
    scored = [
        (score + 0.2 * min(4, len(wanted & words)) + 1.5 * (doc_id in on_subject), Claim(sentence, doc_id))
        for doc_id, document in documents.items()
        for score, sentence, words in candidates(document, language)
    ]
    room = {doc_id: max(QUOTED_FREELY, QUOTED_SHARE * len(document)) for doc_id, document in documents.items()}
    kept: list[Claim] = []
    for claim in dict.fromkeys(claim for _, claim in sorted(scored, key=lambda pair: -pair[0])):
        if len(claim.text) <= room[claim.doc_id] or not kept:
            room[claim.doc_id] -= len(claim.text)
            kept.append(claim)
    return kept


def fit(lines: Iterable[str], tokens: float) -> list[str]:
    """The leading lines that fit."""
    room = tokens * CHARACTERS_PER_TOKEN
    kept = []
    for line in lines:
        room -= len(line) + 1
        if room < 0:
            break
        kept.append(line)
    return kept


def distillate(claims: list[Claim], cap: int, *, cite: bool) -> str:
    lines = [claim.line(cite=cite) for claim in claims]
    return "\n".join(fit(lines, cap * DISTILLATE_SHARE) or fit(lines, cap - 8)) or "…"


def excerpts(documents: dict[str, str], tokens: int) -> str:
    """The opening of each document, with no ids."""
    share = (tokens - 8) / len(documents)
    lines = (
        [line for line in text.splitlines() if line.strip() and line[0] not in "#>"] for text in documents.values()
    )
    # Prose before tables, and by the sentence, so that a long paragraph does not waste the share.
    parts = ([*sentences("\n".join(body)), *(line for line in body if line[0] == "|")] for body in lines)
    return "\n".join(line for part in parts for line in fit(part, share)) or "…"


def section(title: str, reply: str) -> str:
    """A section made from a worker's reply: a list is taken in its order, and excerpts are sifted."""
    if reply.startswith("## "):  # a team's lead has made the sections already
        return reply
    lines = [line for line in reply.splitlines() if line.startswith("- ")]
    if not lines:
        lines = [f"- {s}" for s in sorted(dict.fromkeys(sentences(reply)), key=concreteness, reverse=True)]
    return "\n".join(fit([f"## {title}", *lines], SECTION_TOKENS))


def own_section(turn: Turn, subject: str, claims: list[Claim]) -> dict[str, str]:
    """A worker cannot see the other sections, so it writes as if first, in a form of its own choosing."""
    whim = turn.whim(subject)
    opening = [turn.say("introduction"), *([turn.say("first_person")] if whim // 3 % 2 else []), ""]
    lines, separator = [
        ([claim.line() for claim in claims], "\n"),
        ([f"{claim.text[:-1]} ({claim.doc_id})." for claim in claims], " "),
        ([turn.say("table_header"), "|---|---|", *(f"| {claim.text} | {claim.doc_id} |" for claim in claims)], "\n"),
    ][whim % 3]
    body = separator.join(fit(lines, SECTION_TOKENS - 40))
    return {"titulo": f"1. {subject.capitalize()}", "texto": "\n".join([*opening, body])}
