from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict):
    last: str


def scout(state):
    return Command(graph=Command.PARENT, goto="writer", update={"last": "scout"})


team = StateGraph(State).add_node(scout).add_edge(START, "scout").compile()

builder = StateGraph(State)
builder.add_node("team", team)
builder.add_node("writer", lambda state: {"last": "writer"})
builder.add_edge(START, "team")
app = builder.compile()

print(app.invoke({})["last"])
