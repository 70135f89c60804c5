"""Cuts a brief into clauses, and notes the heading that each one stands under."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from labcore.briefs.reading import ELEMENTS
from labcore.briefs.vocabulary import cue, pattern
from labcore.words import fold

Span = tuple[int, int]

_KINDS = (*ELEMENTS, "forbidden", "other")
_NAME = "(?:" + "|".join(f"<heading_{kind}>" for kind in _KINDS) + ")"
_HEADING = (
    rf"(?<![\w/])(?P<lead><heading_lead> )?(?P<names>{_NAME}(?:(?: ?[/&] ?| <and> ){_NAME}){{0,3}})(?!\w)"
    r"(?: <heading_tail>(?: \w+){0,3}(?= *:))?(?: {0,3}\([^()\n]{0,40}\))?"
    r"(?P<mark> (?:is|are|es|son)(?!\w)|[ \t\"'\]]{0,6}(?:[:=>|→]|[-–—]+>?(?=\s)|[–—]|[.?]?[ \t]*(?=\n|$)))?"
)
_BULLET = r"[^\w\n]*(?:(?:\d{1,2}|[a-z])[.)]|\d(?= ))?[^\w\n]*"
_SENTENCE_END = re.compile(r"(?<!\bmax)(?<!\baprox)(?<!\bapprox)(?<!\be\.g)(?<!\bej)[.!?](?=\s|$)|[;\n|]")
_STARTER = r"(?:<opener>\s+){0,3}(?:<negation>|<find>|<deliver>|<order>|<cap>|<elsewhere>|<stay>|<lax>)(?!\w)"
_STARTER += r"|<opener>\s+(?:a|una?)\s+<shape>"
_CLAUSE_END = (
    rf"(?:[,:(–—]|\s-\s)\s{{0,4}}(?:<joiner>\s+){{0,2}}(?=(?:{_STARTER}))"
    rf"|\s(?:<joiner>\s+){{1,2}}(?=(?:{_STARTER}))|\s(?=<aside>(?!\w))|\)"
)
_BRACKETS = re.compile(r"\[[^\[\]\n]{0,120}\]|<[^<>\n]{0,120}>|\{[^{}\n]{0,120}\}")


@dataclass(frozen=True)
class Clause:
    text: str  # folded
    start: int  # in the folded brief
    headings: frozenset[str]
    question: bool = False
    opens_section: bool = False  # it is in the first sentence after its heading

    def find(self, template: str) -> list[re.Match[str]]:
        return list(cue(template).finditer(self.text))

    def has(self, template: str) -> bool:
        return bool(cue(template).search(self.text))

    def span(self, found: re.Match[str]) -> Span:
        return self.start + found.start(), self.start + found.end()

    @property
    def whole(self) -> Span:
        return self.start, self.start + len(self.text)

    @cached_property
    def _negations(self) -> list[int]:
        found = self.find("(?P<false><false_negation>)|<negation>")
        return [word.start() for word in found if not word["false"]]

    def denies(self, at: int) -> bool:
        """Whether the words at this offset are negated. Two negations cancel: "no claim without its id"."""
        before = [start for start in self._negations if start < at]
        cancelled = len(before) > 1 and cue("without|sin").match(self.text, before[-1])
        return (bool(before) and not cancelled) or "forbidden" in self.headings or self._banned

    @cached_property
    def _banned(self) -> bool:
        return self.has("<banned>")

    @cached_property
    def negative(self) -> bool:
        """It opens with a negation, unlike "find which ships did not return"."""
        lead = pattern(r"\W*(?:(?:<opener>|<joiner>|do|you|ni)\s+){0,4}").match(self.text)
        return self.denies((lead.end() if lead else 0) + 1)

    def affirmed(self, template: str) -> list[Span]:
        return [self.span(found) for found in self.find(template) if not self.denies(found.start())]

    def denied(self, template: str) -> list[Span]:
        """Each match that is negated, with its negation."""
        spans = [self.span(found) for found in self.find(template) if self.denies(found.start())]
        first = self.start + (self._negations[0] if self._negations else 0)
        return [(min(first, start), end) for start, end in spans]


class Layout:
    """A brief folded for matching, with the way back to the words as they were typed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._all_capitals = text.isupper()
        folded = [_fold_character(character) for character in text]
        self._origin = [at for at, characters in enumerate(folded) for _ in characters] + [len(text)]
        self.plain = _unwrap(_blank(re.compile(r"[*`#]|(?<![a-z0-9])_+|_+(?![a-z0-9])|</\w+>"), "".join(folded)))
        self.headings = list(self._headings())
        self.clauses = list(self._clauses())

    def original(self, span: Span) -> Span:
        start, end = self._origin[span[0]], self._origin[span[1]]
        return start, max(end, self._origin[span[1] - 1] + 1)

    def _headings(self) -> Iterator[tuple[Span, frozenset[str]]]:
        for found in pattern(_HEADING).finditer(self.plain):
            names = found["names"]
            before = self.plain[max(0, found.start() - 30) : found.start()].rpartition("\n")[2]
            opens_line = bool(re.fullmatch(_BULLET, before))
            alone = opens_line and found["mark"] is not None
            if (found["mark"] or "").strip().isalpha():  # "The output format is ..."
                if not found["lead"] or re.search(r"\w $", before):
                    continue
                alone = True
            if cue("<heading_forbidden>").fullmatch(names):
                if alone:
                    yield found.span(), frozenset({"forbidden"})
            elif alone or self._stands_out(found, before, opens_line):
                yield found.span(), frozenset(kind for kind in _KINDS if cue(f"<heading_{kind}>").search(names))

    def _stands_out(self, found: re.Match[str], before: str, opens_line: bool) -> bool:
        """Whether capitals or a colon make it a heading. In mid-sentence only the lesson's own names can be one."""
        shouted = self.text[slice(*self.original(found.span("names")))].isupper() and not self._all_capitals
        lessons = bool(re.match(r"obje|format|output|tools|sources|fuentes|limit[es]", found["names"]))
        mark = (found["mark"] or "").strip(" \t.?")
        labelled = ":" in mark or bool(mark and re.search(r"[.;,|<] *$", before))
        if shouted:
            return opens_line or lessons or labelled
        return labelled and (lessons or not re.search(r"\w $", before))

    def _clauses(self) -> Iterator[Clause]:
        body = self._without_placeholders()
        starts = [((0, 0), frozenset[str]()), *self.headings]
        ends = [span[0] for span, _ in self.headings] + [len(body)]
        for ((_, start), kinds), end in zip(starts, ends, strict=True):
            first = True
            for left, right in _pieces(_SENTENCE_END, body, start, end):
                if not first and re.search(r"\n[ \t]*\n\W*$", body[max(start, left - 12) : left]):
                    kinds = kinds & {"other"}  # a blank line closes a section
                question = body[right : right + 1] == "?" or "¿" in body[max(0, left - 1) : right]
                for low, high in _pieces(pattern(_CLAUSE_END), body, left, right):
                    yield Clause(body[low:high], low, kinds, question, first)
                first = False

    def _without_placeholders(self) -> str:
        def unfilled(found: re.Match[str]) -> str:
            real = cue(r"<ids>|\d+").search(found[0])
            return " " * len(found[0]) if cue("<template>").search(found[0]) and not real else found[0]

        body = _blank(cue("<placeholder>"), _BRACKETS.sub(unfilled, self.plain))
        # "TODO: name the subtopic" is a note to oneself; in lower case, "todo" is Spanish.
        for note in re.finditer(r"\btodo *[:(-][^\n.]*", body):
            if self.text.startswith("TODO", self._origin[note.start()]):
                body = body[: note.start()] + " " * len(note[0]) + body[note.end() :]
        return body


def _fold_character(character: str) -> str:
    if character in "’‘´":
        return "'"
    if character in "\r\u2028":
        return " " if character == "\r" else "\n"
    return "" if unicodedata.category(character) == "Cf" else fold(character)


def _blank(words: re.Pattern[str], text: str) -> str:
    return words.sub(lambda found: " " * len(found[0]), text)


def _unwrap(text: str) -> str:
    """Joins a line that an editor wrapped: it ends in a comma or a small word, and the next is no item or heading."""
    small = r"<and>|<of>|<about>|<joiner>|the|an|its|your|with|at|most|than|not|no|el|la|los|las|un|una|su|tu|como|que"
    wrapped = pattern(rf"(?:,|(?<!\w)(?:{small})|(?<= )\d+) ?\n(?= {{0,8}}\w)(?! *(?:\d+[.)] |{_NAME} *[:(\n]))")
    return wrapped.sub(lambda found: found[0].replace("\n", " "), text)


def _pieces(separator: re.Pattern[str], text: str, start: int, end: int) -> Iterator[Span]:
    """The stretches between separators that hold a word, less their bullets and spacing."""
    cuts: list[Span] = []
    for found in separator.finditer(text, start, end):
        # A bracket that opened inside the piece is part of it.
        if found[0] != ")" or "(" not in text[cuts[-1][1] if cuts else start : found.start()]:
            cuts.append(found.span())
    for left, right in zip([start, *(cut[1] for cut in cuts)], [*(cut[0] for cut in cuts), end], strict=True):
        piece = text[left:right]
        lead = re.match(r"[\s\-–—•·>\]+,:\"']*(?:\d{1,2}\)\s+)?", piece)
        if re.search(r"[^\W\d]", piece) or (
            left == start and re.search(r"\d", piece) and text[right : right + 1] != "."
        ):
            yield left + (lead.end() if lead else 0), left + len(piece.rstrip(" \t,\"'"))
