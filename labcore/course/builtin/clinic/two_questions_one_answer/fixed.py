from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    sails: str
    stores: str


builder = StateGraph(State)
builder.add_node("rig", lambda state: {"sails": interrupt("Buy sails?")}).add_edge(START, "rig")
builder.add_node("load", lambda state: {"stores": interrupt("Buy stores?")}).add_edge(START, "load")
app = builder.compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
pauses = app.invoke({}, thread)["__interrupt__"]
result = app.invoke(Command(resume={pause.id: "yes" for pause in pauses}), thread)
print(result.get("sails"), result.get("stores"))
