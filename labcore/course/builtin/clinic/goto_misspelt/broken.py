from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict):
    last: str


builder = StateGraph(State)
builder.add_node("captain", lambda state: Command(goto="pilots", update={"last": "captain"}))
builder.add_node("pilot", lambda state: {"last": "pilot"})
builder.add_edge(START, "captain")

print(builder.compile().invoke({"last": ""})["last"])
