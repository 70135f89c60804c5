"""Several writers, one key: what each reducer does with their writes."""

import operator
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Annotated, Any, Literal, TypedDict

from langchain_core.messages import AIMessage
from langgraph.graph import END, START, StateGraph, add_messages
from pydantic import Field

from labcore.experiments.merge_rules import capped, last_write, latest_wins, priority_merge
from labcore.experiments.setup import Lab, Setup
from labcore.settings import LabSettings

WRITERS = "abcdefghi"
CONFIDENCES = (0.65, 0.15, 0.95, 0.30, 0.88, 0.55, 0.72, 0.41, 0.24)


class Settings(LabSettings):
    reducer: Literal[
        "none", "add", "last_write", "separate_fields", "latest_wins", "capped", "priority", "add_messages"
    ] = "none"
    parallel: bool = True
    writers: int = Field(2, ge=2, le=9)
    rounds: int = Field(1, ge=1, le=100)
    cap: int = Field(50, ge=1, le=1000)

    def idle(self) -> dict[str, str]:
        return {} if self.reducer == "capped" else {"cap": "reducers.idle.cap"}


def state_keys(settings: Settings) -> dict[str, Any]:
    if settings.reducer == "separate_fields":
        return {f"findings_{name}": Annotated[list, operator.add] for name in WRITERS[: settings.writers]}
    findings = {
        "none": list,
        "add": Annotated[list, operator.add],
        "last_write": Annotated[list, last_write],
        "latest_wins": Annotated[dict, latest_wins],
        "capped": Annotated[list, partial(capped, cap=settings.cap)],
        "priority": Annotated[list, priority_merge],
        "add_messages": Annotated[list, add_messages],
    }
    return {"findings": findings[settings.reducer]}


def writer(position: int, settings: Settings, lab: Lab) -> Callable[..., Any]:
    name = WRITERS[position]

    def write(state: Any) -> dict[str, Any]:
        turn = state.get("round", 1)
        data = lab.text("reducers.item", writer=name, round=turn)
        match settings.reducer:
            case "separate_fields":
                return {f"findings_{name}": [data]}
            case "latest_wins":
                # A logical clock. In a round the first writer's news is the freshest, though it merges first.
                return {"findings": {"data": data, "timestamp": turn * settings.writers - position}}
            case "priority":
                confidence = CONFIDENCES[((turn - 1) * settings.writers + position) % len(CONFIDENCES)]
                return {"findings": [{"data": data, "confidence": confidence}]}
            case "add_messages":
                # The first writer reuses one id, so each of its messages replaces the one before.
                return {"findings": [AIMessage(data, name=name, id=name if position == 0 else f"{name}-{turn}")]}
        return {"findings": [data]}

    return write


def build(settings: Settings, lab: Lab) -> Setup:
    names = list(WRITERS[: settings.writers])
    looping = settings.rounds > 1
    start = {"topic": lab.text("reducers.topic"), **({"round": 1} if looping else {})}
    keys = {key: type(value) for key, value in start.items()} | state_keys(settings)
    builder: StateGraph[Any] = StateGraph(TypedDict("State", keys))  # type: ignore[operator]
    for position, name in enumerate(names):
        builder.add_node(name, writer(position, settings, lab))
    first, last = (names, names) if settings.parallel else (names[:1], names[-1:])
    for name in first:
        builder.add_edge(START, name)
    for earlier, later in [] if settings.parallel else pairwise(names):
        builder.add_edge(earlier, later)
    for name in last:
        builder.add_edge(name, "next_round" if looping else END)
    if looping:
        builder.add_node("next_round", lambda state: {"round": state["round"] + 1})
        builder.add_conditional_edges(
            "next_round", lambda state: first if state["round"] <= settings.rounds else END, [*first, END]
        )
    return Setup(builder.compile(), start)


# The settings on which each reducer shows what sets it apart.
PRESETS = {
    "none": Settings(),
    "add": Settings(reducer="add", writers=3),
    "last_write": Settings(reducer="last_write", writers=3),
    "separate_fields": Settings(reducer="separate_fields", writers=3),
    "latest_wins": Settings(reducer="latest_wins", writers=3),
    "capped": Settings(reducer="capped", rounds=60),
    "priority": Settings(reducer="priority", writers=3, rounds=2),
    "add_messages": Settings(reducer="add_messages", rounds=2),
}
