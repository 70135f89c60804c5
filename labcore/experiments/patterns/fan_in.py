"""Fan-in: two researchers run together. Each has its own key, and both add to a shared one."""

import operator
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AnyMessage
from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.setup import Lab


class State(TypedDict):
    messages: Annotated[list[AnyMessage], operator.add]
    task_description: str
    phase: str  # no reducer, so the researchers must not both write it
    web_findings: Annotated[list[str], operator.add]
    paper_findings: Annotated[list[str], operator.add]
    all_findings: Annotated[list[str], operator.add]
    analysis: str
    report: str


def build(lab: Lab) -> Any:
    def web_researcher(state: State) -> dict[str, Any]:
        findings = ask_list(lab, "web", topic=state["task_description"])
        return {"web_findings": findings, "all_findings": findings}

    def paper_researcher(state: State) -> dict[str, Any]:
        findings = ask_list(lab, "papers", topic=state["task_description"])
        return {"paper_findings": findings, "all_findings": findings}

    def analyst(state: State) -> dict[str, Any]:
        return {"analysis": ask(lab, "analyse", findings=state["all_findings"]), "phase": "writing"}

    def writer(state: State) -> dict[str, Any]:
        report = ask(lab, "report", topic=state["task_description"], analysis=state["analysis"])
        return {"report": report, "phase": "done"}

    builder = StateGraph(State).add_node(web_researcher).add_node(paper_researcher).add_sequence([analyst, writer])
    builder.add_edge(START, "web_researcher").add_edge(START, "paper_researcher")
    builder.add_edge(["web_researcher", "paper_researcher"], "analyst")  # a list waits for both
    builder.add_edge("writer", END)
    return builder.compile()
