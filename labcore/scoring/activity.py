"""What the agents did, read from a Run."""

from dataclasses import dataclass
from typing import Any

from labcore.archive.documents import Archive
from labcore.trace.run import Run


@dataclass(frozen=True)
class ToolUse:
    agent: str
    name: str
    args: dict[str, Any]


def executed_calls(run: Run) -> list[ToolUse]:
    """The tool calls that a node of the caller's own graph went on to run."""
    values = run.values
    answered = {
        (step.invocation, message.tool_call_id)
        for step in run.steps
        for task in step.tasks
        for write in task.writes
        for message in values.messages(write.value)
    }
    return [
        ToolUse(call.agent, tool_call["name"], tool_call["args"])
        for call in run.calls
        if call.reply is not None and call.step is not None
        for tool_call in values.message(call.reply).tool_calls
        if (run.steps[call.step].invocation, tool_call["id"]) in answered and isinstance(tool_call["args"], dict)
    ]


def readers_of(calls: list[ToolUse], archive: Archive) -> dict[str, list[str]]:
    """For each document that was read, its reader each time."""
    readers: dict[str, list[str]] = {}
    for call in calls:
        document = archive.find(str(call.args.get("doc_id"))) if call.name == "leer" else None
        if document:
            readers.setdefault(document.id, []).append(call.agent)
    return readers


def supervisor_of(run: Run) -> str | None:
    """Whatever its name, the agent that is given the assignment and has no tool to read with, so must delegate."""
    if not run.calls:
        return None
    first = run.calls[0]
    return None if "leer" in _tool_names(run.values.plain(first.tools)) else first.agent


def _tool_names(schemas: list[dict[str, Any]]) -> list[str]:
    return [schema.get("function", schema).get("name") for schema in schemas]


def replies_of(run: Run) -> dict[str, int]:
    """The size in tokens of each worker's last answer. With no supervisor there are no workers."""
    supervisor = supervisor_of(run)
    return {
        call.agent: call.output_tokens
        for call in run.calls
        if supervisor not in (None, call.agent)
        and call.reply is not None
        and not call.summarises
        and not run.values.message(call.reply).tool_calls
    }
