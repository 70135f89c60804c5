"""A handoff that sends a worker its brief, and nothing else."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import Any

from langchain_core.messages import HumanMessage, ToolMessage
from langchain_core.tools import BaseTool, tool
from langgraph.types import Command, Send

from labcore.content import text

PREFIX = "transfer_to_"


@lru_cache(maxsize=256)
def handoff_tool(worker: str, language: str) -> BaseTool:
    @tool(PREFIX + worker, description=text("tool.handoff", language, worker=worker))
    def hand_off(brief: str) -> str:
        return text("tool.not_run", language)  # dispatch() takes every valid call before it gets here

    hand_off.metadata = {"__handoff_destination": worker}  # or create_supervisor adds its stock tools
    return hand_off


def dispatcher(workers: Collection[str], language: str, *, acknowledge: bool = True) -> Callable[..., Any]:
    """A post_model_hook. The tools cannot do this themselves: of several parent commands, only one survives."""

    def dispatch(state: Any) -> Any:
        sends, replies = [], []
        for call in state["messages"][-1].tool_calls:
            worker, brief = call["name"].removeprefix(PREFIX), call["args"].get("brief")
            is_handoff = call["name"].startswith(PREFIX) and worker in workers and isinstance(brief, str)
            if is_handoff:
                sends.append(Send(worker, {"messages": [HumanMessage(brief)]}))
            # A tool call with no reply makes the history invalid.
            if acknowledge or not is_handoff:
                reply = text("tool.handed" if is_handoff else "tool.not_run", language, worker=worker)
                replies.append(ToolMessage(reply, tool_call_id=call["id"], name=call["name"]))
        if not sends:
            return None
        return Command(graph=Command.PARENT, goto=sends, update={"messages": [*state["messages"], *replies]})

    return dispatch
