"""Hybrid state: common keys for coordination and results, and keys that one agent owns."""

import operator
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AnyMessage
from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.setup import Lab


class State(TypedDict):
    # Coordination
    messages: Annotated[list[AnyMessage], operator.add]
    task_status: str
    current_phase: str
    # Outputs
    research_results: Annotated[list[str], operator.add]
    analysis_summary: str
    final_report: str
    # Owned. The underscore is the team's agreement, and LangGraph does not enforce it.
    _research_sources: Annotated[list[str], operator.add]
    _analysis_raw_scores: Annotated[list[int], operator.add]


def build(lab: Lab, *, peek: bool = False) -> Any:
    def researcher(state: State) -> dict[str, Any]:
        topic = state["messages"][0].text
        sources = ask_list(lab, "sources", topic=topic)
        return {
            "research_results": ask_list(lab, "research", topic=topic, sources=sources),
            "_research_sources": sources,
            "task_status": "in_progress",
            "current_phase": "analysis",
        }

    def analyst(state: State) -> dict[str, Any]:
        results = state["research_results"]
        return {
            "analysis_summary": ask(lab, "analyse", findings=results),
            "_analysis_raw_scores": [len(result.split()) for result in results],  # how detailed each one is
            "current_phase": "writing",
        }

    def writer(state: State) -> dict[str, Any]:
        inputs: dict[str, Any] = {"analysis": state["analysis_summary"]}
        if peek:
            inputs["sources"] = state.get("_research_sources", [])  # it breaks the agreement, and it works
        return {
            "final_report": ask(lab, "report", **inputs),
            "task_status": "complete",
            "current_phase": "done",
        }

    builder = StateGraph(State).add_sequence([researcher, analyst, writer])
    builder.add_edge(START, "researcher").add_edge("writer", END)
    return builder.compile()
