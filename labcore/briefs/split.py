"""Forecasts how briefs split the work, before a graph runs: who takes on what, and where two of them meet."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from labcore.archive import catalogue
from labcore.archive.documents import Archive, per_archive
from labcore.briefs.reader import read_brief
from labcore.briefs.research import Notes, Research


@dataclass(frozen=True)
class Forecast:
    subtopics: tuple[str, ...]  # ids, the main one first
    torn_between: tuple[str, ...]  # the main one and its rival, when the choice was close
    queries: tuple[str, ...]
    reads: tuple[str, ...]


@dataclass(frozen=True)
class Overlap:
    kind: Literal["subtopic", "documents", "aimless"]  # its words are under `brief_overlap.<kind>`
    workers: tuple[str, ...]
    subtopic: str | None = None


def forecast(brief: str, archive: Archive) -> Forecast:
    """What the simulated worker will search for and read."""
    return _forecaster(archive)(brief)


@per_archive
def _forecaster(archive: Archive) -> Callable[[str], Forecast]:
    shelves = catalogue.series_in(catalogue.listing(archive))
    ids = {catalogue.cell(subtopic.name): subtopic.id for subtopic in archive.subtopics}

    @lru_cache(maxsize=128)
    def rehearse(brief: str) -> Forecast:
        research, notes, queries = Research(brief, shelves, archive.language), Notes(), []
        while step := research.next_step(notes):
            notes.calls += 1
            if step.tool == "buscar":
                queries.append(step.argument)
                notes.searches.append(tuple(catalogue.search(archive, step.argument)))
            else:
                notes.tried.add(step.argument)
                if document := archive.find(step.argument):
                    notes.documents[document.id] = document.text
        taken = tuple(ids[name] for name in research.focus(notes) if name in ids)
        rival = ids.get(research.rival(notes))
        return Forecast(taken, (taken[0], rival) if taken and rival else (), tuple(queries), tuple(notes.documents))

    return rehearse


def subtopics_of(brief: str, archive: Archive) -> list[str]:
    """In the archive's order."""
    return [subtopic.id for subtopic in archive.subtopics if subtopic.id in forecast(brief, archive).subtopics]


def overlaps(briefs: Mapping[str, str], archive: Archive) -> list[Overlap]:
    """`briefs` maps each worker to its text. Two workers overlap when they will read the same document."""
    plans = {worker: forecast(brief, archive) for worker, brief in briefs.items()}
    meetings: dict[tuple[Literal["subtopic", "documents", "aimless"], str | None], set[str]] = {}
    for pair in combinations(briefs, 2):
        first, second = (plans[worker] for worker in pair)
        shared = {archive.documents[doc_id].subtopic for doc_id in first.reads if doc_id in second.reads}
        both = [subtopic for subtopic in first.subtopics if subtopic in second.subtopics and subtopic in shared]
        for subtopic in both:
            meetings.setdefault(("subtopic", subtopic), set()).update(pair)
        if shared and not both:
            aimed = any(read_brief(briefs[worker]).objective for worker in pair)
            meetings.setdefault(("documents" if aimed else "aimless", None), set()).update(pair)
    return [
        Overlap(kind, tuple(worker for worker in briefs if worker in workers), subtopic)
        for (kind, subtopic), workers in meetings.items()
    ]
