"""Cuts a brief into clauses, each with the meaning that the tagger gives it."""

import re
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from labcore.briefs.meanings import MEANINGS, Meaning
from labcore.briefs.reading import Span
from labcore.briefs.tagger import chances
from labcore.briefs.tokens import Token, tokens

# What a change of meaning costs, in log odds: between two words, and where a mark or an "and" stands.
CHANGE, CHANGE_AT_GAP = 3.5, 1.0
FEWEST_HEADINGS = 3


@dataclass(frozen=True)
class Clause:
    meaning: Meaning
    span: Span
    words: str  # its tokens, folded and set apart by spaces, with numbers as they were typed
    chances: dict[Meaning, float]
    heading: str  # the element whose heading it stands under, or ""

    def chance(self, *meanings: Meaning) -> float:
        return sum(self.chances[meaning] for meaning in meanings)


def clauses(text: str) -> list[Clause]:
    found = _with_shouted_headings(tokens(text), text)
    if not found:
        return []
    table = chances([token.form for token in found])
    cut: list[Clause] = []
    heading = ""
    for best, run in groupby(enumerate(_likeliest_path(table)), key=lambda pair: pair[1]):
        meaning, rows = MEANINGS[best], [row for row, _ in run]
        worded = [row for row in rows if found[row].is_word]
        if meaning.endswith("_heading"):
            heading = meaning.removesuffix("_heading")
        elif meaning == "gap" and cut and not cut[-1].meaning.endswith("_heading"):
            heading = "" if any(found[row].form in ("\n\n", "</>") for row in rows) else heading
        if worded and meaning != "gap":
            own = found[worded[0] : worded[-1] + 1]
            spelled = (text[token.start : token.end] if token.form == "0" else token.form for token in own)
            words = " ".join(" ".join(spelled).split())
            mean = dict(zip(MEANINGS, table[worded].mean(0).round(6).tolist(), strict=True))
            clause = Clause(meaning, _span(text, own, ":" * meaning.endswith("_heading")), words, mean, heading)
            if cut and _runs_on(cut[-1], clause, text):
                last = cut.pop()
                clause = replace(last, span=(last.span[0], clause.span[1]), words=f"{last.words} {words}")
            cut.append(clause)
    return cut


def _with_shouted_headings(found: list[Token], text: str) -> list[Token]:
    """The tagger sees no capitals. Where they alone set headings apart, it is given the marks that they stand for."""
    shouted = {token for token in found if len(token.form) > 3 and text[token.start : token.end].isupper()}
    if len(shouted) < FEWEST_HEADINGS or len(shouted) > len(found) / 3 or re.search(r"[:.\n]", text.rstrip(" .\n")):
        return found
    marked = []
    for token in found:
        line, colon = Token("\n", token.start, token.start), Token(":", token.end, token.end)
        marked += [line, token, colon] if token in shouted else [token]
    return marked


def _runs_on(last: Clause, clause: Clause, text: str) -> bool:
    """A wrapped line, or a colon, may part a number from its unit."""
    between = text[last.span[1] : clause.span[0]].strip()
    parted = last.words[-1].isdigit() and not between or clause.words[0].isdigit() and between in (":", "=")
    return last.meaning == clause.meaning and parted


def _likeliest_path(table: np.ndarray) -> list[int]:
    """Viterbi's algorithm, so that one odd word does not break a clause in three."""
    costs = np.full((len(MEANINGS), len(MEANINGS)), CHANGE)
    costs[0, :] = costs[:, 0] = CHANGE_AT_GAP
    np.fill_diagonal(costs, 0)
    scores = np.log(table + 1e-9)
    best, came_from = scores[0], []
    for score in scores[1:]:
        ways = best[:, None] - costs
        came_from.append(ways.argmax(0))
        best = ways.max(0) + score
    path = [int(best.argmax())]
    for origins in reversed(came_from):
        path.append(int(origins[path[-1]]))
    return path[::-1]


def _span(text: str, own: list[Token], also: str) -> Span:
    """With the marks that close it, as in "C++" and "(the loans)"."""
    start, end = own[0].start, own[-1].end
    while end < len(text) and (
        text[end] in f"+#»”{also}" or text[end] == ")" and text.count("(", start, end) > text.count(")", start, end)
    ):
        end += 1
    return start, end
