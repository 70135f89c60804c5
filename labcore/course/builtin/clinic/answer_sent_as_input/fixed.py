from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt


class State(TypedDict, total=False):
    port: str


def choose(state: State):
    return {"port": interrupt("Which port?")}


app = StateGraph(State).add_node(choose).add_edge(START, "choose").compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
app.invoke({}, thread)
result = app.invoke(Command(resume="Ancud"), thread)
print("asked again" if "__interrupt__" in result else result["port"])
