"""Checks how briefs split the work, before anything runs: who takes on what, and where two of them meet."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from labcore.archive.documents import Archive
from labcore.briefs.reader import read_brief
from labcore.briefs.subjects import named_topics, subject_words
from labcore.words import terms

WORDS_SHARED = 0.6


@dataclass(frozen=True)
class Overlap:
    kind: Literal["subtopic", "wording", "aimless"]  # its words are under `brief_overlap.<kind>`
    workers: tuple[str, ...]
    subtopic: str | None = None


def subtopics_of(brief: str, archive: Archive) -> list[str]:
    """The subtopics that the objective names or, failing that, the one that a search for it leads to."""
    objective = read_brief(brief).objective
    # What follows a colon details the subject, and may mention a neighbouring one in passing.
    for words in (objective.partition(":")[0], objective):
        stems, known = set(terms(words, archive.language)), named_topics(words)
        named = [
            s.id for s in archive.subtopics if s.id in known or stems >= set(terms(s.name, archive.language) or "-")
        ]
        if named:
            return named
    # The best hit alone: a person's name turns up all over the archive, so a vote among the hits misleads.
    return [document.subtopic for document in archive.search(" ".join(subject_words(objective)), 1)]


def overlaps(briefs: Mapping[str, str], archive: Archive) -> list[Overlap]:
    """`briefs` maps each worker to its text."""
    taken = {worker: subtopics_of(brief, archive) for worker, brief in briefs.items()}
    found = []
    for subtopic in archive.subtopics:
        workers = tuple(worker for worker in briefs if subtopic.id in taken[worker])
        if len(workers) > 1:
            found.append(Overlap("subtopic", workers, subtopic.id))
    objectives = {worker: read_brief(brief).objective for worker, brief in briefs.items()}
    for pair in combinations((worker for worker in briefs if not taken[worker]), 2):
        first, second = (set(terms(" ".join(subject_words(objectives[worker])), archive.language)) for worker in pair)
        if first and second and len(first & second) >= WORDS_SHARED * len(first | second):
            found.append(Overlap("wording", pair))
    aimless = tuple(worker for worker, objective in objectives.items() if not objective)
    return found + ([Overlap("aimless", aimless)] if len(aimless) > 1 else [])
