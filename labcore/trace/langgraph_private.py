"""Every private name of LangGraph's that the lab uses, and the hooks into its loop.

The public streams arrive late, share objects with the live state, and hide a subgraph's private keys. At the loop's
own boundaries the state is at rest, so a snapshot is exact. The wrappers only look, and only when the run's callbacks
hold a LoopWatcher. pyproject.toml holds LangGraph to the minor version that the tests cover.
"""

import functools
import sys
from collections.abc import Callable
from typing import Any
from weakref import WeakValueDictionary

from langchain_core.runnables.config import merge_configs, var_child_runnable_config
from langgraph import types
from langgraph._internal._config import DEFAULT_RECURSION_LIMIT
from langgraph._internal._constants import ERROR, PUSH, RESUME, RETURN
from langgraph._internal._runnable import RunnableCallable, RunnableSeq
from langgraph.errors import NodeTimeoutError
from langgraph.graph._branch import BranchSpec
from langgraph.pregel import Pregel, _retry
from langgraph.pregel._loop import PregelLoop
from langgraph.pregel._read import PregelNode

from labcore.trace.run import Thread

__all__ = [
    "DEFAULT_RECURSION_LIMIT",
    "ERROR",
    "PUSH",
    "RESUME",
    "RETURN",
    "BranchSpec",
    "LoopWatcher",
    "PregelNode",
    "RunnableCallable",
    "RunnableSeq",
    "add_watcher",
    "answers_held",
    "install",
    "invocation_listeners",
    "thread_of",
    "watchers_in",
    "routing_functions",
]

# A loop is handed its graph's `nodes`, and not the graph.
_graphs_by_nodes: WeakValueDictionary[int, Pregel] = WeakValueDictionary()
# Each is handed the graph, the merged config and the context of every invocation, before its callbacks are set up.
invocation_listeners: list[Callable[[Pregel, Any, Any], None]] = []


class LoopWatcher:
    def before_tick(self, loop: Any, graph: Pregel) -> None: ...
    def step_planned(self, loop: Any) -> None: ...
    def step_executed(self, loop: Any) -> None: ...
    def step_merged(self, loop: Any) -> None: ...
    def loop_paused(self, loop: Any) -> None: ...
    def task_timed_out(self, task: Any, error: NodeTimeoutError) -> None: ...
    def question_asked(self, run_id: Any) -> None: ...


def routing_functions(branch: BranchSpec, router: Any) -> dict[str, Any]:
    """The `func` and `afunc` of a writer that takes this branch by another router."""
    changed = branch._replace(path=router)
    return {"func": changed._route, "afunc": changed._aroute}


def thread_of(loop: Any) -> Thread | None:
    name = loop.config.get("configurable", {}).get("thread_id")
    if name is None:
        return None
    return Thread(
        id=str(name).encode(errors="replace").decode()[:200],
        kept=loop.checkpointer is not None,
        continued=loop._has_persisted_parent,
        rewound=loop._addressed,
        questions=len(loop._pending_interrupts()),
    )


def answers_held(loop: Any) -> dict[str, int]:
    """By task id, how many answers to `interrupt()` came with the checkpoint."""
    saved = [(task, value) for task, channel, value in loop.checkpoint_pending_writes if channel == RESUME]
    return {task: len(value) for task, value in saved if isinstance(value, list)}


def watchers_in(config: Any) -> list[LoopWatcher]:
    return _among(config.get("callbacks"))


def add_watcher(config: Any, watcher: Any) -> None:
    config["callbacks"] = merge_configs({"callbacks": config.get("callbacks")}, {"callbacks": [watcher]})["callbacks"]


def _watchers(loop: Any) -> list[LoopWatcher]:
    return _among(loop.manager)


def _among(callbacks: Any) -> list[LoopWatcher]:
    return [handler for handler in getattr(callbacks, "handlers", callbacks) or () if isinstance(handler, LoopWatcher)]


@functools.cache
def install() -> None:
    defaults, tick, after_tick = Pregel._defaults, PregelLoop.tick, PregelLoop.after_tick
    leave, timed = PregelLoop._suppress_interrupt, _retry._arun_with_timeout
    interrupt_id = types._interrupt_id

    def remembering_defaults(graph: Pregel, config: Any, **options: Any) -> Any:
        _graphs_by_nodes[id(graph.nodes)] = graph
        resolved = defaults(graph, config, **options)
        for listener in invocation_listeners.copy():
            listener(graph, config, sys._getframe(1).f_locals.get("context"))  # of the `stream` that called
        return resolved

    def watched_interrupt_id(*args: Any) -> str:
        """`interrupt()` asks for one just before it raises, which is all that shows if the node catches that."""
        callbacks = (var_child_runnable_config.get() or {}).get("callbacks")
        for watcher in _among(callbacks):
            watcher.question_asked(getattr(callbacks, "parent_run_id", None))
        return interrupt_id(*args)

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

    async def watched_timed(task: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return await timed(task, *args, **kwargs)
        except NodeTimeoutError as error:  # the callbacks are told only that the task was cancelled
            for watcher in _among(task.config.get("callbacks")):
                watcher.task_timed_out(task, error)
            raise

    wrappers: list[tuple[Any, str, Any]] = [
        (_retry, "_arun_with_timeout", watched_timed),
        (types, "_interrupt_id", watched_interrupt_id),
        (Pregel, "_defaults", remembering_defaults),
        (PregelLoop, "tick", watched_tick),
        (PregelLoop, "after_tick", watched_after_tick),
        (PregelLoop, "_suppress_interrupt", watched_leave),
    ]
    for owner, name, wrapper in wrappers:
        setattr(owner, name, functools.wraps(getattr(owner, name))(wrapper))
