from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def merge(current, new):
    return current + new


class State(TypedDict):
    sightings: Annotated[list[str], merge]


builder = StateGraph(State)
builder.add_node("bow", lambda state: {"sightings": ["a reef"]})
builder.add_node("stern", lambda state: {"sightings": ["a sail"]})
builder.add_edge(START, "bow")
builder.add_edge(START, "stern")

print(builder.compile().invoke({"sightings": []})["sightings"])
