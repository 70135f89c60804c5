import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    log: Annotated[list[str], operator.add]


def web(state):
    return {"log": ["web"]}


def archive(state):
    return {"log": ["archive"]}


def translate(state):
    return {"log": ["translate"]}


def writer(state):
    return {"log": [f"report from {len(state['log'])} entries"]}


builder = StateGraph(State)
builder.add_node("web", web)
builder.add_node("archive", archive)
builder.add_node("translate", translate)
builder.add_node("writer", writer, defer=True)
builder.add_edge(START, "web")
builder.add_edge(START, "archive")
builder.add_edge("archive", "translate")
builder.add_edge("web", "writer")
builder.add_edge("translate", "writer")
builder.add_edge("writer", END)
app = builder.compile()

INPUT = {"log": []}
result = app.invoke(INPUT)
print([line for line in result["log"] if line.startswith("report")])
