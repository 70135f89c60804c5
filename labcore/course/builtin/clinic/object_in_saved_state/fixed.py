from typing import Any, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph


class Chart:
    def __init__(self, coast):
        self.coast = coast


class State(TypedDict, total=False):
    chart: Any


def survey(state: State):
    return {"chart": vars(Chart("Chiloé"))}


app = StateGraph(State).add_node(survey).add_edge(START, "survey").compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
print(list(app.invoke({}, thread)))
