from typing import TypedDict

from langgraph.graph import START, Command, StateGraph


class State(TypedDict):
    last: str


builder = StateGraph(State)
builder.add_node("planner", lambda state: Command(goto="writer", update={"last": "planner"}))
builder.add_node("writer", lambda state: {"last": "writer"})
builder.add_edge(START, "planner")
app = builder.compile()

print(app.invoke({})["last"])
