"""Isolated state: each subgraph has its own, and the parent maps every value in and out by hand."""

import operator
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AnyMessage
from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.setup import Lab


class ResearchState(TypedDict, total=False):
    query: str
    sources: Annotated[list[str], operator.add]
    findings: Annotated[list[str], operator.add]


class ResearchOutput(TypedDict):
    findings: Annotated[list[str], operator.add]


class AnalysisState(TypedDict, total=False):
    input_data: list[str]
    conclusion: str
    confidence: float


class State(TypedDict):
    messages: Annotated[list[AnyMessage], operator.add]
    research_output: list[str]
    analysis_conclusion: str
    analysis_confidence: float
    final_report: str


def build_research(lab: Lab) -> Any:
    def find_sources(state: ResearchState) -> dict[str, Any]:
        return {"sources": ask_list(lab, "sources", query=state["query"])}

    def extract_findings(state: ResearchState) -> dict[str, Any]:
        return {"findings": ask_list(lab, "research", query=state["query"], sources=state["sources"])}

    builder = StateGraph(ResearchState, output_schema=ResearchOutput).add_sequence([find_sources, extract_findings])
    return builder.add_edge(START, "find_sources").add_edge("extract_findings", END).compile()


def build_analysis(lab: Lab) -> Any:
    def analyze(state: AnalysisState) -> dict[str, Any]:
        findings = state["input_data"]
        confidence = round(len(findings) / (len(findings) + 1), 2)  # a rule of thumb: more findings, more confidence
        return {"conclusion": ask(lab, "analyse", findings=findings), "confidence": confidence}

    return StateGraph(AnalysisState).add_node(analyze).add_edge(START, "analyze").add_edge("analyze", END).compile()


def build(lab: Lab, *, peek: bool = False) -> Any:
    research_graph, analysis_graph = build_research(lab), build_analysis(lab)

    def research(state: State) -> dict[str, Any]:
        result = research_graph.invoke({"query": state["messages"][0].text})  # mapped in
        return {"research_output": result["findings"]}  # mapped out

    def analysis(state: State) -> dict[str, Any]:
        result = analysis_graph.invoke({"input_data": state["research_output"]})
        return {"analysis_conclusion": result["conclusion"], "analysis_confidence": result["confidence"]}

    def report(state: State) -> dict[str, Any]:
        inputs: dict[str, Any] = {"analysis": state["analysis_conclusion"]}
        inputs["confidence"] = lab.text("state.confidence", value=state["analysis_confidence"])
        if peek:
            inputs["sources"] = state.get("sources", [])  # always empty: the parent's state has no such key
        return {"final_report": ask(lab, "report", **inputs)}

    builder = StateGraph(State).add_sequence([research, analysis, report])
    builder.add_edge(START, "research").add_edge("report", END)
    return builder.compile()
