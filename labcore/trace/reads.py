"""Fills `Task.reads` and `Task.reads_all`. A function can tell a probe from a plain dict, so it is done on request.

Only the node's own function and its routers are handed a probe. LangGraph, the recorder and other callbacks keep the
original, so nothing that they do counts. A task runs on its own copy of the node: the compiled graph is never touched.
"""

import functools
import inspect
from collections.abc import Callable
from typing import Any

from langchain_core.runnables import Runnable, RunnableLambda
from langgraph.constants import START
from langgraph.types import Command, Send

from labcore.trace.langgraph_private import BranchSpec, RunnableCallable, RunnableSeq, routing_functions
from labcore.trace.probes import Probe, probe
from labcore.trace.run import Task


def watch_reads(task: Any, record: Task) -> None:
    """Call it with LangGraph's own task, once it is planned and before it runs."""
    if task.name == START or type(task.proc) is not RunnableSeq:
        return
    if records := getattr(task.proc, "records", None):  # another recorder is watching already
        records.append(record)
        return
    records = [record]
    steps = task.proc.steps.copy()
    steps[0] = _watched(steps[0], records)
    for at in range(1, len(steps)):
        if type(steps[at]) is RunnableCallable:  # the other writers are of a subclass
            steps[at] = _with_watched_router(steps[at], records)
    object.__setattr__(task, "proc", _copy(task.proc, steps=steps, records=records))


def _copy(original: Any, **changes: Any) -> Any:
    twin = object.__new__(type(original))
    twin.__dict__ = original.__dict__ | changes
    return twin


def _with_watched_router(writer: Any, records: list[Task]) -> Any:
    branch = getattr(writer.func, "__self__", None)
    if not isinstance(branch, BranchSpec):
        return writer
    return _copy(writer, **routing_functions(branch, _watched(branch.path, records)))


def _watched(runnable: Any, records: list[Task]) -> Any:
    if RunnableCallable in type(runnable).__mro__:  # isinstance is slow on an abstract class
        if runnable.explode_args:  # a task of the functional API takes arguments, and no state
            return runnable
        func, afunc = runnable.func, runnable.afunc
        return _copy(runnable, func=func and _sync(func, records), afunc=afunc and _async(afunc, records))
    if type(runnable) is RunnableLambda:
        own = {name: vars(runnable)[name] for name in ("func", "afunc") if name in vars(runnable)}
        if not any(inspect.isgeneratorfunction(f) or inspect.isasyncgenfunction(f) for f in own.values()):
            wrap = {"func": _sync, "afunc": _async}
            # It reads its function's signature to know whether to pass the config.
            return _copy(runnable, **{name: functools.wraps(f)(wrap[name](f, records)) for name, f in own.items()})
    _credit(records, Probe(None))  # a subgraph or a chain is handed the whole state
    return runnable


def _sync(function: Callable[..., Any], records: list[Task]) -> Callable[..., Any]:
    def watched(state: Any, /, *args: Any, **kwargs: Any) -> Any:
        watcher = probe(state)
        try:
            return _released(function(watcher.handed, *args, **kwargs), watcher)
        finally:
            _credit(records, watcher)

    return watched


def _async(function: Callable[..., Any], records: list[Task]) -> Callable[..., Any]:
    async def watched(state: Any, /, *args: Any, **kwargs: Any) -> Any:
        watcher = probe(state)
        try:
            return _released(await function(watcher.handed, *args, **kwargs), watcher)
        finally:
            _credit(records, watcher)

    return watched


def _released(result: Any, watcher: Probe) -> Any:
    """To return the state is a write. To pass it on, in a Send or to a runnable, is to take it whole."""
    if result is watcher.handed:
        return watcher.original
    if type(result) not in (dict, str) and _passes_on(result, watcher.handed):
        watcher.note_whole()
    return result


def _passes_on(result: Any, state: Any) -> bool:
    if isinstance(result, list | tuple):
        return any(_passes_on(part, state) for part in result)
    if isinstance(result, Command):
        return _passes_on(result.goto, state)
    return result.arg is state if isinstance(result, Send) else isinstance(result, Runnable)


def _credit(records: list[Task], watcher: Probe) -> None:
    watcher.close()
    for record in records:
        if record.reads is None:
            record.reads = list(watcher.keys)
        elif new := [key for key in watcher.keys if key not in record.reads]:
            record.reads = record.reads + new
        if watcher.whole:
            record.reads_all = True
