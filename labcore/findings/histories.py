"""Message histories that a model's provider refuses, or cuts."""

import re
from collections.abc import Iterator
from typing import Any

from labcore.findings.survey import Survey, found
from labcore.trace.run import Finding
from labcore.trace.truncation import cut_calls, worst_cut
from labcore.trace.values import Message

_ABOUT_TOOL_CALLS = re.compile(r"tool.?(call|use|message)", re.IGNORECASE)
_OVERFLOW = re.compile(r"ContextOverflowError|context_length_exceeded|maximum context length|available context size")


def orphan_tool_call(survey: Survey) -> Iterator[Finding]:
    reported: set[str] = set()
    for step, node, history, variant in _suspect_histories(survey):
        answered = {message.tool_call_id for message in history}
        for message in history:
            orphans = [call for call in message.tool_calls if call["id"] not in answered and call["id"] not in reported]
            if orphans:
                reported.update(call["id"] for call in orphans)
                details: dict[str, Any] = {
                    "tools": [call["name"] for call in orphans],
                    "ids": [call["id"] for call in orphans],
                }
                yield found("orphan_tool_call", step, [node], maybe=variant == "kept", variant=variant, **details)


def _suspect_histories(survey: Survey) -> Iterator[tuple[int | None, str, list[Message], str | None]]:
    for call in survey.run.calls:
        yield call.step, call.agent, survey.values.messages(call.window), None
    # A prebuilt agent checks the history itself, and raises before any model call.
    for visit in survey.failures():
        if visit.task.error and _ABOUT_TOOL_CALLS.search(visit.task.error.message) and visit.node != "tools":
            for history in survey.histories(visit.task.input):
                yield visit.index, visit.agent, history, None
    if survey.run.status == "done" and survey.steps_of and survey.steps_of[0]:
        last = survey.by_step[survey.steps_of[0][-1]][0]
        for history in survey.histories(last.step.after):
            # A call in the closing turn may be the run's answer, or wait for the caller to reply to it.
            closing = max((i for i, message in enumerate(history) if message.type != "tool"), default=0)
            if any(message.type == "human" for message in history):  # or it is a log of replies, not a conversation
                yield last.index, last.node, history[:closing] + history[closing + 1 :], "kept"


def stranded_tool_result(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    for call in survey.run.calls:
        asked: set[str | None] = set()
        for message in values.messages(call.window):
            if message.tool_calls:
                asked.update(each["id"] for each in message.tool_calls)
            elif message.type == "tool" and message.tool_call_id not in asked:
                # A call whose arguments did not parse is kept among a message's other fields.
                others = str([values.plain(values.extra(ref)) for ref in values.items(call.window)])
                if repr(message.tool_call_id) not in others:
                    yield found("stranded_tool_result", call.step, [call.agent], id=message.tool_call_id or "")
                    break


def context_overflow(survey: Survey) -> Iterator[Finding]:
    for call in survey.run.calls:
        if call.error and _OVERFLOW.search(f"{call.error.type} {call.error.message}"):
            results = sum(message.tokens for message in survey.values.messages(call.window) if message.type == "tool")
            details: dict[str, Any] = {"agent": call.agent, "tokens": call.context_tokens, "tool_results": results}
            yield found("context_overflow", call.step, [call.agent], **details)


def context_truncated(survey: Survey) -> Iterator[Finding]:
    """One for the run, since the fault is the server's: at the prompt that lost the most."""
    if worst := worst_cut(survey.run):
        details: dict[str, Any] = {
            "agent": worst.agent,
            "sent": worst.sent_tokens,
            "counted": worst.context_tokens,
            "cut": len(cut_calls(survey.run)),
            "calls": len(survey.run.calls),
        }
        yield found("context_truncated", worst.step, [worst.agent], **details)
