from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    status: str
    notes: list[str]


def review(state):
    return {"status": "reviewed", "notes": [*state["notes"], "fix the title"]}


builder = StateGraph(State)
builder.add_node("review", review)
builder.add_edge(START, "review")
app = builder.compile()

INPUT = {"status": "draft", "notes": []}
result = app.invoke(INPUT)
print(result["status"], result["notes"])
