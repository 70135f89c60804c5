"""Tells which of a script's Runs belong to one thread, and joins them into one Run with several turns."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from labcore.trace.caching import model_cache
from labcore.trace.run import Finding, Graph, Invocation, Run, Thread
from labcore.trace.values import Note, Ref

AnyRun = TypeVar("AnyRun", bound=Run)


def thread_of(run: Run) -> Thread | None:
    return run.invocations[0].thread if run.invocations else None


def brings_input(run: Run, invocation: Invocation) -> bool:
    """False for `None` and for a `Command`, which go on from a checkpoint."""
    given = invocation.input
    return run.values.class_name(given) != "Command" and (
        run.values.kind(given) != "scalar" or run.pool[given] is not None
    )


def shape_of(run: Run) -> tuple[str, ...]:
    """The same for two runs of one graph. An entrypoint's tasks are left out, since they show only by running."""
    top = run.graphs[0]
    return top.name, *top.reducers, *(node.name for node in top.nodes[: None if top.input_keys else 1])


def threads_of(runs: Sequence[Run]) -> list[list[int]]:
    """The indexes of each thread's runs. A run that continues no checkpoint starts a list of its own."""
    groups: list[list[int]] = []
    latest: dict[tuple[str, ...], list[int]] = {}
    for index, run in enumerate(runs):
        thread = thread_of(run)
        key = (thread.id, *shape_of(run)) if thread and thread.kept else None
        if thread and thread.continued and key in latest:
            latest[key].append(index)
            continue
        groups.append([index])
        if key:
            latest[key] = groups[-1]
    return groups


def timelines(runs: list[AnyRun]) -> list[AnyRun]:
    return [join([runs[index] for index in group]) for group in threads_of(runs)]


def join(runs: list[AnyRun]) -> AnyRun:
    """Its status, error and final state are the last run's."""
    if len(runs) == 1:
        return runs[0]
    last = runs[-1]
    kept = {name: getattr(last, name) for name in ("language", "status", "error", "final_state", "settings", "source")}
    joined = type(last)(model=next((run.model for run in runs if run.model), None), **kept)
    entries: dict[str, Ref] = {}
    for run in runs:
        _append(joined, run, _merge_pool(joined, run, entries))
    model_cache(joined)
    return joined


def _merge_pool(joined: Run, run: Run, entries: dict[str, Ref]) -> list[Ref]:
    """Equal values keep sharing one reference, by which a later turn's message is known for an earlier one."""
    refs: list[Ref] = []
    for at, entry in enumerate(run.pool):
        note = Note(**run.pool_notes.get(at, {}))
        if "extra" in note:
            note["extra"] = refs[note["extra"]]
        entry = _moved(entry, refs)
        whole = [refs[item] for item in run.values.items(at)] if run.values.kind(at) == "list" else entry
        refs.append(entries.setdefault(json.dumps([whole, note]), len(joined.pool)))
        if refs[-1] == len(joined.pool):
            joined.pool.append(entry)
            joined.pool_notes |= {refs[-1]: note} if note else {}
    return refs


def _moved(entry: Any, refs: list[Ref]) -> Any:
    if not isinstance(entry, dict):
        return entry
    if "items" in entry:
        base = {"base": refs[entry["base"]]} if "base" in entry else {}
        return {**entry, **base, "items": [refs[item] for item in entry["items"]]}
    if "fields" in entry:
        return {**entry, "fields": {key: refs[ref] for key, ref in entry["fields"].items()}}
    message = {**entry["message"], "content": refs[entry["message"]["content"]]}
    if "tool_calls" in message:
        message["tool_calls"] = [{**call, "args": refs[call["args"]]} for call in message["tool_calls"]]
    return {**entry, "message": message}


def _append(joined: Run, run: Run, refs: list[Ref]) -> None:
    steps, invocations, began = len(joined.steps), len(joined.invocations), joined.seconds

    def moved(part: Any, ref_fields: str, shifts: dict[str, float] | None = None, **others: Any) -> Any:
        for name in ref_fields.split():
            ref = getattr(part, name)
            others[name] = [refs[each] for each in ref] if isinstance(ref, list) else ref if ref is None else refs[ref]
        others |= {
            name: getattr(part, name) + by for name, by in (shifts or {}).items() if getattr(part, name) is not None
        }
        return part.model_copy(update=others)

    graphs: list[int] = []
    for graph in run.graphs:
        graphs.append(_merge_graph(joined, graph, None if graph.parent is None else graphs[graph.parent]))
    for each in run.invocations:
        joined.invocations.append(moved(each, "input saved state output", {"parent": steps}, graph=graphs[each.graph]))
    times = {"start": began, "end": began}
    for step in run.steps:
        tasks = [moved(task, "input returned", writes=[moved(w, "value") for w in task.writes]) for task in step.tasks]
        changes = [moved(change, "before after added evicted dropped") for change in step.changes]
        joined.steps.append(
            moved(step, "before after", {"invocation": invocations, **times}, tasks=tasks, changes=changes)
        )
    joined.calls += [moved(call, "window tools reply", {"step": steps, **times}) for call in run.calls]
    told = {_fault(finding) for finding in joined.findings}  # one that every turn repeats is told where it first shows
    joined.findings += [moved(finding, "", {"step": steps}) for finding in run.findings if _fault(finding) not in told]
    joined.seconds += run.seconds


def _fault(finding: Finding) -> tuple[Any, ...]:
    return finding.code, finding.details.get("variant"), finding.key, *finding.nodes


def _merge_graph(joined: Run, graph: Graph, parent: int | None) -> int:
    for index, known in enumerate(joined.graphs):
        if (known.parent, known.scope, known.name, known.reducers) == (parent, graph.scope, graph.name, graph.reducers):
            names = {node.name for node in known.nodes}
            known.nodes += [node for node in graph.nodes if node.name not in names]
            known.edges += [edge for edge in graph.edges if edge not in known.edges]
            return index
    joined.graphs.append(graph.model_copy(update={"parent": parent}, deep=True))
    return len(joined.graphs) - 1
