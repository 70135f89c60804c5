"""Fault 3: an accumulated list grows with every round, and so does every call that is given it."""

import operator
from functools import partial
from typing import Annotated, Any, TypedDict

from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.merge_rules import capped
from labcore.experiments.setup import Lab

ROUNDS = 24


class BrokenState(TypedDict):
    topic: str
    round: int
    summary: str
    findings: Annotated[list[str], operator.add]


class FixedState(TypedDict):
    topic: str
    round: int
    summary: str
    findings: Annotated[list[str], partial(capped, cap=10)]


def build(lab: Lab, *, fixed: bool) -> Any:
    def supervisor(state: Any) -> dict[str, Any]:
        summary = ask(lab, "summarise", topic=state["topic"], findings=state["findings"])
        return {"summary": summary, "round": state.get("round", 0) + 1}

    def researcher(state: Any) -> dict[str, Any]:
        turn = lab.text("faults.round", number=state["round"])
        return {"findings": ask_list(lab, "web", topic=state["topic"], round=turn)}

    def go_on(state: Any) -> str:
        return "researcher" if state["round"] <= ROUNDS else END

    builder: StateGraph[Any] = StateGraph(FixedState if fixed else BrokenState)
    builder.add_node(supervisor).add_node(researcher)
    builder.add_edge(START, "supervisor").add_edge("researcher", "supervisor")
    builder.add_conditional_edges("supervisor", go_on, ["researcher", END])
    return builder.compile()
