from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt


class State(TypedDict, total=False):
    permit: str


def ask_captain(state: State):
    try:
        return {"permit": interrupt("May we land?")}
    except TimeoutError:
        return {"permit": "no reply"}


app = StateGraph(State).add_node(ask_captain).add_edge(START, "ask_captain").compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
result = app.invoke({}, thread)
print("paused" if "__interrupt__" in result else result["permit"])
