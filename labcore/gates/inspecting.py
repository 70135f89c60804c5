"""Questions that graders ask of a Run."""

from collections.abc import Iterator
from typing import Any

from labcore.trace.run import Run, Task


def tasks_of(run: Run, node: str) -> list[tuple[int, Task]]:
    """Each time that the node ran, with the index of its step."""
    tasks = ((index, task) for index, step in enumerate(run.steps) for task in step.tasks)
    return [(index, task) for index, task in tasks if task.node == node and task.kind != "call"]


def news_of(run: Run, task: Task) -> dict[str, Any]:
    """What the task wrote, less what it only handed back unchanged."""
    given = run.values.fields(task.input)
    return {write.key: run.values.plain(write.value) for write in task.writes if write.value != given.get(write.key)}


def last_state(run: Run, invocation: int = 0) -> dict[str, Any]:
    """Every key after the last superstep that merged, even those that an output schema hides."""
    merged = [step.after for step in run.steps if step.invocation == invocation and step.after is not None]
    state = run.values.plain(merged[-1] if merged else run.invocations[invocation].state)
    return state if isinstance(state, dict) else {}


def leaves(value: Any) -> Iterator[Any]:
    """The texts and numbers inside plain data. Of a message, only its content."""
    if isinstance(value, dict):
        is_message = {"type", "content", "tool_calls"} <= value.keys()
        yield from leaves(value["content"] if is_message else list(value.values()))
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item)
    elif value is not None and value != "":
        yield value


def holds(whole: Any, leaf: Any) -> bool:
    """Whether the leaf is somewhere in the data, alone or as part of a text."""
    wanted = str(leaf).casefold().strip()
    return any(found == leaf or (isinstance(found, str) and wanted in found.casefold()) for found in leaves(whole))
