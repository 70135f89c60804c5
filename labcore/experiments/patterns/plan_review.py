"""Plan, execute, review: a hybrid state in use."""

import operator
from typing import Annotated, Any, TypedDict

from langchain_core.messages import AnyMessage
from langgraph.graph import END, START, StateGraph

from labcore.experiments.asking import ask, ask_list
from labcore.experiments.setup import Lab


class State(TypedDict):
    messages: Annotated[list[AnyMessage], operator.add]
    phase: str
    plan: list[str]
    execution_results: Annotated[list[str], operator.add]
    review: str
    plan_fulfilled: bool
    _planner_alternatives: Annotated[list[str], operator.add]
    _executor_attempts: int


def build(lab: Lab, *, skip_last_step: bool = False) -> Any:
    def planner(state: State) -> dict[str, Any]:
        topic = state["messages"][0].text
        return {
            "plan": ask_list(lab, "plan", topic=topic),
            "_planner_alternatives": ask_list(lab, "alternatives", topic=topic),
            "phase": "execution",
        }

    def executor(state: State) -> dict[str, Any]:
        steps = state["plan"][:-1] if skip_last_step else state["plan"]
        return {
            "execution_results": [ask(lab, "execute", step=step) for step in steps],
            "_executor_attempts": state.get("_executor_attempts", 0) + 1,
            "phase": "review",
        }

    def reviewer(state: State) -> dict[str, Any]:
        review = ask(lab, "review", plan=state["plan"], results=state["execution_results"])
        # Look at the start: `"CUMPLIDO" in review` is also true of "NO CUMPLIDO".
        fulfilled = review.lstrip(" \n*#").upper().startswith("CUMPLIDO")
        return {"review": review, "plan_fulfilled": fulfilled, "phase": "done"}

    builder = StateGraph(State).add_sequence([planner, executor, reviewer])
    builder.add_edge(START, "planner").add_edge("reviewer", END)
    return builder.compile()
