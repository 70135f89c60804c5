import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    result: Annotated[list[str], operator.add]


builder = StateGraph(State)
builder.add_node("papers", lambda state: {"result": ["from the papers"]})
builder.add_node("web", lambda state: {"result": ["from the web"]})
builder.add_edge(START, "papers")
builder.add_edge(START, "web")
app = builder.compile()

print(app.invoke({})["result"])
