from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    legs: int


def sail(state):
    return {"legs": state["legs"] + 1}


builder = StateGraph(State).add_sequence([(sea, sail) for sea in ("atlantic", "strait", "pacific", "indian")])
app = builder.add_edge(START, "atlantic").compile()

print(app.invoke({"legs": 0}, {"recursion_limit": 3})["legs"])
