from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    depth: int
    order: str


builder = StateGraph(State)
builder.add_node("sound", lambda state: {"depth": 12})
builder.add_node("steer", lambda state: {"order": "ahead" if state["depth"] > 5 else "stop"})
builder.add_edge(START, "sound")
builder.add_edge(START, "steer")

print(builder.compile().invoke({"order": ""})["order"])
