"""One assignment, and six ways to organise it."""

from typing import Literal

from pydantic import Field

from labcore.experiments import Experiment
from labcore.settings import LabSettings

Task = Literal["breadth", "chained", "small", "two_turns"]
ARCHITECTURES = ("monolith", "supervisor", "tool_supervisor", "swarm", "hierarchical", "router")  # in the table's order


class Settings(LabSettings):
    architecture: Literal["supervisor", "monolith", "tool_supervisor", "swarm", "hierarchical", "router"] = "supervisor"
    task: Task = "breadth"
    subtopics: int = Field(2, ge=1, le=10)
    window: int = Field(128_000, ge=100, le=2_000_000)

    def idle(self) -> dict[str, str]:
        return {"subtopics": "architectures.idle.subtopics"} if self.task == "two_turns" else {}


EXPERIMENT = Experiment(
    __name__, Settings, group="orchestration", order=30, size="subtopics", recorded={"architecture": (), "task": ()}
)
