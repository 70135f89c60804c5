"""Checks a Run that came from a file, so that no reader of it can loop, swell or index past an end."""

import math
from collections import Counter
from collections.abc import Iterable, Sized
from typing import Any, NamedTuple

from labcore.trace.run import Graph, Run, Step

# For a whole file. `work` counts the values that readers visit, and shared references can make it far exceed the file.
LIMITS = {
    "pool": 500_000,
    "entries": 600_000,
    "keys": 5_000,
    "steps": 20_000,
    "calls": 20_000,
    "tasks": 50_000,
    "items": 60_000,
    "graphs": 500,
    "nodes": 2_000,
    "edges": 4_000,
    "findings": 1_000,
    "work": 4_000_000,
    "characters": 400_000_000,
}
# For any one thing.
MOST = {"depth": 60, "nesting": 20, "name": 1_000, "shape": 600, "series": 1_000, "drawn": 50_000, "text": 40_000_000}
_LIST_ITEMS_DRAWN, _FIELDS_DRAWN = 6, 30  # as many as the browser shows before a reader asks for more


class Damaged(ValueError):
    """Its argument is the place, such as `steps[3]`."""


class Excessive(ValueError):
    """Its arguments are the name of a limit and its value."""


class Size(NamedTuple):
    values: int
    characters: int
    drawn: int
    depth: int


class Inspector:
    """One for a file, so that its runs share the limits."""

    def __init__(self) -> None:
        self._spent: Counter[str] = Counter()
        self._sizes: list[Size] = []

    def count_entries(self, data: Any) -> None:
        """For the raw JSON, since a list of millions of wrong entries takes long to validate."""
        if isinstance(data, list):
            self._spend("entries", len(data))
        for part in data.values() if isinstance(data, dict) else data:
            if isinstance(part, dict | list):
                self.count_entries(part)

    def check(self, run: Run) -> None:
        for part in ("pool", "steps", "calls", "graphs", "findings"):
            self._spend(part, len(getattr(run, part)))
        self._check_pool(run)
        for at, graph in enumerate(run.graphs):
            self._check_graph(run, at, graph)
        self._check_invocations(run)
        for at, step in enumerate(run.steps):
            self._check_step(run, at, step)
        self._check_calls(run)
        for at, finding in enumerate(run.findings):
            _within([finding.step], run.steps, f"findings[{at}]")
        tasks = [task for step in run.steps for task in step.tasks]
        keys = {key for task in tasks for key in (*(task.reads or ()), *(write.key for write in task.writes))}
        self._spend("keys", len(keys.union(*(run.values.fields(task.input) for task in tasks if task.sent))))
        series = {(*step.scope, task.node) for step in run.steps for task in step.tasks}
        _at_most("series", len(series) + len(run.peaks()))

    def _spend(self, limit: str, amount: int) -> None:
        self._spent[limit] += amount
        if self._spent[limit] > LIMITS[limit]:
            raise Excessive(limit, LIMITS[limit])

    def _total(self, refs: Iterable[int | None], field: str) -> int:
        return sum(getattr(self._sizes[ref], field) for ref in refs if ref is not None)

    def _check_pool(self, run: Run) -> None:
        self._sizes = []
        for at, note in run.pool_notes.items():
            _within([at], run.pool, "pool_notes")
            _names([note.get("type")])
            self._spend("characters", sum(map(len, note.get("keys", {}).values())))
            _need("extra" not in note or run.values.kind(at) == "message", f"pool_notes[{at}]")
        for at, entry in enumerate(run.pool):
            if isinstance(entry, dict):
                self._sizes.append(self._measure(run, at, entry))
            else:
                _need(not isinstance(entry, list) and _finite(entry), f"pool[{at}]")
                self._sizes.append(Size(1, len(entry) if isinstance(entry, str) else 8, 1, 0))

    def _measure(self, run: Run, at: int, entry: dict[str, Any]) -> Size:
        """The size of a list, a dict or a message, were it written out."""
        own = _references(entry, run, at)
        self._spend("work", 4 * len(own))
        _within(own, at, f"pool[{at}]", optional=False)  # only backwards, which rules out cycles
        start, skipped, drawn = Size(1, 0, 1, 0), [], own
        if "items" in entry:
            self._spend("work", len(run.values.items(at)) // 2)
            drawn = run.values.items(at)[-_LIST_ITEMS_DRAWN:]
            if "base" in entry:
                start, skipped = self._sizes[entry["base"]], run.values.items(entry["base"])[: entry.get("skip", 0)]
                self._spend("work", len(skipped))
        elif "fields" in entry:
            start, drawn = Size(1, sum(map(len, entry["fields"])), 1, 0), own[:_FIELDS_DRAWN]
        else:
            start = Size(1, len(str(entry)), 1, 0)
        size = Size(
            values=start.values + self._total(own, "values") - self._total(skipped, "values"),
            characters=start.characters + self._total(own, "characters") - self._total(skipped, "characters"),
            drawn=1 + self._total(drawn, "drawn"),
            depth=max([start.depth, *(1 + self._sizes[ref].depth for ref in own)]),
        )
        _at_most("depth", size.depth)
        _at_most("drawn", size.drawn)
        _at_most("text", size.characters + 40 * size.values)
        if "message" in entry:  # each one is written out once
            self._spend("work", size.values)
            self._spend("characters", size.characters)
        return size

    def _check_graph(self, run: Run, at: int, graph: Graph) -> None:
        where, names = f"graphs[{at}]", [node.name for node in graph.nodes]
        self._spend("nodes", len(names))
        self._spend("edges", len(graph.edges))
        _at_most("shape", max(len(names), len(graph.edges), len(graph.reducers)))
        _at_most("nesting", len(graph.scope))
        _names([graph.name, *names, *graph.scope, *graph.reducers, *graph.reducers.values()])
        _need(len({*names, "__start__", "__end__"}) == len(names) + 2, where)
        _within([graph.parent], at, where, optional=at == 0)
        outer = None if graph.parent is None else run.graphs[graph.parent].scope
        _need(not graph.scope if outer is None else bool(graph.scope) and graph.scope[:-1] == outer, where)

    def _check_invocations(self, run: Run) -> None:
        for at, invocation in enumerate(run.invocations):
            where, states = f"invocations[{at}]", [invocation.input, invocation.saved, invocation.state]
            _within([invocation.graph], run.graphs, where)
            _within([*states, invocation.output], run.pool, where)
            if at == 0 or invocation.parent is None:  # a thread has several turns
                _need(invocation.parent is None and invocation.graph == 0, where)
                continue
            caller = _step_of(run, invocation.parent, invocation.task, where)
            _within([caller.invocation], at, where)
            _need(run.graphs[invocation.graph].parent == run.invocations[caller.invocation].graph, where)

    def _check_step(self, run: Run, at: int, step: Step) -> None:
        where = f"steps[{at}]"
        _within([step.invocation], run.invocations, where)
        _within([run.invocations[step.invocation].parent], at, where)
        graph, keys = run.graph_of(step), [change.key for change in step.changes]
        _need(step.scope == graph.scope and step.nodes == [task.node for task in step.tasks], where)
        _need(len(set(keys)) == len(keys) and graph.reducers.keys() >= set(keys), where)
        _need(all(map(_finite, (step.step, step.start, step.end))), where)
        _names(step.nodes)
        for position, task in enumerate(step.tasks):
            _within([task.parent], position, where, optional=task.kind == "node")
        written = [write.value for task in step.tasks for write in task.writes]
        items = [ref for change in step.changes for ref in (*change.added, *change.evicted, *change.dropped)]
        shown = [*written, *items, *(ref for change in step.changes for ref in (change.before, change.after))]
        returned = [task.returned for task in step.tasks]
        _within([step.before, step.after, *shown, *returned, *(task.input for task in step.tasks)], run.pool, where)
        added = sum(len(change.added) for change in step.changes)
        self._spend("tasks", len(step.tasks))
        self._spend("items", added)
        self._spend("characters", added * sum(map(len, set(step.nodes))))
        self._spend("work", self._total(written, "values") + len(keys) * (len(step.tasks) + len(written)))
        self._spend("work", len(step.tasks) * len(run.values.fields(step.before)) + len(run.values.fields(step.after)))
        self._spend("work", sum(1 + len(run.values.fields(task.input)) for task in step.tasks))
        _at_most("drawn", self._total([*shown, *returned[:40]], "drawn") // 4)

    def _check_calls(self, run: Run) -> None:
        for at, call in enumerate(run.calls):
            where = f"calls[{at}]"
            _step_of(run, call.step, call.task, where)
            _within([call.window, call.tools, call.reply], run.pool, where)
            _names([call.agent, call.tool])
            figures = (
                call.context_tokens,
                call.output_tokens,
                call.tool_tokens,
                call.sent_tokens or 0,
                call.start,
                call.end,
            )
            _need(all(0 <= figure < 1e12 for figure in figures), where)
            messages = [*run.values.items(call.window), *([] if call.reply is None else [call.reply])]
            self._spend("work", (len(messages) + len(run.values.items(call.tools))) // 2)
            self._spend("work", self._total([call.reply], "values"))
            _need(all(run.values.kind(ref) == "message" for ref in messages), where)
            _at_most("drawn", self._total(messages, "drawn"))


def _references(entry: dict[str, Any], run: Run, at: int) -> list[Any]:
    where = f"pool[{at}]"
    if entry.keys() <= {"items", "base", "skip"} and isinstance(entry.get("items"), list):
        _need(_count(entry.get("skip", 0)), where)
        if "base" in entry:
            _within([entry["base"]], at, where, optional=False)
            _need(run.values.kind(entry["base"]) == "list", where)
        return entry["items"]
    if entry.keys() <= {"fields", "class"} and isinstance(entry.get("fields"), dict):
        _need(isinstance(entry.get("class", ""), str), where)
        return list(entry["fields"].values())
    _need(entry.keys() == {"message", "tokens"} and isinstance(entry["message"], dict), where)
    message = entry["message"]
    calls = message.get("tool_calls", [])
    _need(_count(entry["tokens"]) and isinstance(message.get("type"), str) and isinstance(calls, list), where)
    _need(all(isinstance(call, dict) and call.keys() == {"name", "args", "id"} for call in calls), where)
    labels = [value for key, value in message.items() if key not in ("content", "tool_calls")]
    labels += [call[key] for call in calls for key in ("name", "id")]
    _need(all(isinstance(label, str | None) for label in labels), where)
    _names(labels)
    extra = run.values.extra(at)
    return [message.get("content"), *(call["args"] for call in calls), *([] if extra is None else [extra])]


def _step_of(run: Run, step: int | None, task: int | None, where: str) -> Step:
    _within([step], run.steps, where, optional=False)
    _within([task], run.steps[step or 0].tasks, where, optional=False)
    return run.steps[step or 0]


def _within(indexes: Iterable[Any], items: Sized | int, where: str, *, optional: bool = True) -> None:
    count = items if isinstance(items, int) else len(items)
    _need(all((optional and at is None) or (type(at) is int and 0 <= at < count) for at in indexes), where)


def _need(holds: bool, where: str) -> None:
    if not holds:
        raise Damaged(where)


def _at_most(limit: str, amount: int) -> None:
    if amount > MOST[limit]:
        raise Excessive(limit, MOST[limit])


def _names(names: Iterable[str | None]) -> None:
    _at_most("name", max((len(name or "") for name in names), default=0))


def _count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 10**12


def _finite(value: Any) -> bool:
    return not isinstance(value, float) or math.isfinite(value)
