import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict):
    log: Annotated[list[str], operator.add]


def triage(state):
    return Command(goto="urgent", update={"log": ["triage"]})


def urgent(state):
    return {"log": ["urgent"]}


def routine(state):
    return {"log": ["routine"]}


builder = StateGraph(State)
builder.add_node("triage", triage, destinations=("urgent", "routine"))
builder.add_node("urgent", urgent)
builder.add_node("routine", routine)
builder.add_edge(START, "triage")
builder.add_edge("triage", "routine")
app = builder.compile()

INPUT = {"log": []}
result = app.invoke(INPUT)
print(result["log"])
