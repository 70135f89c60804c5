"""Six ways to lay out the state of a team of agents."""

from typing import Literal

from pydantic import Field

from labcore.experiments import Experiment
from labcore.settings import LabSettings


class Settings(LabSettings):
    pattern: Literal["shared", "isolated", "hybrid", "pipeline", "fan_in", "plan_review"] = "shared"
    topic: str = Field("", max_length=200)  # empty stands for the lab's example, in the run's language
    peek: bool = False
    execution: Literal["complete", "incomplete"] = "complete"

    def idle(self) -> dict[str, str]:
        used = {"peek": self.pattern in ("hybrid", "isolated"), "execution": self.pattern == "plan_review"}
        return {name: f"state.idle.{name}" for name, in_use in used.items() if not in_use}


EXPERIMENT = Experiment(__name__, Settings, group="state", order=20, knobs=("pattern", "topic", "execution", "peek"))
