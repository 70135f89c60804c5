"""Fault 4: nobody can tell which agent wrote an item."""

import operator
from collections import Counter
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask_list
from labcore.experiments.setup import Lab


class State(TypedDict):
    topic: str
    findings: Annotated[list[dict[str, str]], operator.add]
    by_source: dict[str, int]


def build(lab: Lab, *, fixed: bool) -> Any:
    def item(data: str, source: str) -> dict[str, str]:
        return {"data": data, "source": source} if fixed else {"data": data}

    def web_researcher(state: State) -> dict[str, Any]:
        return {"findings": [item(data, "web_researcher") for data in ask_list(lab, "web", topic=state["topic"])]}

    def paper_researcher(state: State) -> dict[str, Any]:
        return {"findings": [item(data, "paper_researcher") for data in ask_list(lab, "papers", topic=state["topic"])]}

    def auditor(state: State) -> dict[str, Any]:
        return {"by_source": dict(Counter(finding.get("source", "unknown") for finding in state["findings"]))}

    builder = StateGraph(State).add_node(web_researcher).add_node(paper_researcher).add_node(auditor)
    builder.add_edge(START, "web_researcher").add_edge(START, "paper_researcher")
    builder.add_edge(["web_researcher", "paper_researcher"], "auditor").add_edge("auditor", END)
    return builder.compile()
