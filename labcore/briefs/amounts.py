"""Reads caps such as "2k tokens", "diez llamadas" or "max_calls = 4"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from labcore.briefs.clauses import Clause, Span
from labcore.briefs.vocabulary import cue, number_words

TOKENS_PER = {"tokens": 1, "words": 4 / 3, "characters": 1 / 4}
REPLY_UNITS = (*TOKENS_PER, "items")
EFFORT_UNITS = ("calls", "searches", "reads", "time")
_UNIT = "(?:" + "|".join(f"(?P<{unit}><unit_{unit}>)" for unit in (*REPLY_UNITS, *EFFORT_UNITS)) + ")"


@dataclass(frozen=True)
class Cap:
    unit: str
    amount: int
    span: Span


@cache
def _forms() -> tuple[str, str]:
    word = "(?:" + "|".join(sorted(number_words(), key=len, reverse=True)) + r")(?![a-z])"
    digits = r"(?<![.,])(?:\d{1,3}(?:[., ']\d{3}){1,2}(?!\d)|\d{1,9}(?:[.,]\d{1,2})?)"
    number = rf"(?P<number>(?:{digits}|{word})(?:(?:[ -]?|(?<=[a-z]) <and> ){word}){{0,5}})"
    return (
        rf"{number}(?:st|nd|rd|th)?[\s-]*(?:<unit_lead>\s+){{0,2}}{_UNIT}",
        rf"(?:max_(?:[a-z]+_)?)?{_UNIT}(?:[\s_]+(?:<cap>|<floor>|<linking>)){{0,4}}[\s:=<≤\"(]+(?:<cap>\s+)?{number}",
    )


def value(written: str) -> int:
    """ "2.000", "2,000", "2k", "1.5k", "two thousand" and "mil quinientos" alike."""
    total = current = 0.0
    for part in re.findall(r"[\d.,]+|[a-z]+", re.sub(r"(?<=\d)[., '](?=\d{3})", "", written)):
        amount = float(part.replace(",", ".")) if part[0].isdigit() else number_words().get(part, 0)
        if amount == 1000 and part.isalpha():
            total, current = total + (current or 1) * 1000, 0
        elif part == "hundred":
            current = (current or 1) * 100
        else:
            current = amount if current == 1 else current + amount  # "una docena" is twelve, not thirteen
    return int(total + current)


def _amount(clause: Clause, match: re.Match[str]) -> int:
    halved = cue(r"<half>(?=\s+$)").search(clause.text[: match.start("number")])
    return value(match["number"]) // (2 if halved else 1)


def caps(clause: Clause) -> Iterator[Cap]:
    taken = 0
    unit_last, unit_first = map(clause.find, _forms())
    # In "bullets (600 tokens)" the number counts the tokens.
    counted = {match.start("number") for match in unit_last}
    found = unit_last + [match for match in unit_first if not (match["items"] and match.start("number") in counted)]
    # "10 calls, 800 tokens" also reads as "calls 800"; the earlier reading wins.
    for match in sorted(found, key=lambda match: match.start()):
        unit = next(unit for unit in (*REPLY_UNITS, *EFFORT_UNITS) if match[unit])
        if match.start() >= taken and _is_cap(clause, match, unit):
            taken = match.end()
            lead = cue(r"(?:<cap>|<floor>)(?=\W*(?:\w+\W+)?$)").search(
                clause.text, max(0, match.start() - 30), match.start()
            )
            yield Cap(unit, _amount(clause, match), (clause.start + (lead or match).start(), clause.span(match)[1]))


def _is_cap(clause: Clause, match: re.Match[str], unit: str) -> bool:
    before = clause.text[max(0, match.start() - 40) : match.start()]
    after = clause.text[match.end() : match.end() + 30]
    if cue(r"<each>(?!\s+\w)").match(after.lstrip()) and unit in ("words", "characters", "tokens"):
        return False
    bound = cue(r"(?:(?P<floor><floor>)|<cap>)(?=\W*(?:\w+\W+)?$)").search(before)
    if bound and bound["floor"]:
        if clause.has("<refused>"):  # "anything over 800 tokens is cut off"
            return True
        return clause.denies(match.start() - len(before) + bound.start()) and not cue("less|fewer|menos").search(
            bound[0]
        )
    if inside := cue("<floor>").search(match[0]):
        return clause.denies(match.start() + inside.start()) or bool(cue("<cap>").search(match[0]))
    if cue("or more|o mas|<floor>(?!\\s+\\w)").match(after.lstrip()):
        return False
    if clause.negative and clause.has("<lax>|<waived>"):
        return False
    if bound or cue("<cap>").search(f"{match[0]} {after[:18]}") or "max_" in match[0]:
        return True
    if re.search(r"\d(?:st|nd|rd|th)", match[0]):
        return "limits" in clause.headings  # "the 4th call" is a budget only where one is expected
    if match["number"] in ("un", "una", "one", "single", "once") and unit not in ("items", "calls"):
        return False  # "un documento" is "a document"
    # With no word that makes it a cap, "three calls at Isla Bermeja" may be the subject and not a budget.
    if unit in TOKENS_PER or clause.headings & {"format", "limits"} or cue("tools?|herramientas?").search(match[0]):
        return True
    if unit == "time" or cue(r"(?:the|las|los)(?=\s+$)").search(before) or clause.has("<asks>"):
        return False
    return unit in ("calls", "items") or not (clause.has("<find>") or "objective" in clause.headings)


def max_tokens(found: list[Cap]) -> int | None:
    return min((int(cap.amount * TOKENS_PER[cap.unit]) for cap in found if cap.unit in TOKENS_PER), default=None)


def max_calls(found: list[Cap]) -> int | None:
    """A cap on documents counts too, with the searches allowed, or one."""
    least = {unit: min((cap.amount for cap in found if cap.unit == unit), default=None) for unit in EFFORT_UNITS}
    by_reads = None if least["reads"] is None else least["reads"] + (least["searches"] or 1)
    return min((amount for amount in (least["calls"], by_reads) if amount is not None), default=None)
