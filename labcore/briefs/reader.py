"""Reads the four elements out of a brief, as people write one: with or without headings, in any order or language."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from labcore.briefs import amounts
from labcore.briefs.clauses import Layout, Span
from labcore.briefs.instructions import instructions
from labcore.briefs.objective import Marked, objective_spans
from labcore.briefs.reading import ELEMENTS, Element, ElementName, Reading
from labcore.words import guess_language

MAX_CHARACTERS = 20_000  # the reader stops here; a page or command refuses a longer brief


@lru_cache(maxsize=256)
def read_brief(text: str) -> Reading:
    layout = Layout(text[:MAX_CHARACTERS])
    language = guess_language(text)
    caps = [list(amounts.caps(clause)) for clause in layout.clauses]
    marked = [(clause, instructions(clause, its, language)) for clause, its in zip(layout.clauses, caps, strict=True)]
    meanings = {item.meaning for _, items in marked for item in items}

    spans = _spans(marked)
    elements = {name: _element(name, spans[name], layout) for name in ELEMENTS}
    goal = elements["objective"]
    every_cap = [cap for its in caps for cap in its]
    return Reading(
        language=language,
        elements=elements,
        objective=" ".join(" ".join(text[start:end] for start, end in goal.spans).split()) if goal.found else "",
        max_tokens=amounts.max_tokens(every_cap),
        max_calls=amounts.max_calls(every_cap),
        wants_claims="claims" in meanings or (elements["format"].found and "excerpts" not in meanings),
        wants_ids="ids" in meanings,
        checks_sources=elements["sources"].found and not _welcomes_hearsay(layout),
        stays_on_topic=bool(meanings & {"stay", "exclusion"}),
        writing="forbidden" if "no_writing" in meanings else _writing_asked(layout),
    )


def _spans(marked: Marked) -> dict[ElementName, list[Span]]:
    """A clause that serves one element is marked whole; one that serves several, only at its telling words."""
    goal = objective_spans(marked)
    spans: dict[ElementName, list[Span]] = {name: [] for name in ELEMENTS} | {"objective": goal}
    for clause, items in marked:
        start, end = clause.whole
        shared = len({item.element for item in items}) > 1 or any(start <= low < end for low, _ in goal)
        for item in items:
            spans[item.element].append(item.span if shared else clause.whole)
    return spans


def _element(name: ElementName, spans: list[Span], layout: Layout) -> Element:
    def verdict(reason: str, behind: Iterable[Span]) -> Element:
        return Element(
            reason == "found", f"brief_reason.{name}.{reason}", _merged(map(layout.original, behind), layout.text)
        )

    if spans:
        return verdict("found", spans)
    if headings := [span for span, kinds in layout.headings if name in kinds]:
        return verdict("hollow", headings)
    if name == "objective" and (requests := [clause.whole for clause in layout.clauses if clause.affirmed("<find>")]):
        return verdict("vague", requests[:1])
    return verdict("missing", ())


def _merged(spans: Iterable[Span], text: str) -> tuple[Span, ...]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and not text[merged[-1][1] : start].strip(" "):
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return tuple(merged)


def _welcomes_hearsay(layout: Layout) -> bool:
    welcome = r"(?:include|accept|trust|use|incluye|acepta|usa)(?:\W+\w+){0,2}?\W+<hearsay>"
    return any(clause.affirmed(welcome) and not clause.denied("<hearsay>") for clause in layout.clauses)


def _writing_asked(layout: Layout) -> Literal["asked", "unsaid"]:
    return "asked" if any(clause.affirmed("<writing>") for clause in layout.clauses) else "unsaid"
