import operator
from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    log: Annotated[list[str], operator.add]


def plan(state):
    return {"log": ["plan"]}


def search(state):
    return {"log": ["search"]}


team = StateGraph(State)
team.add_node("search", search)
team.add_edge(START, "search")
research = team.compile()


def run_research(state):
    result = research.invoke(state)
    return {"log": result["log"][len(state["log"]) :]}


builder = StateGraph(State)
builder.add_node("plan", plan)
builder.add_node("research", run_research)
builder.add_edge(START, "plan")
builder.add_edge("plan", "research")
app = builder.compile()

INPUT = {"log": []}
result = app.invoke(INPUT)
print(result["log"])
