"""Finds what one clause says about the reply, the sources and the limits."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from labcore.briefs.amounts import REPLY_UNITS, Cap
from labcore.briefs.clauses import Clause, Span
from labcore.briefs.reading import ElementName
from labcore.briefs.subjects import is_concrete, named_topics

Meaning = Literal["claims", "excerpts", "ids", "size", "source", "stay", "exclusion", "no_writing", "bound"]

_SHAPE = "<shape>|<plain_shape>"
_FEW_WORDS = r"(?:\W+\w+){0,3}?\W+"
_TOOLS = r"<tool>(?:\W+(?:<and>\W+)?<tool>)?"


@dataclass(frozen=True)
class Instruction:
    element: ElementName
    meaning: Meaning
    span: Span


def instructions(clause: Clause, caps: list[Cap], language: str) -> list[Instruction]:
    found = [Instruction("format", *item) for item in _format(clause)]
    found += [Instruction("sources", "source", span) for span in _sources(clause, language, caps)]
    found += [Instruction("limits", *item) for item in _limits(clause, caps)]
    for cap in caps:
        # The size of the reply is part of its format, unless the writer filed it under the limits.
        sizes_reply = cap.unit in REPLY_UNITS and clause.headings != {"limits"}
        found.append(
            Instruction("format", "size", cap.span) if sizes_reply else Instruction("limits", "bound", cap.span)
        )
        if cap.unit == "items":
            found.append(Instruction(found[-1].element, "claims", cap.span))
    if not found and not clause.has("<lax>|<waived>"):
        found += _by_heading(clause)
    return found


def _format(clause: Clause) -> Iterator[tuple[Meaning, Span]]:
    if clause.has("<waived>|<indifferent>"):
        return
    headed = "format" in clause.headings
    shapes: tuple[tuple[Meaning, str], ...] = (("claims", _SHAPE), ("excerpts", "<long_shape>"))
    for meaning, shape in shapes:
        asked = rf"(?:<deliver>{_FEW_WORDS}|<shape_lead>\s+(?:<adjective>\s+){{0,3}})(?:{shape})"
        if not clause.headings - {"format", "other"}:
            asked += rf"|(?:^|(?<=: ))(?:<adjective>\s+){{0,3}}(?!list\s+(?:the|all|every|each|what|who))(?:{shape})"
        spans = clause.affirmed(shape if headed else asked)
        yield from ((meaning, span) for span in spans if headed or not _names_a_record(clause, span))
    yield from (("claims", span) for span in clause.affirmed("<plain_shape>"))
    # "Cite only real ids", under the sources, is about trust and not about the reply.
    if clause.headings != {"sources"} and not clause.has(r"<untrusted>|real(?:es)?|exist\w*") or headed:
        yield from (("ids", span) for span in clause.affirmed("<ids>"))


def _names_a_record(clause: Clause, span: Span) -> bool:
    """ "The names in the lists" points at the archive, where "in a list" asks for a shape."""
    words = clause.text[span[0] - clause.start : span[1] - clause.start].split()
    return len(words) > 2 and words[0] in ("in", "en", "into") and words[1] in ("the", "el", "la")


def _sources(clause: Clause, language: str, caps: list[Cap]) -> Iterator[Span]:
    if clause.has("<waived>"):
        return
    # In Spanish, "buscar" and "leer" are also ordinary verbs.
    unmistakable = language != "es" or "sources" in clause.headings
    led = rf"<tool_lead>\W+(?:(?:<tool_lead>|<adjective>|las|son|de)\W+){{0,3}}{_TOOLS}"
    led += r"|<tool>(?=\()|^<tool>\W+(?:<and>\W+)?<tool>$"
    yield from clause.affirmed(f"{led}|{_TOOLS}" if unmistakable else led)
    yield from clause.affirmed("<named_tools>|<trusted>")
    yield from clause.denied("<untrusted>")
    if clause.has("<doubted>"):
        yield from map(clause.span, clause.find("<untrusted>"))
    if not clause.has(r"<lax>|^us[ea] (?:the |las )?(?:sources|fuentes)$"):
        narrowed = clause.affirmed(rf"<only>{_FEW_WORDS}<archive>|<archive>\s+<only_after>")
        yield from (span for span in narrowed if not any(span[0] < cap.span[1] <= span[1] for cap in caps))


def _limits(clause: Clause, caps: list[Cap]) -> Iterator[tuple[Meaning, Span]]:
    if clause.negative and clause.has("<lax>") and not clause.has("<stray>|<writing>") or clause.has("<waived>"):
        return
    forbidden = clause.denied("<writing>") + [clause.span(found) for found in clause.find("<writes_elsewhere>")]
    yield from (("no_writing", span) for span in forbidden)
    stays = [span for span in clause.affirmed("<stay>") if not any(span[0] <= cap.span[0] < span[1] for cap in caps)]
    if not clause.has("<archive>|<tool>") or clause.has(r"\w*(?:topic|tema)") or named_topics(clause.text):
        yield from (("stay", span) for span in stays)
    if clause.has(r"^(?:only|solo|solamente) (?:the|el|la|los|las) \w+$") and named_topics(clause.text):
        yield "stay", clause.whole
    yield from (("stay", span) for span in clause.denied("<stray>"))
    if clause.has("<stop>") and not clause.has("<lax>|done|finished|termines|acabes|quieras|want|like"):
        yield "bound", clause.whole
    if is_exclusion(clause) and (named_topics(clause.text) or clause.has("<stray>")):
        yield "exclusion", clause.whole


def is_exclusion(clause: Clause) -> bool:
    return clause.negative or clause.text.endswith(" no") or (clause.has("<elsewhere>") and not clause.has("<asks>"))


def _by_heading(clause: Clause) -> Iterator[Instruction]:
    """Under its heading, an element needs fewer words: "Sources: the ledgers"."""
    if "format" in clause.headings and clause.affirmed("<headed_shape>"):
        yield Instruction("format", "claims", clause.whole)
    if "format" in clause.headings and clause.denied("<long_shape>"):
        yield Instruction("format", "claims", clause.whole)
    if "sources" in clause.headings and clause.affirmed(
        "(?!sources|fuentes|escribir_seccion)(?:<archive>|<headed_source>)"
    ):
        yield Instruction("sources", "source", clause.whole)
    if clause.headings & {"limits", "forbidden"} and not clause.has("<writing>"):
        narrows = clause.has("<headed_limit>") and (is_concrete(clause.text) or clause.has(r"\d+"))
        if named_topics(clause.text) and not clause.has("<find>"):
            yield Instruction("limits", "stay", clause.whole)
        elif narrows or clause.denied("<headed_act>"):
            yield Instruction("limits", "bound", clause.whole)
