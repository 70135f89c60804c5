from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph

SOURCES = ["web", "academic", "news"]


def in_source_order(current, new):
    return sorted(current + new, key=SOURCES.index)


class State(TypedDict):
    results: Annotated[list[str], in_source_order]


def searcher(source):
    return lambda state: {"results": [source]}


builder = StateGraph(State)
for source in SOURCES:
    builder.add_node(source, searcher(source))
    builder.add_edge(START, source)
app = builder.compile()

print(app.invoke({})["results"])
