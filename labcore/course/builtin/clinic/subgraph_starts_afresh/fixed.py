from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    entry: str


class Logbook(State, total=False):
    day: int


def write(state: Logbook):
    day = state.get("day", 0) + 1
    return {"day": day, "entry": f"Day {day}"}


logbook = StateGraph(Logbook).add_node(write).add_edge(START, "write").compile(checkpointer=True)
app = StateGraph(State).add_node("logbook", logbook).add_edge(START, "logbook").compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
app.invoke({}, thread)
print(app.invoke({}, thread)["entry"])
