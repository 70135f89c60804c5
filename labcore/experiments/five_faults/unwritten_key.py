"""Fault 1: a key is read before anyone wrote it."""

from typing import Any, TypedDict

from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.setup import Lab


class State(TypedDict):
    topic: str
    findings: list[str]
    analysis: str


def build(lab: Lab, *, fixed: bool) -> Any:
    def researcher(state: State) -> dict[str, Any]:
        return {"findings": ask_list(lab, "research", topic=state["topic"])}

    def analyst(state: State) -> dict[str, Any]:
        return {"analysis": ask(lab, "analyse", findings=state["findings"])}

    builder = StateGraph(State).add_node(researcher).add_node(analyst)
    if fixed:
        builder.add_edge(START, "researcher").add_edge("researcher", "analyst").add_edge("analyst", END)
    else:
        builder.add_edge(START, "analyst").add_edge("analyst", "researcher").add_edge("researcher", END)
    return builder.compile()
