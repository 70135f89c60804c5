"""Gives a script that uses the lab's tools the metrics of the lab's own experiments."""

from collections.abc import Iterator

from labcore.archive.documents import Archive, builtin_archive
from labcore.archive.tools import make_tools
from labcore.content import languages
from labcore.scoring import score
from labcore.scoring.assignment import read_targets
from labcore.trace.run import Run


def add_metrics(run: Run, uploaded: Archive | None) -> None:
    """An archive is known by its search tool, whose description lists its series."""
    offered = set(_descriptions(run))
    for archive in [uploaded, *map(builtin_archive, languages())] if offered else []:
        if archive and make_tools(archive).buscar.description in offered:
            score(run, archive, read_targets(run, archive))
            return


def _descriptions(run: Run) -> Iterator[str]:
    for tools in {call.tools for call in run.calls}:
        for tool in run.values.plain(tools):
            if tool.get("function", {}).get("name") == "buscar":
                yield tool["function"].get("description", "")
