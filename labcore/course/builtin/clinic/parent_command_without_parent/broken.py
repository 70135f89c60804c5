import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict):
    log: Annotated[list[str], operator.add]


def worker(state):
    return Command(graph=Command.PARENT, goto="supervisor", update={"log": ["worker"]})


def supervisor(state):
    return {"log": ["supervisor"]}


builder = StateGraph(State)
builder.add_node("worker", worker, destinations=("supervisor",))
builder.add_node("supervisor", supervisor)
builder.add_edge(START, "worker")
app = builder.compile()

INPUT = {"log": []}
result = app.invoke(INPUT)
print(result["log"])
