from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    anchor: str


app = StateGraph(State).add_node("weigh", lambda state: {"anchor": "up"}).add_edge(START, "weigh")

print(app.invoke({"anchor": "down"})["anchor"])
