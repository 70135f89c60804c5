"""What the recorder holds while a graph runs: a tree, whose references point into its Snapshots."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from labcore.trace.run import Call, Failure, Task, Thread
from labcore.trace.values import Ref


@dataclass(eq=False)
class TaskDraft:
    record: Task
    live: Any  # LangGraph's own task, until its writes are taken
    place: tuple[Any, ...]  # its step's tasks are sorted by this
    parent: TaskDraft | None = None
    attempt: Any = None  # the callback run of its latest attempt; None until it starts
    invocations: list[InvocationDraft] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)


@dataclass(eq=False)
class StepDraft:
    number: int
    before: Ref
    tasks: list[TaskDraft]
    start: float
    end: float | None = None
    after: Ref | None = None
    error: Failure | None = None


@dataclass(eq=False)
class InvocationDraft:
    graph: Any
    input: Ref
    saved: Ref
    state: Ref
    output: Ref | None = None
    steps: list[StepDraft] = field(default_factory=list)
    variable: str | None = None  # what the user's code calls a graph that has no name
    tool: str | None = None
    thread: Thread | None = None
    paused: bool = False
    answers_held: dict[str, int] = field(default_factory=dict)  # by task id, from earlier resumes
