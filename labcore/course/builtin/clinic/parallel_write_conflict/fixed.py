import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    findings: Annotated[list[str], operator.add]


def tides(state):
    return {"findings": ["high tide at six"]}


def winds(state):
    return {"findings": ["wind from the west"]}


builder = StateGraph(State)
builder.add_node("tides", tides)
builder.add_node("winds", winds)
builder.add_edge(START, "tides")
builder.add_edge(START, "winds")
app = builder.compile()

INPUT = {"findings": []}
result = app.invoke(INPUT)
print(result["findings"])
