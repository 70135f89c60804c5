import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Overwrite


class State(TypedDict):
    errors: Annotated[list[str], operator.add]


def checker(state):
    return {"errors": ["missing citation"]}


def fixer(state):
    return {"errors": Overwrite([])}


builder = StateGraph(State)
builder.add_node("checker", checker)
builder.add_node("fixer", fixer)
builder.add_edge(START, "checker")
builder.add_edge("checker", "fixer")
app = builder.compile()

INPUT = {"errors": []}
result = app.invoke(INPUT)
print(result["errors"])
