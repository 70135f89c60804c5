import operator
from typing import Annotated, TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph


class State(TypedDict):
    topic: str
    findings: Annotated[list[str], operator.add]


def researcher(state):
    return {"findings": [f"a fact about {state['topic']}"]}


builder = StateGraph(State)
builder.add_node("researcher", researcher)
builder.add_edge(START, "researcher")
app = builder.compile(checkpointer=InMemorySaver())

INPUT = {"topic": "tides", "findings": []}
CONFIG = {"configurable": {"thread_id": "1"}}
app.invoke(INPUT, CONFIG)
result = app.invoke({"topic": "winds", "findings": []}, CONFIG)
print(result["findings"])
