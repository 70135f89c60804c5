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
pause = app.get_state(thread).config
first = app.invoke(Command(resume="Ancud"), thread)
app.invoke(None, app.update_state(pause, {}, as_node=START))
second = app.invoke(Command(resume="Castro"), thread)
print(first["port"], second["port"])
