"""Checks a Run that came from a script's process, so that no reader of it can loop, overflow or index past an end."""

from collections.abc import Iterable, Sized
from typing import Any

from labcore.trace.run import Run

MAX_DEPTH = 100
MAX_VALUE_SIZE = 50_000_000  # of one value written out: shared references could make a tiny pool enormous
MAX_LIST_ITEMS = 20_000_000  # of all lists together, once each has its base's items
_ENTRY_SIZE = 16


def vetted_run(data: dict[str, Any]) -> Run:
    """Raises ValueError unless the Run is whole. What the lab itself works out is not taken from the data."""
    own: dict[str, Any] = {"findings": [], "metrics": {}, "evidence": {}, "settings": {}, "experiment": None}
    run = Run.model_validate({**data, **own})
    try:
        if type(window := data.get("settings", {}).get("window")) is int and window > 0:
            run.settings = {"window": window}
        _check_pool(run)
        _check_links(run)
    except (LookupError, TypeError, AttributeError) as error:
        raise ValueError("a malformed Run") from error
    return run


def _within(indexes: Iterable[int | None], items: Sized | int) -> None:
    count = items if isinstance(items, int) else len(items)
    if not all(index is None or (type(index) is int and 0 <= index < count) for index in indexes):
        raise ValueError("a reference to nothing")


def _check_pool(run: Run) -> None:
    _within(run.pool_notes, run.pool)
    sizes: list[int] = []
    depths: list[int] = []
    lists: dict[int, list[int]] = {}
    items = 0
    for at, entry in enumerate(run.pool):
        if isinstance(entry, list):
            raise ValueError("a bare list")
        parts = _parts(entry) if isinstance(entry, dict) else []
        if (extra := run.values.extra(at)) is not None:
            if run.values.kind(at) != "message":
                raise ValueError("a misplaced note")
            parts.append(extra)
        _within(parts, at)
        if isinstance(entry, dict) and "items" in entry:
            inherited = lists[entry["base"]][entry.get("skip", 0) :] if "base" in entry else []
            parts = lists[at] = inherited + entry["items"]
            items += len(parts)
        own = sum(map(len, entry.get("fields", ()))) if isinstance(entry, dict) else len(str(entry))
        sizes.append(_ENTRY_SIZE + own + sum(map(sizes.__getitem__, parts)))
        depths.append(1 + max(map(depths.__getitem__, parts), default=0))
        if sizes[-1] > MAX_VALUE_SIZE or depths[-1] > MAX_DEPTH or items > MAX_LIST_ITEMS:
            raise ValueError("a value too large")


def _parts(entry: dict[str, Any]) -> list[int]:
    if "items" in entry:
        return list(entry["items"])
    if "fields" in entry:
        return list(entry["fields"].values())
    message = entry["message"]
    calls = message.get("tool_calls", [])
    labels = [message.get(label) for label in ("name", "id", "tool_call_id")]
    labels += [call[label] for call in calls for label in ("name", "id")]
    if not isinstance(entry["tokens"], int) or not isinstance(message["type"], str):
        raise ValueError("a malformed message")
    if not all(isinstance(label, str | None) for label in labels):
        raise ValueError("a malformed label")
    return [message["content"], *(call["args"] for call in calls)]


def _check_links(run: Run) -> None:
    refs: list[int | None] = []
    for at, graph in enumerate(run.graphs):
        _within([graph.parent], at)
    for invocation in run.invocations:
        _within([invocation.graph], run.graphs)
        _check_task(run, invocation.parent, invocation.task)
        refs += (invocation.input, invocation.saved, invocation.state, invocation.output)
    for at, step in enumerate(run.steps):
        _within([step.invocation], run.invocations)
        _within([run.invocations[step.invocation].parent], at)
        refs += (step.before, step.after)
        for position, task in enumerate(step.tasks):
            _within([task.parent], position)
            refs += (task.input, task.returned, *(write.value for write in task.writes))
        for change in step.changes:
            refs += (change.before, change.after, *change.added, *change.evicted, *change.dropped)
    for call in run.calls:
        _check_task(run, call.step, call.task)
        refs += (call.window, call.tools, call.reply)
    _within(refs, run.pool)


def _check_task(run: Run, step: int | None, task: int | None) -> None:
    _within([step], run.steps)
    if step is not None:
        _within([task], run.steps[step].tasks)
