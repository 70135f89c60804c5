"""A pipeline: agents never call each other. One writes a key, and the next reads it."""

import operator
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AnyMessage
from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.setup import Lab


class State(TypedDict):
    messages: Annotated[list[AnyMessage], operator.add]
    raw_data: list[str]
    cleaned_data: list[str]
    analysis: str
    recommendations: Annotated[list[str], operator.add]


def build(lab: Lab) -> Any:
    def collector(state: State) -> dict[str, Any]:
        return {"raw_data": ask_list(lab, "collect", topic=state["messages"][0].text)}

    def cleaner(state: State) -> dict[str, Any]:
        return {"cleaned_data": ask_list(lab, "clean", records=state["raw_data"])}

    def analyst(state: State) -> dict[str, Any]:
        return {
            "analysis": ask(lab, "analyse", findings=state["cleaned_data"]),
            "recommendations": ask_list(lab, "recommend", findings=state["cleaned_data"]),
        }

    builder = StateGraph(State).add_sequence([collector, cleaner, analyst])
    builder.add_edge(START, "collector").add_edge("analyst", END)
    return builder.compile()
