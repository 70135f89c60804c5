from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class DraftOnly(TypedDict):
    draft: str


class State(DraftOnly):
    urgent: bool
    published: bool


def reviewer(state: DraftOnly):
    return {"draft": state["draft"].capitalize()}


def route(state):
    return "publish" if state["urgent"] else END


builder = StateGraph(State)
builder.add_node("reviewer", reviewer)
builder.add_node("publish", lambda state: {"published": True})
builder.add_edge(START, "reviewer")
builder.add_conditional_edges("reviewer", route, ["publish", END])
app = builder.compile()

INPUT = {"draft": "storm warning", "urgent": True, "published": False}
result = app.invoke(INPUT)
print(result["published"])
