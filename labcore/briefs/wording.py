"""Puts a Reading into words, for the page and the command alike."""

from itertools import groupby

from labcore.briefs.reading import Element, Reading
from labcore.content import text


def quotes(brief: str, element: Element) -> list[str]:
    return [" ".join(brief[start:end].split()) for start, end in element.spans]


def rules_kept(reading: Reading, language: str) -> str:
    """What the worker will do because of this brief; empty when it is left to its habits."""
    caps = {"max_tokens": reading.max_tokens, "max_calls": reading.max_calls}
    flags = {
        "wants_ids": reading.wants_ids,
        "checks_sources": reading.checks_sources,
        "stays_on_topic": reading.stays_on_topic,
        "forbidden": reading.writing == "forbidden",
    }
    rules = [text(f"brief_reading.{name}", language, amount=cap) for name, cap in caps.items() if cap is not None]
    rules += [text(f"brief_reading.{name}", language) for name, holds in flags.items() if holds]
    return text("brief_reading.obeys", language, rules="; ".join(rules)) if rules else ""


def marked(brief: str, reading: Reading) -> list[tuple[str, str]]:
    """The whole brief in stretches, each with its element, "hollow" for words that fell short, or ""."""
    kinds = [""] * len(brief)
    for name, element in sorted(reading.elements.items(), key=lambda item: item[1].found):
        for start, end in element.spans:
            kinds[start:end] = [name if element.found else "hollow"] * (end - start)
    stretches = groupby(zip(brief, kinds, strict=True), key=lambda pair: pair[1])
    return [("".join(character for character, _ in pairs), kind) for kind, pairs in stretches]
