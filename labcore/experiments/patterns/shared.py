"""Shared state: every agent can read and change every key."""

import operator
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AIMessage, AnyMessage
from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.setup import Lab


class State(TypedDict):
    messages: Annotated[list[AnyMessage], operator.add]
    research_results: Annotated[list[str], operator.add]
    analysis: str
    final_report: str
    current_agent: str


def build(lab: Lab) -> Any:
    def signed(agent: str) -> dict[str, Any]:
        return {"current_agent": agent, "messages": [AIMessage(lab.text("state.finished", agent=agent), name=agent)]}

    def researcher(state: State) -> dict[str, Any]:
        results = ask_list(lab, "research", topic=state["messages"][0].text)
        return {"research_results": results, **signed("researcher")}

    def analyst(state: State) -> dict[str, Any]:
        analysis = ask(lab, "analyse", findings=state["research_results"])
        return {"analysis": analysis, **signed("analyst")}

    def writer(state: State) -> dict[str, Any]:
        report = ask(lab, "report", findings=state["research_results"], analysis=state["analysis"])
        return {"final_report": report, **signed("writer")}

    builder = StateGraph(State).add_sequence([researcher, analyst, writer])
    builder.add_edge(START, "researcher").add_edge("writer", END)
    return builder.compile()
