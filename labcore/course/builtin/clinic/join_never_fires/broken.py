import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    log: Annotated[list[str], operator.add]


def legal(state):
    return {"log": ["legal"]}


def finance(state):
    return {"log": ["finance"]}


def writer(state):
    return {"log": ["writer"]}


builder = StateGraph(State)
builder.add_node("legal", legal)
builder.add_node("finance", finance)
builder.add_node("writer", writer)
builder.add_conditional_edges(START, lambda state: "finance", ["legal", "finance"])
builder.add_edge(["legal", "finance"], "writer")
builder.add_edge("writer", END)
app = builder.compile()

INPUT = {"log": []}
result = app.invoke(INPUT)
print(result["log"])
