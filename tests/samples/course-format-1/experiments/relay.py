"""Relay race

Each runner adds a note. What is left at the finish?
"""

import operator
from typing import Annotated, Literal, TypedDict

from langgraph.graph import START, StateGraph

notes: Literal["replace", "append"] = "replace"  # How a new note joins the earlier ones.
extra_runner: bool = False  # Adds a third runner.

Log = Annotated[list, operator.add] if notes == "append" else list


class State(TypedDict):
    log: Log


def runner(name):
    return lambda state: {"log": [name]}


names = ["first", "second", "third"] if extra_runner else ["first", "second"]
builder = StateGraph(State).add_sequence([(name, runner(name)) for name in names])
app = builder.add_edge(START, "first").compile()
inputs = {"log": []}
print(app.invoke(inputs))
