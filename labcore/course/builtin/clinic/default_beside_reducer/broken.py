import operator
from dataclasses import dataclass
from typing import Annotated

from langgraph.graph import START, StateGraph


@dataclass
class State:
    crew: Annotated[int, operator.add] = 40


def recruit(state: State):
    return {"crew": 2}


app = StateGraph(State).add_node(recruit).add_edge(START, "recruit").compile()
print(app.invoke({})["crew"])
