from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    drafts: int
    verdict: str


def supervisor(state):
    return {"verdict": "not good enough"}


def writer(state):
    return {"drafts": state["drafts"] + 1}


def route(state):
    return END if state["verdict"] == "approved" or state["drafts"] >= 3 else "writer"


builder = StateGraph(State)
builder.add_node("supervisor", supervisor)
builder.add_node("writer", writer)
builder.add_edge(START, "supervisor")
builder.add_conditional_edges("supervisor", route, ["writer", END])
builder.add_edge("writer", "supervisor")
app = builder.compile()

INPUT = {"drafts": 0, "verdict": ""}
result = app.invoke(INPUT, {"recursion_limit": 25})
print(result["drafts"])
