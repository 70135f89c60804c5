"""Six ways to lay out the state of a team of agents. Each is one module of `patterns`."""

from typing import Any, Literal

from langchain_core.messages import HumanMessage
from pydantic import Field

from labcore.experiments.patterns import fan_in, hybrid, isolated, pipeline, plan_review, shared
from labcore.experiments.setup import Lab, Setup
from labcore.settings import LabSettings

PATTERNS = {
    "shared": shared,
    "isolated": isolated,
    "hybrid": hybrid,
    "pipeline": pipeline,
    "fan_in": fan_in,
    "plan_review": plan_review,
}


class Settings(LabSettings):
    pattern: Literal["shared", "isolated", "hybrid", "pipeline", "fan_in", "plan_review"] = "shared"
    topic: str = Field("", max_length=200)  # empty stands for the lab's example, in the run's language
    peek: bool = False
    execution: Literal["complete", "incomplete"] = "complete"

    def idle(self) -> dict[str, str]:
        used = {"peek": self.pattern in ("hybrid", "isolated"), "execution": self.pattern == "plan_review"}
        return {name: f"state.idle.{name}" for name, in_use in used.items() if not in_use}


def build(settings: Settings, lab: Lab) -> Setup:
    topic = " ".join(settings.topic.split()) or lab.text("state.topic")
    start: dict[str, Any] = {"messages": [HumanMessage(topic)]}
    match settings.pattern:
        case "shared":
            return Setup(shared.build(lab), start)
        case "isolated":
            return Setup(isolated.build(lab, peek=settings.peek), start)
        case "hybrid":
            return Setup(hybrid.build(lab, peek=settings.peek), start)
        case "pipeline":
            return Setup(pipeline.build(lab), start)
        case "fan_in":
            return Setup(fan_in.build(lab), {**start, "task_description": topic, "phase": "research"})
        case "plan_review":
            return Setup(plan_review.build(lab, skip_last_step=settings.execution == "incomplete"), start)
