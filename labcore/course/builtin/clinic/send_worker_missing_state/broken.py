import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Send


class State(TypedDict):
    language: str
    subtopics: list[str]
    notes: Annotated[list[str], operator.add]


def fan_out(state):
    return [Send("worker", {"subtopic": s}) for s in state["subtopics"]]


def worker(state):
    return {"notes": [f"{state['subtopic']} in {state['language']}"]}


builder = StateGraph(State)
builder.add_node("worker", worker)
builder.add_conditional_edges(START, fan_out, ["worker"])
app = builder.compile()

INPUT = {"language": "Spanish", "subtopics": ["route", "crew"], "notes": []}
result = app.invoke(INPUT)
print(result["notes"])
