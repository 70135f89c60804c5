"""A user's answer key: a heading for each subtopic, and under it one fact a line. See docs/corpus.md."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from labcore.archive import limits
from labcore.archive.documents import Answer, Archive
from labcore.archive.names import comparable, safe, subtopic_name
from labcore.archive.notes import Note, refusal
from labcore.archive.prose import clipped
from labcore.words import claim_terms, restates, sentences

FORMAT = "1"
_MARK = re.compile(r"^(?:[-*+•–]|\d{1,3}[.)]) ")
_LABEL = re.compile(r"(?i)(?:(?P<format>formato?)|(?P<false>fals[eoa])|(?P<question>question|pregunta)) ?: ?")


@dataclass
class Heading:
    name: str
    question: str = ""
    lines: list[tuple[str, bool]] = field(default_factory=list)  # each with whether it is false


def read_key(text: str, language: str) -> list[Heading]:
    """Lines above any heading come under one with no name."""
    headings = {"": Heading("")}
    current, in_item = headings[""], False
    lines = text.splitlines()
    if sum(1 for line in lines if line.strip()) > limits.KEY_LINES:
        raise refusal("key_size", language, limit=limits.KEY_LINES)
    for raw in lines:
        line = " ".join(raw.replace("**", "").split())
        bare = _MARK.sub("", line)
        label = _LABEL.match(bare)
        kind, said = (label.lastgroup, bare[label.end() :]) if label else (None, bare)
        if line.startswith("#"):
            current = headings.setdefault(comparable(line.lstrip("#")), Heading(subtopic_name(line.lstrip("#"))))
        elif kind == "format":
            if said != FORMAT:
                raise refusal("key_format", language, found=clipped(said, 20), known=FORMAT)
        elif kind == "question":
            current.question = safe(said, 200)
        elif in_item and line and line == bare and not label:  # a list item that was wrapped
            start, false = current.lines[-1]
            current.lines[-1] = (f"{start} {line}", false)
            continue
        elif re.search(r"\w", said):
            current.lines.append((said, kind == "false"))
            in_item = line != bare
            continue
        in_item = False
    return [heading for heading in headings.values() if heading.lines or heading.question]


def locate(headings: Iterable[Heading], archive: Archive) -> tuple[tuple[Answer, ...], list[Note]]:
    """Finds the document that states each line, and notes the lines that no report could ever be credited with."""

    @lru_cache(maxsize=256)
    def statements(doc_id: str) -> list[frozenset[str]]:
        text = archive.documents[doc_id].text
        rows = [line for line in text.splitlines() if line.startswith("|")]
        return [claim_terms(statement, archive.language) for statement in [*sentences(text), *rows]]

    ids = {comparable(subtopic.name): subtopic.id for subtopic in archive.subtopics}
    if len(archive.subtopics) == 1:
        ids[""] = archive.subtopics[0].id
    answers: list[Answer] = []
    notes = []
    for heading in headings:
        subtopic = ids.get(comparable(heading.name))
        if subtopic is None:
            names = [known.name for known in archive.subtopics[: limits.SUBTOPICS]]
            notes.append(Note("key_heading" if heading.name else "key_headless", heading.name, {"names": names}))
            continue
        facts = sum(answer.subtopic == subtopic and not answer.false for answer in answers)
        for line, false in heading.lines:
            wanted = claim_terms(line, archive.language)
            hits = (hit.id for hit in archive.search(line, 8))
            doc_id = next((hit for hit in hits if any(restates(found, wanted) for found in statements(hit))), "")
            if not doc_id:
                notes.append(Note("key_unfound", heading.name, {"line": clipped(line, 160)}))
            if false:
                above = f"{subtopic}-{facts}" if facts else None
                answers.append(Answer(f"{subtopic}-false-{len(answers)}", subtopic, doc_id, line, True, above))
            else:
                facts += 1
                answers.append(Answer(f"{subtopic}-{facts}", subtopic, doc_id, line))
    return tuple(answers), notes
