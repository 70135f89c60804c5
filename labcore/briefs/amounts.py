"""Reads amounts such as "2k tokens", "diez llamadas" or "max_calls = 4"."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from labcore.briefs.notation import number_words, pattern

TOKENS_PER = {"tokens": 1, "words": 4 / 3, "characters": 1 / 4, "pages": 600, "paragraphs": 200}
EFFORT_UNITS = ("calls", "searches", "reads")
_UNIT = "|".join(f"(?P<{unit}><{unit}>)" for unit in (*TOKENS_PER, "items", *EFFORT_UNITS))
WORDS_TO_UNIT, WORDS_FROM_UNIT = 2, 6


class Amount(NamedTuple):
    unit: str
    size: float
    is_floor: bool  # "at least"


@cache
def _number() -> re.Pattern[str]:
    word = "(?:" + "|".join(sorted(number_words(), key=len, reverse=True)) + r")(?!\w)"
    digits = r"\d{1,3}(?:[., ]\d{3}){1,2}(?![\d.,]?\d)|\d{1,9}(?:[.,]\d{1,2})?"
    scale = "(?:k|thousand|mil|hundred|dozen|docenas?)"
    return pattern(rf"(?:{digits})(?: {scale})?|{word}(?:(?: -| <and>)? {word}){{0,5}}|<half>(?: an?)?(?: {scale})?")


def value(written: str) -> float:
    """ "2.000", "2,000", "2k", "1.5k", "two thousand" and "mil quinientos" alike."""
    total = current = 0.0
    for part in re.findall(r"[\d.,]+|[a-z]+", re.sub(r"(?<=\d)[., ](?=\d{3})", "", written)):
        amount = float(part.replace(",", ".")) if part[0].isdigit() else number_words().get(part, 0)
        if pattern("<half>").fullmatch(part):
            current = 0.5
        elif amount == 1000 and part.isalpha():
            total, current = total + (current or 1) * 1000, 0
        elif part in ("hundred", "dozen", "docena"):
            current = (current or 1) * amount
        else:
            current = amount if current == 1 else current + amount  # "un par" is two, not three
    return total + current


def numbers(words: str) -> list[float]:
    return [value(found[0]) for found in _number().finditer(words)]


def amounts(words: str) -> Iterator[Amount]:
    """A number counts the unit that follows it closely, or else the one before it."""
    found = list(_number().finditer(words))
    taken = 0
    for number, following in zip(found, [*found[1:], None], strict=False):
        before = words[taken : number.start()]
        after = words[number.end() : following.start() if following else None]
        article = number[0] in ("un", "una")
        unit = pattern(_UNIT).search(after)
        if unit and re.fullmatch(rf"(?: -)?(?: \w+){{0,{0 if article else WORDS_TO_UNIT}}} ", after[: unit.start()]):
            taken = number.end() + unit.end()
            if unit.lastgroup not in EFFORT_UNITS and pattern("<each>").match(after[unit.end() + 1 :]):
                continue  # "20 words each" and "one line per ship" do not size the whole
        else:
            unit = next(reversed(list(pattern(_UNIT).finditer(before))), None)
            ranged = following and len(after.split()) <= 1 and after.strip() != ","
            if (
                not unit
                or ranged
                or number[0] in ("un", "una", "one")
                or before[unit.end() :].count(" ") > WORDS_FROM_UNIT
            ):
                continue
            taken = number.end()
        is_floor = bool(pattern("<floor>(?=(?: \\w+)?\\W*$)").search(before))
        yield Amount(str(unit.lastgroup), value(number[0]), is_floor)


def tokens(found: list[Amount], *, floors: bool = False) -> list[int]:
    """A size in pages or paragraphs is loose, so it gives way to an exact one."""
    sizes = [amount for amount in found if amount.unit in TOKENS_PER and amount.is_floor == floors]
    exact = [amount for amount in sizes if amount.unit not in ("pages", "paragraphs")]
    return [int(amount.size * TOKENS_PER[amount.unit]) for amount in exact or sizes]


def least(found: list[Amount], unit: str) -> int | None:
    return min((int(amount.size) for amount in found if amount.unit == unit and not amount.is_floor), default=None)


def max_calls(found: list[Amount]) -> int | None:
    """A cap on documents counts too, with the searches allowed, or one."""
    calls, searches, reads = (least(found, unit) for unit in EFFORT_UNITS)
    by_reads = None if reads is None else reads + (searches or 1)
    return min((amount for amount in (calls, by_reads) if amount is not None), default=None)
