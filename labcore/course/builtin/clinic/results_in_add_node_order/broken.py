import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

SOURCES = ["web", "academic", "news"]


class State(TypedDict):
    results: Annotated[list[str], operator.add]


def searcher(source):
    return lambda state: {"results": [source]}


builder = StateGraph(State)
for source in SOURCES:
    builder.add_node(source, searcher(source))
    builder.add_edge(START, source)
app = builder.compile()

print(app.invoke({})["results"])
