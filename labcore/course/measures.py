"""What a prediction can be about. A measure is written `name.argument`, such as `peak.supervisor`."""

from collections.abc import Callable
from typing import Any

from labcore.trace.run import Run, Task
from labcore.views.cost import Price, usage_of


def _tasks(run: Run, node: str | None = None) -> list[Task]:
    return [task for step in run.steps for task in step.tasks if node in (None, task.node)]


def _outcome(run: Run, key: str) -> Any:
    """The error's name, or else the key's final value; for a list, its length."""
    if run.error:
        return run.error.type
    value = run.final_state[key]
    return len(value) if isinstance(value, list) else value


def _survivor(run: Run, key: str) -> str:
    writes = ((task.node, write) for task in _tasks(run) for write in task.writes if write.key == key)
    return next(node for node, write in writes if run.values.plain(write.value) == run.final_state[key])


def _handed(run: Run, node: str) -> dict[str, Any]:
    return run.values.plain(_tasks(run, node)[0].input)


def _held(run: Run, node: str, key: str) -> str:
    state = _handed(run, node)
    return "absent" if key not in state else "value" if state[key] else "empty"


def _use(run: Run, node: str, key: str) -> str:
    if key not in _handed(run, node):
        return "absent"
    return "read" if key in (_tasks(run, node)[0].reads or ()) else "unread"


MEASURES: dict[str, Callable[..., Any]] = {
    "error": lambda run: run.error.type if run.error else "",
    "supersteps": lambda run: sum(not step.scope for step in run.steps),
    "outcome": _outcome,
    "survivor": _survivor,
    "items_have": lambda run, key, field: all(field in item for item in run.final_state[key]),
    "sees": lambda run, node, key: key in _handed(run, node),
    "reads": lambda run, node, key: _use(run, node, key) == "read",
    "handed": lambda run, node: len(_handed(run, node)),
    "held": _held,
    "use": _use,
    "peak": lambda run, agent: run.peaks()[agent],
    "first": lambda run, agent: next(call.context_tokens for call in run.calls if call.agent == agent),
    "schemas": lambda run, agent: next(call.tool_tokens for call in run.calls if call.agent == agent),
    "calls": lambda run, agent=None: sum(agent in (None, call.agent) for call in run.calls),
    "cached": lambda run: round(100 * usage_of(run.calls).cached_share),
    "cents": lambda run: round(100 * usage_of(run.calls).dollars_with_cache(Price())),
    "metric": lambda run, name: run.metrics[name],
    "percent": lambda run, name: round(100 * run.metrics[name]),
    "count": lambda run, name: len(run.model_dump(include={"evidence"})["evidence"][name]),
}


def measure(written: str, run: Run) -> Any:
    name, *arguments = written.split(".")
    return MEASURES[name](run, *arguments)
