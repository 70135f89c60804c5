import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    log: Annotated[list, operator.add] | None


def sail(state: State):
    return {"log": ["sailed"]}


app = StateGraph(State).add_node(sail).add_edge(START, "sail").compile()
print(app.invoke({"log": ["loaded"]})["log"])
