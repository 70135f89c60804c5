from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph


class State(TypedDict, total=False):
    ship: str
    report: str


def look_up(state: State):
    return {"report": f"{state['ship']} is in port"}


builder = StateGraph(State).add_node(look_up)
builder.add_conditional_edges(START, lambda state: END if state.get("report") else "look_up")
app = builder.compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
for ship in ("Alba", "Petrel"):
    result = app.invoke({"ship": ship, "report": ""}, thread)
print(result["report"])
