"""What an agent is told of an archive before it reads: the series that it holds, and the hits of a search."""

from typing import NamedTuple

from labcore.archive.documents import Archive
from labcore.content import text

HITS = 12
LONGEST_LISTING = 900  # characters; some providers refuse a tool's description over 1,024


class Series(NamedTuple):
    name: str
    scope: str = ""


class Hit(NamedTuple):
    doc_id: str
    series: str
    mark: str
    title: str
    summary: str


def cell(value: str) -> str:
    return " ".join(value.replace("|", "/").split())


def search(archive: Archive, query: str) -> list[Hit]:
    marks = {True: text("tool.hearsay", archive.language), False: text("tool.record", archive.language)}
    return [
        Hit(*map(cell, (found.id, archive.series(found), marks[found.hearsay], found.title, found.summary)))
        for found in archive.search(query, HITS)
    ]


def hits_in(reply: str) -> list[Hit]:
    rows = (line.split(" | ") for line in reply.splitlines())
    return [Hit(*cells) for cells in rows if len(cells) == len(Hit._fields)]


def listing(archive: Archive) -> str:
    """A line for each series, as far as there is room."""
    whole = "".join(f"\n- {cell(subtopic.name)} | {cell(subtopic.scope)}" for subtopic in archive.subtopics)
    return whole if len(whole) <= LONGEST_LISTING else whole[:LONGEST_LISTING].rpartition("\n")[0]


def series_in(description: str) -> tuple[Series, ...]:
    rows = (line[2:].partition(" |") for line in description.splitlines() if line.startswith("- "))
    return tuple(Series(name, scope.strip()) for name, bar, scope in rows if bar)
