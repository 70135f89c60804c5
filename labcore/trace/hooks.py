"""The one place that reaches into LangGraph's private loop.

The public streams arrive late, share objects with the live state, and hide a subgraph's private keys. At the loop's
own boundaries the state is at rest, so a snapshot is exact. The wrappers only look, and only when the run's callbacks
hold a LoopWatcher. pyproject.toml holds LangGraph to the minor version that the tests cover.
"""

import functools
from typing import Any
from weakref import WeakValueDictionary

from langgraph.pregel import Pregel
from langgraph.pregel._loop import PregelLoop

# A loop is handed its graph's `nodes`, and not the graph.
_graphs_by_nodes: WeakValueDictionary[int, Pregel] = WeakValueDictionary()


class LoopWatcher:
    def before_tick(self, loop: Any, graph: Pregel) -> None: ...
    def step_planned(self, loop: Any) -> None: ...
    def step_executed(self, loop: Any) -> None: ...
    def step_merged(self, loop: Any) -> None: ...
    def loop_paused(self, loop: Any) -> None: ...


def _watchers(loop: Any) -> list[LoopWatcher]:
    return [handler for handler in getattr(loop.manager, "handlers", ()) if isinstance(handler, LoopWatcher)]


@functools.cache
def install() -> None:
    defaults, tick, after_tick = Pregel._defaults, PregelLoop.tick, PregelLoop.after_tick
    leave = PregelLoop._suppress_interrupt

    def remembering_defaults(graph: Pregel, *args: Any, **kwargs: Any) -> Any:
        _graphs_by_nodes[id(graph.nodes)] = graph
        return defaults(graph, *args, **kwargs)

    def watched_tick(loop: Any) -> bool:
        watchers = _watchers(loop)
        for watcher in watchers:
            watcher.before_tick(loop, _graphs_by_nodes[id(loop.nodes)])
        more = tick(loop)
        for watcher in watchers if more else ():
            watcher.step_planned(loop)
        return more

    def watched_after_tick(loop: Any) -> None:
        watchers = _watchers(loop)
        for watcher in watchers:
            watcher.step_executed(loop)
        number = loop.step
        try:
            after_tick(loop)
        finally:
            # `interrupt_after` raises once the merge is done; a conflict raises before the step number moves.
            for watcher in watchers if loop.step != number else ():
                watcher.step_merged(loop)

    def watched_leave(loop: Any, *exception: Any) -> bool | None:
        paused = leave(loop, *exception)
        for watcher in _watchers(loop) if paused else ():
            watcher.loop_paused(loop)
        return paused

    wrappers: list[tuple[type, str, Any]] = [
        (Pregel, "_defaults", remembering_defaults),
        (PregelLoop, "tick", watched_tick),
        (PregelLoop, "after_tick", watched_after_tick),
        (PregelLoop, "_suppress_interrupt", watched_leave),
    ]
    for owner, name, wrapper in wrappers:
        setattr(owner, name, functools.wraps(getattr(owner, name))(wrapper))
