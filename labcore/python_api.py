"""What an engineer imports: `record`, `arecord` and `recording`, whose Runs show the workbench in a notebook."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from labcore.runner import recording as plain
from labcore.trace import run as trace
from labcore.trace.threads import timelines


class Run(trace.Run):
    def html(self, language: str | None = None) -> str:
        """One page with the workbench, which needs no server and no network."""
        from labcore.workbench.page import html_page

        return html_page([self], language or self.language)

    def _repr_html_(self) -> str:
        from labcore.workbench.page import html_frame

        return html_frame([self], self.language)


def _public(run: trace.Run) -> Run:
    return Run.model_construct(**{name: getattr(run, name) for name in Run.model_fields})


def record(graph: Any, input: Any, config: Any = None, *, watch_reads: bool = False, **options: Any) -> Run:
    """Invokes a compiled LangGraph graph and returns its Run. If the graph fails, the Run holds the error.

    watch_reads: notes the keys that each node reads. A dict state then reaches the node as a subclass of dict.
    options: as for `invoke`, such as `context`, `interrupt_before` and `durability`.
    """
    return _public(plain.record(graph, input, config, watch_reads=watch_reads, **options))


async def arecord(graph: Any, input: Any, config: Any = None, *, watch_reads: bool = False, **options: Any) -> Run:
    """As `record`, always by `ainvoke`."""
    return _public(await plain.arecord(graph, input, config, watch_reads=watch_reads, **options))


class Recording:
    """The invocations of a `recording()` block. It can be read inside the block too."""

    def __init__(self, block: plain.Block) -> None:
        self._block = block

    @property
    def runs(self) -> list[Run]:
        """One for each invocation, in the order that they began."""
        return [_public(run) for run in self._block.runs()]

    @property
    def timelines(self) -> list[Run]:
        """The same, with those of each thread joined into one."""
        return timelines(self.runs)

    @property
    def findings(self) -> list[trace.Finding]:
        return [finding for run in self._block.runs() for finding in run.findings]

    def peaks(self) -> dict[str, int]:
        """Each agent's largest window, in tokens."""
        return trace.peaks_of(self._block.runs())

    def html(self, language: str = "en") -> str:
        from labcore.workbench.page import html_page

        return html_page(self.timelines, language)

    def _repr_html_(self) -> str | None:
        from labcore.workbench.page import html_frame

        return html_frame(self.timelines, "en") if self.runs else None

    def __repr__(self) -> str:
        codes = list(dict.fromkeys(finding.code for finding in self.findings))
        return f"<Recording runs={len(self.runs)} findings={codes}>"


@contextmanager
def recording(*, watch_reads: bool = False) -> Iterator[Recording]:
    """Records every graph that is invoked or streamed while the block is open, in any thread of this process.

    The graphs return and raise what they would unrecorded.
    """
    with plain.Block(watch_reads=watch_reads) as block:
        yield Recording(block)
