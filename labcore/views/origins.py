"""Where the items of a run's accumulated lists came from, and what crossed into and out of its subgraphs."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from labcore.trace.run import Run, Step
from labcore.trace.values import Ref
from labcore.views.provenance import added_by


@dataclass(frozen=True)
class Origin:
    item: Ref
    node: str | None = None
    step: int | None = None  # LangGraph's number
    outside: Literal["input", "thread", "edit"] = "input"  # where it came from, when no node wrote it


@dataclass(frozen=True)
class Accumulated:
    scope: list[str]
    key: str
    origins: list[Origin]


@dataclass(frozen=True)
class Boundary:
    scope: list[str]
    mapped_in: dict[str, Ref]
    kept_out: list[str]  # keys of the parent that the subgraph was not given
    mapped_out: dict[str, Ref]  # what the calling node wrote to the parent
    came_from: dict[str, str]  # for a key of `mapped_out`, the subgraph's key that held the same value
    kept_in: list[str]  # keys that the subgraph wrote, whose values the parent did not take


def accumulated_lists(run: Run) -> list[Accumulated]:
    """Each list that has a reducer, as it stood when its graph ended."""
    lists = []
    for steps in _steps_by_invocation(run).values():
        graph, last = run.graph_of(steps[0]), steps[-1]
        for key, ref in run.values.fields(last.before if last.after is None else last.after).items():
            if graph.reducers.get(key) and (items := run.values.items(ref)):
                lists.append(Accumulated(graph.scope, key, _origins(run, steps, key, items)))
    return lists


def _origins(run: Run, steps: list[Step], key: str, items: list[Ref]) -> list[Origin]:
    def held(state: Ref | None) -> list[Ref]:
        return run.values.items(run.values.fields(state).get(key))

    written: dict[Ref, list[Origin]] = defaultdict(list)
    invocation = run.invocations[steps[0].invocation]
    for item in held(invocation.saved):
        written[item].append(Origin(item, outside="thread"))
    for left, step in zip([invocation.state, *(step.after for step in steps)], steps, strict=False):
        for item in set(held(step.before)) - set(held(left)) if step.before != left else ():
            written[item].append(Origin(item, outside="edit"))
        for change in (change for change in step.changes if change.key == key):
            for item, node in zip(change.added, added_by(step, change, run.values), strict=True):
                written[item].append(Origin(item, node, step.step))
    # Equal items are matched from the newest back, since reducers evict the oldest.
    return [written[item].pop() if written[item] else Origin(item) for item in reversed(items)][::-1]


def boundaries(run: Run) -> list[Boundary]:
    fields, steps, found = run.values.fields, _steps_by_invocation(run), []
    for index, invocation in enumerate(run.invocations):
        if invocation.parent is None or invocation.task is None:
            continue
        caller, given = run.steps[invocation.parent], fields(invocation.input)
        taken = {write.key: write.value for write in caller.tasks[invocation.task].writes}
        made = {change.key: change.after for step in steps.get(index, ()) for change in step.changes}
        holder = {ref: key for key, ref in made.items()}
        found.append(
            Boundary(
                scope=run.graphs[invocation.graph].scope,
                mapped_in=given,
                kept_out=[
                    key for key, ref in fields(caller.before).items() if key not in given and ref not in given.values()
                ],
                mapped_out=taken,
                came_from={key: holder[ref] for key, ref in taken.items() if ref in holder},
                kept_in=[key for key, ref in made.items() if ref not in taken.values()],
            )
        )
    return found


def _steps_by_invocation(run: Run) -> dict[int, list[Step]]:
    steps: dict[int, list[Step]] = defaultdict(list)
    for step in run.steps:
        steps[step.invocation].append(step)
    return dict(steps)
