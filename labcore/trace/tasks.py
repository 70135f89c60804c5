"""Follows the tasks of one superstep: its nodes, and the error handlers and `@task` calls that join them."""

import asyncio
from collections.abc import Callable
from typing import Any

from langgraph.errors import GraphDrained, GraphInterrupt, ParentCommand
from langgraph.types import Send

from labcore.trace.drafts import InvocationDraft, TaskDraft
from labcore.trace.langgraph_private import ERROR, PUSH, RESUME, RETURN
from labcore.trace.objects import as_written, encodable
from labcore.trace.reads import watch_reads
from labcore.trace.run import Failure, Task, Write
from labcore.trace.shape import as_keys
from labcore.trace.snapshots import Snapshots

_BRANCH = "branch:to:"
_HANDLER = "node_error_handler"


class Stopped(Exception):
    """Ends a run whose recorder was told to stop."""


_CUT_SHORT = (Stopped, GraphDrained, asyncio.CancelledError, GeneratorExit)  # none is a fault of the task that it ends


def failure_of(error: BaseException) -> Failure:
    return Failure(type=type(error).__name__, message=encodable(as_written(error, str)))


class OpenStep:
    def __init__(self, loop: Any, invocation: InvocationDraft, snapshots: Snapshots, *, reads: bool) -> None:
        self.draft, self._answers_held = invocation.steps[-1], invocation.answers_held
        self._loop, self._keys = loop, as_keys(invocation.graph.stream_channels_asis)
        self._snapshots, self._reads = snapshots, reads
        self._by_id: dict[str, TaskDraft] = {}
        self._by_path: dict[tuple[Any, ...], TaskDraft] = {}
        self._take_new()

    def task(self, task_id: str) -> TaskDraft | None:
        if task_id not in self._by_id and task_id in self._loop.tasks:
            self._add(self._loop.tasks[task_id])
        return self._by_id.get(task_id)

    def _take_new(self) -> None:
        for task_id in list(self._loop.tasks):
            self.task(task_id)

    def _add(self, live: Any) -> None:
        record = Task(node=live.name, input=0, triggers=[str(trigger) for trigger in live.triggers])
        # In LangGraph's order of merging: edges by node name, then Sends in turn. A task's own come right after it.
        path, parent, place = live.path, None, live.path[:2]
        if path[-2:] == (_HANDLER, False):
            record.kind, parent = "handler", self._at(path[:-2])
            record.sent, place = parent.record.sent, (*parent.place, (1, 0))
        elif isinstance(path[1], tuple):
            record.kind, parent = "call", self._at(path[1])
            place = (*parent.place, (0, path[2]))
        else:
            record.sent = path[0] == PUSH
        # A call or a handler that joins the step is first seen when it has begun, too late to be handed a probe.
        if self._reads and parent is None:
            watch_reads(live, record)
        task = self._by_id[live.id] = self._by_path[path] = TaskDraft(record, live, place, parent)
        self.draft.tasks.append(task)

    def _at(self, path: tuple[Any, ...]) -> TaskDraft:
        """The path of a handler leaves out the flag that ends the path of a call."""
        if path not in self._by_path:
            live = next(live for live in list(self._loop.tasks.values()) if live.path in (path, (*path, True)))
            self.task(live.id)
            path = live.path
        return self._by_path[path]

    def freeze_waiting(self) -> None:
        """A task's input is frozen when it begins. Until then, this is what it would be handed."""
        for task in self.draft.tasks:
            if task.attempt is None and task.live is not None:
                task.record.input = self._snapshots.freeze(_input_of(task))

    def begin(self, task: TaskDraft, attempt: Any) -> None:
        record = task.record
        if task.attempt is None:
            record.input = self._snapshots.freeze(_input_of(task))
        elif record.error is not None:
            record.retries = [*record.retries, record.error]
        task.attempt, record.status, record.error, record.asked = attempt, "running", None, False

    def take_writes(self, *, merging: bool) -> None:
        self._take_new()
        self.freeze_waiting()
        for task_id, task in self._by_id.items():
            if task.live is not None:
                self._finish(task, self._loop.tasks.get(task_id, task.live), merging)

    def _finish(self, task: TaskDraft, live: Any, merging: bool) -> None:
        record, freeze = task.record, self._snapshots.freeze
        if task.attempt is None and any(channel not in (ERROR, RESUME) for channel, _ in live.writes):
            record.reused = "checkpoint" if live.id in self._loop._reapplied_task_ids else "cache"
            record.status = "done"
        for channel, value in list(live.writes):
            if channel in self._keys:
                record.writes.append(Write(key=channel, value=freeze(value)))
            elif isinstance(value, Send):
                record.next.append(value.node)
            elif channel.startswith(_BRANCH):
                record.next.append(channel.removeprefix(_BRANCH))
            elif channel == RESUME and task.attempt is not None:
                record.answer = "new" if len(value) > self._answers_held.get(live.id, 0) else "old"
            elif channel == RETURN and task.attempt is None:
                record.returned = freeze(value)
            elif channel == ERROR and not isinstance(value, _CUT_SHORT):
                record.status, record.error = "failed", _saved_failure(value)
                record.reused = None if isinstance(value, BaseException) else "checkpoint"
        if merging and record.status != "failed" and record.kind != "call":
            record.status = "done"
        task.live = None


def _saved_failure(error: Any) -> Failure:
    """A checkpointer keeps an error as its repr."""
    if isinstance(error, BaseException):
        return failure_of(error)
    return Failure(type=str(error).partition("(")[0], message=str(error))


def _input_of(task: TaskDraft) -> Any:
    if task.record.kind != "call":
        return task.live.input
    by_name: Callable[[Any], Any] = task.live.proc.trace_inputs
    try:
        return by_name(task.live.input)
    except TypeError:  # the arguments do not fit, and the call fails
        return dict(zip(("args", "kwargs"), task.live.input, strict=True))


def end_attempt(task: TaskDraft, outcome: Any, snapshots: Snapshots, *, raised: bool) -> None:
    if task.live is None:
        return
    record = task.record
    record.mutated = snapshots.changed_keys(record.input, snapshots.freeze(_input_of(task)))
    if not raised:
        record.status, record.returned = "done", snapshots.freeze(outcome)
    elif isinstance(outcome, ParentCommand):
        record.status, record.returned = "parent_command", snapshots.freeze(outcome.args[0])
    elif isinstance(outcome, GraphInterrupt):
        record.status, record.returned = "interrupted", snapshots.freeze(outcome.args[0] if outcome.args else ())
    elif not isinstance(outcome, _CUT_SHORT):
        record.status, record.error = "failed", failure_of(outcome)
