import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    ports: Annotated[list[str], operator.add]


def sail(state):
    return {"ports": state["ports"] + ["Tenerife"]}


app = StateGraph(State).add_node(sail).add_edge(START, "sail").compile()
print(app.invoke({"ports": ["Seville", "Sanlucar"]})["ports"])
