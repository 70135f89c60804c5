from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.types import Command


class State(TypedDict, total=False):
    depth: int
    report: str


def sound(state: State):
    return {"depth": 12}


def leave(state: State):
    return Command(graph=Command.PARENT, goto="tell", update={"depth": state["depth"]})


def tell(state: State):
    return {"report": f"depth: {state.get('depth')}"}


boat = StateGraph(State).add_sequence([sound, leave]).add_edge(START, "sound").compile()
app = StateGraph(State).add_node("boat", boat).add_node(tell).add_edge(START, "boat").compile()
print(app.invoke({})["report"])
