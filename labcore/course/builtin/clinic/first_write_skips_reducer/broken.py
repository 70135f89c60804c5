import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Overwrite


class State(TypedDict, total=False):
    log: Annotated[list | None, operator.add]


def start_log(state: State):
    return {"log": Overwrite(["sailed"])}


app = StateGraph(State).add_node(start_log).add_edge(START, "start_log").compile()
print("log is of type", type(app.invoke({})["log"]).__name__)
