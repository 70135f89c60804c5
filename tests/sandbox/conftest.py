import pytest

from labcore.sandbox import jail, workers

GRAPH = """\
import operator
from typing import Annotated, TypedDict
from langgraph.graph import END, START, StateGraph

class State(TypedDict):
    log: Annotated[list, operator.add]

def first(state):
    return {"log": ["first"]}

def second(state):
    BODY
    return {"log": ["second"]}

builder = StateGraph(State).add_sequence([first, second]).add_edge(START, "first")
app = builder.compile()
"""


@pytest.fixture
def script():
    """A two-node graph called `app`. `body` is line 12, inside the second node, and `tail` starts on line 17."""
    return lambda tail='app.invoke({"log": []})', body="pass": GRAPH.replace("BODY", body) + tail + "\n"


@pytest.fixture
def no_bubblewrap(monkeypatch):
    kept = list(workers._idle)
    workers._idle.clear()
    monkeypatch.setattr(jail, "_working_jail", lambda: None)
    yield
    while workers._idle:
        workers._idle.pop().close()
    workers._idle.extend(kept)
