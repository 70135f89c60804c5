"""A user's answer key: a heading for each subtopic, and under it one fact a line. See docs/corpus.md."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from labcore.archive.documents import Answer, Archive
from labcore.archive.own import limits
from labcore.archive.own.lists import Item, items
from labcore.archive.own.names import KEY_NAMES, comparable, safe, subtopic_name
from labcore.archive.own.notes import Note, refusal
from labcore.archive.own.prose import clipped
from labcore.words import claim_terms, restates, sentences

FORMAT = "1"
_LABEL = re.compile(
    r"(?i)[\"“«*_]?(?:(?P<format>formato?)|(?P<false>fals[eoa])|(?P<question>question|pregunta))"
    r"[*_]?(?: ?[:：]| [-–—] )[*_]? ?"
)
_CLOSED = re.compile(r"[.!?][\"”’»)]?$")
_SHORT_NAME = re.compile(r"(?:[^\W\d]+[ ,&'’-]*){1,4}+:?")


@dataclass
class Heading:
    name: str
    question: str = ""
    lines: list[tuple[str, bool]] = field(default_factory=list)  # each with whether it is false


def read_key(text: str, language: str, subtopics: Collection[str] = ()) -> list[Heading]:
    """Lines above any heading come under one with no name. A line that names one of `subtopics` is a heading."""
    lines = items(text)
    written = [line for line in lines if line.text]
    if len(written) > limits.KEY_LINES:
        raise refusal("key_size", language, limit=limits.KEY_LINES)
    known = {*map(comparable, subtopics), *KEY_NAMES}
    headings = {"": Heading("")}
    current, in_item, following = headings[""], False, iter(written[1:])
    for line in lines:
        after = next(following, None) if line.text else None
        label = _LABEL.match(line.text)
        kind, said = (label.lastgroup, line.text[label.end() :]) if label else (None, line.text)
        named = said.startswith("#") or (bool(said) and not _CLOSED.search(said) and comparable(said) in known)
        if kind == "format":
            if said.rstrip(".") != FORMAT:
                raise refusal("key_format", language, found=clipped(said, 20), known=FORMAT)
        elif kind == "question":
            current.question = safe(said, 200)
        elif not kind and not named and in_item and _wraps(current.lines[-1][0], line):
            start, false = current.lines[-1]
            current.lines[-1] = (f"{start} {said}", false)
            continue
        elif not kind and (named or _heads_a_list(line, after)):
            name = said.strip("# ")
            name = "" if comparable(name) in KEY_NAMES else subtopic_name(name)  # that is the key's own title
            current = headings.setdefault(comparable(name), Heading(name))
        elif re.search(r"\w", said):
            current.lines.append((said, kind == "false"))
            in_item = bool(line.mark)
            continue
        in_item = False
    return [heading for heading in headings.values() if heading.lines or heading.question]


def _wraps(start: str, line: Item) -> bool:
    return bool(line.text) and not line.mark and (line.indented or not _CLOSED.search(start))


def _heads_a_list(line: Item, after: Item | None) -> bool:
    """A word processor's heading arrives with no #: a few words that are no sentence, above lines of another kind."""
    if after is None or line.mark == "bullet" or not _SHORT_NAME.fullmatch(line.text):
        return False
    label = _LABEL.match(after.text)
    return label.lastgroup == "question" if label else after.mark not in ("", line.mark)


def with_key(archive: Archive, headings: Sequence[Heading]) -> Archive:
    """Gives each line its document and its subtopic, and notes the lines that no report could be credited with."""

    @lru_cache(maxsize=256)
    def statements(doc_id: str) -> list[frozenset[str]]:
        text = archive.documents[doc_id].text
        rows = [line for line in text.splitlines() if line.startswith("|")]
        return [claim_terms(statement, archive.language) for statement in [*sentences(text), *rows]]

    def source(line: str) -> str:
        wanted, hits = claim_terms(line, archive.language), (hit.id for hit in archive.search(line, 8))
        return next((hit for hit in hits if any(restates(found, wanted) for found in statements(hit))), "")

    ids = {comparable(subtopic.name): subtopic.id for subtopic in archive.subtopics}
    if len(archive.subtopics) == 1:
        ids[""] = archive.subtopics[0].id
    answers: list[Answer] = []
    facts: Counter[str] = Counter()
    wrong: Counter[str] = Counter()
    questions: dict[str, str] = {}
    notes: dict[str, list[Note]] = {heading.name: [] for heading in headings}
    # Its own heading's lines come first in a subtopic, since the first fact answers the question.
    for heading in sorted(headings, key=lambda heading: comparable(heading.name) not in ids):
        headed, unplaced = ids.get(comparable(heading.name)), 0
        above: Answer | None = None
        for line, false in heading.lines:
            doc_id = source(line)
            subtopic = headed or (archive.documents[doc_id].subtopic if doc_id else "")
            if headed and not doc_id:
                notes[heading.name].append(Note("key_unfound", heading.name, {"line": clipped(line, 160)}))
            if false:
                subtopic = subtopic or (above.subtopic if above else "")
                wrong[subtopic] += 1
                truth = above.id if above else None
                answers.append(Answer(f"{subtopic}-false-{wrong[subtopic]}", subtopic, doc_id, line, True, truth))
                continue
            if above is None and not facts[subtopic]:
                questions[subtopic] = heading.question
            facts[subtopic] += 1
            unplaced += not subtopic
            answers.append(above := Answer(f"{subtopic}-{facts[subtopic]}", subtopic, doc_id, line))
        if headed and heading.question:
            questions[headed] = heading.question
        if unplaced:
            values = {"count": unplaced, "names": [known.name for known in archive.subtopics[: limits.SUBTOPICS]]}
            notes[heading.name].append(Note("key_heading" if heading.name else "key_headless", heading.name, values))
    return replace(
        archive,
        subtopics=tuple(replace(subtopic, question=questions.get(subtopic.id, "")) for subtopic in archive.subtopics),
        answer_key=tuple(answers) or None,
        notes=(*archive.notes, *(note for told in notes.values() for note in told)),
    )
