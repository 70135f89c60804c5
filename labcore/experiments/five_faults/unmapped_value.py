"""Fault 5: a subgraph needs a value that only its parent has."""

from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask_list
from labcore.experiments.setup import Lab


class SearchState(TypedDict, total=False):
    query: str
    max_results: int
    results: list[str]


class State(TypedDict):
    topic: str
    max_results: int
    findings: list[str]


def build(lab: Lab, *, fixed: bool) -> Any:
    def configure(state: State) -> dict[str, Any]:
        return {"max_results": 2}

    def search(state: SearchState) -> dict[str, Any]:
        limit = state["max_results"]
        return {"results": ask_list(lab, "research", query=state["query"])[:limit]}

    subgraph: Any = StateGraph(SearchState).add_node(search).add_edge(START, "search").add_edge("search", END).compile()

    def research(state: State) -> dict[str, Any]:
        mapped_in: SearchState = {"query": state["topic"]}
        if fixed:
            mapped_in["max_results"] = state["max_results"]
        return {"findings": subgraph.invoke(mapped_in)["results"]}

    builder = StateGraph(State).add_sequence([configure, research])
    builder.add_edge(START, "configure").add_edge("research", END)
    return builder.compile()
