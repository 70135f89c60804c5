"""Fault 2: parallel writers share a key that has no reducer."""

import operator
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask_list
from labcore.experiments.setup import Lab


class BrokenState(TypedDict):
    topic: str
    findings: list[str]


class FixedState(TypedDict):
    topic: str
    findings: Annotated[list[str], operator.add]


def build(lab: Lab, *, fixed: bool) -> Any:
    def web_researcher(state: Any) -> dict[str, Any]:
        return {"findings": ask_list(lab, "web", topic=state["topic"])}

    def paper_researcher(state: Any) -> dict[str, Any]:
        return {"findings": ask_list(lab, "papers", topic=state["topic"])}

    builder: StateGraph[Any] = StateGraph(FixedState if fixed else BrokenState)
    for node in (web_researcher, paper_researcher):
        builder.add_node(node).add_edge(START, node.__name__).add_edge(node.__name__, END)
    return builder.compile()
