"""Makes a real model's reply one that any graph can go on from, and counts what had to be mended."""

import json
import re
import uuid
from collections import Counter
from collections.abc import Sequence
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolCall
from langchain_core.messages.tool import ToolCallChunk, tool_call

from labcore.models.failures import ModelLooped

REPEATS = 5
_BRIEF = re.compile(r'<brief to="([^"]+)"[^>\n]*>\n(.*?)\n</brief>', re.DOTALL)


def given_briefs(prompt: str) -> dict[str, str]:
    """By worker: the briefs that a supervisor's prompt tells it to send."""
    return dict(_BRIEF.findall(prompt))


def addressee(tool: str, briefs: dict[str, str]) -> str | None:
    return max((worker for worker in briefs if tool.endswith(f"_{worker}")), key=len, default=None)


def mend_calls(
    written: Sequence[ToolCallChunk], history: Sequence[BaseMessage], mended: Counter[str], *, parallel: bool
) -> list[ToolCall]:
    if not parallel and written[1:]:  # many servers ignore parallel_tool_calls
        mended["extra_calls"] += len(written) - 1
        written = written[:1]
    earlier = [call for message in history if isinstance(message, AIMessage) for call in message.tool_calls]
    ids, calls = {call["id"] for call in earlier}, []
    for raw in written:
        name = re.sub(r"[^a-zA-Z0-9_-]", "_", raw["name"] or "unnamed")[:64]  # or the next request is refused
        call_id = raw["id"] if raw["id"] and raw["id"] not in ids else f"call_{uuid.uuid4().hex[:24]}"
        ids.add(call_id)
        arguments = _arguments(raw["args"] or "{}", mended)
        if sum(call["name"] == name and call["args"] == arguments for call in earlier) >= REPEATS - 1:
            raise ModelLooped(f"{name} was called {REPEATS} times with the same arguments.")
        calls.append(tool_call(name=name, args=arguments, id=call_id))
    return calls


def _arguments(written: str, mended: Counter[str]) -> dict[str, Any]:
    """LangChain would guess the end of cut JSON, and leave other broken calls with no reply."""
    try:
        if isinstance(arguments := json.loads(written, strict=False), dict):
            return arguments
    except (ValueError, RecursionError):
        pass
    mended["broken_arguments"] += 1
    return {"not_valid_json": written}  # the tool's complaint goes back to the model


def restore_briefs(calls: list[ToolCall], history: Sequence[BaseMessage], mended: Counter[str]) -> None:
    briefs = given_briefs("\n".join(message.text for message in history if message.type == "system"))
    for call in calls:
        worker = addressee(call["name"], briefs)
        if worker is not None and call["args"].get("brief", briefs[worker]) != briefs[worker]:
            call["args"]["brief"] = briefs[worker]
            mended["briefs_restored"] += 1
