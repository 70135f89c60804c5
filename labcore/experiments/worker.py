"""A worker: a model and its tools in a loop, with a window of its own."""

from collections.abc import Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import SystemMessage
from langchain_core.tools import BaseTool
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.prebuilt import ToolNode, tools_condition
from langgraph.types import Command


def build_worker(
    name: str, model: BaseChatModel, tools: Sequence[BaseTool], prompt: str, *, parent_command: bool = False
) -> Any:
    equipped, system = model.bind_tools(tools), SystemMessage(prompt)

    def agent(state: MessagesState) -> Any:
        reply = equipped.invoke([system, *state["messages"]])
        reply.name = name  # so that others can tell who spoke
        if parent_command and not reply.tool_calls:
            # This jumps over create_supervisor's wrapper, which is what applies output_mode.
            return Command(graph=Command.PARENT, goto="supervisor", update={"messages": [*state["messages"], reply]})
        return {"messages": [reply]}

    builder = StateGraph(MessagesState)
    builder.add_node("agent", agent)
    builder.add_node("tools", ToolNode(tools))
    builder.add_edge(START, "agent")
    builder.add_conditional_edges("agent", tools_condition, ["tools", END])
    builder.add_edge("tools", "agent")
    return builder.compile(name=name)  # create_supervisor refuses a worker with no name
