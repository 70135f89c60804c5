"""Puts a Reading into words, for the page and the command alike."""

from itertools import groupby

from labcore.briefs.reading import Contradiction, Element, Reading, Span
from labcore.content import has, text


def quoted(brief: str, span: Span) -> str:
    return " ".join(brief[slice(*span)].split())


def quotes(brief: str, element: Element) -> list[str]:
    return [quoted(brief, span) for span in element.spans]


def rules_kept(reading: Reading, language: str) -> str:
    """What the worker will do because of this brief; empty when it is left to its habits."""
    caps = {name: getattr(reading, name) for name in ("max_items", "max_tokens", "min_tokens", "max_calls")}
    flags = {
        f"shape.{reading.shape}": has(f"brief_reading.shape.{reading.shape}"),
        "wants_ids": reading.wants_ids,
        "skips_hearsay": reading.hearsay == "skipped",
        "marks_hearsay": reading.hearsay == "marked",
        "stays_on_topic": reading.stays_on_topic,
        "forbidden": reading.writing == "forbidden",
    }
    rules = [text(f"brief_reading.{name}", language, amount=cap) for name, cap in caps.items() if cap is not None]
    rules += [text(f"brief_reading.{name}", language) for name, holds in flags.items() if holds]
    return text("brief_reading.obeys", language, rules="; ".join(rules)) if rules else ""


def doubts(brief: str, reading: Reading, language: str) -> list[str]:
    """A sentence for each clause that the reader is unsure of."""
    return [text("brief_reading.unclear", language, words=quoted(brief, span)) for span in reading.unclear]


def contradiction(brief: str, pair: Contradiction, language: str) -> str:
    first, second = (quoted(brief, span) for span in (pair.first, pair.second))
    return text("brief_reading.contradiction", language, first=first, second=second)


def warnings(brief: str, reading: Reading, language: str) -> list[str]:
    return [
        *(contradiction(brief, pair, language) for pair in reading.contradictions),
        *doubts(brief, reading, language),
    ]


def marked(brief: str, reading: Reading) -> list[tuple[str, str]]:
    """The whole brief in stretches, each with its element, "hollow" for words that fell short, or ""."""
    kinds = [""] * len(brief)
    for name, element in sorted(reading.elements.items(), key=lambda item: item[1].found):
        for start, end in element.spans:
            kinds[start:end] = [name if element.found else "hollow"] * (end - start)
    stretches = groupby(zip(brief, kinds, strict=True), key=lambda pair: pair[1])
    return [("".join(character for character, _ in pairs), kind) for kind, pairs in stretches]
