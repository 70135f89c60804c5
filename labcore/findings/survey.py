"""The indexes and small readings that several rules share, built once a Run."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from labcore.trace.run import Finding, Graph, Invocation, Run, Step, Task
from labcore.trace.values import Message, Ref

START, END = "__start__", "__end__"
PARENT = "__parent__"
_ROLES = {
    "user": "human",
    "assistant": "ai",
    "developer": "system",
    **{role: role for role in ("human", "ai", "system", "tool")},
}


@dataclass(frozen=True)
class Visit:
    """A task, with its place in the Run."""

    index: int  # in Run.steps
    position: int  # in the step's tasks
    step: Step
    task: Task
    graph: Graph

    @property
    def node(self) -> str:
        return self.task.node

    @property
    def agent(self) -> str:
        """The name that a reader knows: inside a prebuilt agent, the agent's rather than the node's."""
        return self.step.scope[-1] if self.step.scope and self.node in ("agent", "model", "tools") else self.node


class Survey:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.values = run.values
        self._at = {
            (index, position): Visit(index, position, step, task, run.graph_of(step))
            for index, step in enumerate(run.steps)
            for position, task in enumerate(step.tasks)
        }
        # A `@task` has arguments and a result, and no state or update: what it does counts for the node that called.
        self.by_step = [
            [self._at[index, position] for position, task in enumerate(step.tasks) if task.kind != "call"]
            for index, step in enumerate(run.steps)
        ]
        self.visits = [visit for visits in self.by_step for visit in visits]
        self.steps_of: list[list[int]] = [[] for _ in run.invocations]
        for index, step in enumerate(run.steps):
            self.steps_of[step.invocation].append(index)
        self._called: dict[tuple[int, int], list[int]] = defaultdict(list)
        for index, invocation in enumerate(run.invocations):
            if caller := self._caller_of(invocation):
                self._called[caller.index, caller.position].append(index)

    def subgraphs(self, visit: Visit) -> list[Invocation]:
        return [self.run.invocations[index] for index in self._called.get((visit.index, visit.position), ())]

    def inside(self, visit: Visit) -> Iterator[Visit]:
        """Every task of the subgraphs that this one called, at any depth."""
        for invocation in self._called.get((visit.index, visit.position), ()):
            for index in self.steps_of[invocation]:
                for inner in self.by_step[index]:
                    yield inner
                    yield from self.inside(inner)

    def caller(self, step: Step) -> Visit | None:
        return self._caller_of(self.run.invocations[step.invocation])

    def _caller_of(self, invocation: Invocation) -> Visit | None:
        if invocation.parent is None or invocation.task is None:
            return None
        return self._at[invocation.parent, self.run.steps[invocation.parent].node_at(invocation.task)]

    def failures(self) -> Iterator[Visit]:
        """The tasks in which the run's error began, without the callers that it passed through."""
        for visit in (visit for visit in self.visits if self.run.error and visit.task.error):
            handled = any(task.kind == "handler" and task.parent == visit.position for task in visit.step.tasks)
            error = None if handled else visit.task.error
            if error and self.run.error and error.type == self.run.error.type:  # noqa: SIM102
                if not any(inner.task.error == error for inner in self.inside(visit)):
                    yield visit

    def returned(self, task: Task) -> list[Ref]:
        """What a node gave back, as a list: it may return several updates or commands."""
        if task.returned is None:
            return []
        return self.values.items(task.returned) or [task.returned]

    def commands(self, task: Task) -> list[dict[str, Ref]]:
        return [self.values.fields(ref) for ref in self.returned(task) if self.values.class_name(ref) == "Command"]

    def destinations(self, task: Task) -> list[str]:
        """The nodes that the task's commands name in `goto`."""
        gotos = [command["goto"] for command in self.commands(task)]
        targets = [target for goto in gotos for target in self.values.items(goto) or [goto]]
        names = [self.values.plain(self.values.fields(target).get("node", target)) for target in targets]
        return [name for name in names if name and isinstance(name, str)]

    def left_by_parent_command(self, visit: Visit) -> bool:
        """Whether the task's result is a command that a subgraph sent up. LangGraph then fills in its `graph`."""
        return any(self.values.plain(command["graph"]) not in (None, PARENT) for command in self.commands(visit.task))

    def histories(self, state: Ref | None) -> Iterator[list[Message]]:
        """Each list of messages in a state, whatever its key."""
        for ref in self.values.fields(state).values():
            if messages := self.values.messages(ref):
                yield messages

    def spoken(self, ref: Ref) -> tuple[str, str] | None:
        """A message's role and text, also where it is still a tuple or a dict that no reducer has converted."""
        values = self.values
        if values.kind(ref) == "message":
            return values.message(ref).type, values.message(ref).text
        fields = values.fields(ref)
        parts = [fields["role"], fields["content"]] if fields.keys() >= {"role", "content"} else values.items(ref)
        role = (
            _ROLES.get(str(values.plain(parts[0]))) if len(parts) == 2 and values.kind(parts[0]) == "scalar" else None
        )
        return (role, str(values.plain(parts[1]))) if role else None

    def said(self, ref: Ref | None) -> list[tuple[str, str]]:
        """The same for each message of a list, or for one by itself."""
        if ref is None:
            return []
        alone = self.spoken(ref)
        return [alone] if alone else list(filter(None, map(self.spoken, self.values.items(ref))))

    def is_empty(self, ref: Ref | None) -> bool:
        if ref is None or self.values.kind(ref) == "scalar":
            return not self.values.plain(ref)
        return self.values.kind(ref) != "message" and not (self.values.items(ref) or self.values.fields(ref))


def found(
    code: str, step: int | None, nodes: Iterable[str], key: str | None = None, *, maybe: bool = False, **details: Any
) -> Finding:
    """`variant`, among the details, picks other words for the cause and the fix."""
    details = {name: value for name, value in details.items() if value is not None}
    return Finding(code=code, step=step, nodes=unique(nodes), key=key, details=details, maybe_intended=maybe)


def unique(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def words(name: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def has_stem(name: str, stems: str) -> bool:
    """Whether a word of the name starts with one of the space-separated stems."""
    return any(word.startswith(tuple(stems.split())) for word in words(name))
