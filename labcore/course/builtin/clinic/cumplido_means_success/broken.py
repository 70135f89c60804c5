from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    review: str
    plan_fulfilled: bool


def reviewer(state):
    verdict = "NO CUMPLIDO: falta el paso 3."
    return {"review": verdict, "plan_fulfilled": "cumplido" in verdict.lower()}


builder = StateGraph(State)
builder.add_node("reviewer", reviewer)
builder.add_edge(START, "reviewer")
app = builder.compile()

print(app.invoke({})["plan_fulfilled"])
