"""Records a graph in hand, or every graph that runs in a block. python_api.py is its public face."""

import inspect
from typing import Any

from langgraph.pregel import Pregel

from labcore.findings import find, find_across
from labcore.trace import langgraph_private
from labcore.trace.recorder import Recorder, record_graph, recorded_config
from labcore.trace.run import Run

_OPTIONS = [
    each.name for each in inspect.signature(Pregel.stream).parameters.values() if each.kind is each.KEYWORD_ONLY
]


def record(graph: Any, input: Any, config: Any = None, *, watch_reads: bool = False, **options: Any) -> Run:
    _check(graph, options)
    return _examined(record_graph(graph, input, config, recorder=Recorder(watch_reads=watch_reads), **options))


async def arecord(graph: Any, input: Any, config: Any = None, *, watch_reads: bool = False, **options: Any) -> Run:
    _check(graph, options)
    recorder = Recorder(watch_reads=watch_reads)
    try:
        await graph.ainvoke(input, recorded_config(graph, config, recorder), **options)
    except Exception as error:
        recorder.fail(error)
    return _examined(recorder.run())


class Block:
    """While it is open, each top-level invocation in the process gets a Recorder."""

    def __init__(self, *, watch_reads: bool) -> None:
        self._watch_reads = watch_reads
        self._recorders: dict[langgraph_private.LoopWatcher, Recorder] = {}
        self._runs: list[Run] = []

    def __enter__(self) -> "Block":
        langgraph_private.install()
        langgraph_private.invocation_listeners.append(self._watch)
        return self

    def __exit__(self, *error: object) -> None:
        langgraph_private.invocation_listeners.remove(self._watch)

    def _watch(self, graph: Pregel, config: Any, context: Any) -> None:
        if not any(watcher in self._recorders for watcher in langgraph_private.watchers_in(config)):  # or a subgraph
            recorder = Recorder(watch_reads=self._watch_reads)
            self._recorders[recorder] = recorder
            langgraph_private.add_watcher(config, recorder)

    def runs(self) -> list[Run]:
        recorders = list(self._recorders.values())
        if len(recorders) != len(self._runs) or any(run.status == "running" for run in self._runs):
            runs = [_examined(recorder.run()) for recorder in recorders]
            sources = dict.fromkeys(filter(None, (recorder.source() for recorder in recorders)))
            find_across([run for run in runs if run.graphs], next(iter(sources)) if len(sources) == 1 else "")
            self._runs = runs
        return [run for run in self._runs if run.graphs]


def _check(graph: Any, options: dict[str, Any]) -> None:
    if not hasattr(graph, "channels") or not hasattr(graph, "invoke"):
        raise TypeError(f"record() needs a compiled graph, and got a {type(graph).__name__}. Call .compile() first.")
    if unknown := [name for name in options if name not in _OPTIONS]:  # invoke() would ignore it
        raise TypeError(f"record() has no option {unknown[0]!r}. It takes watch_reads, {', '.join(_OPTIONS)}.")


def _examined(run: Run) -> Run:
    run.findings = find(run)
    return run
