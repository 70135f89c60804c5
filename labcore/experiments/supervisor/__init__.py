"""A supervisor, its workers, and what passes between them."""

from typing import Literal

from pydantic import Field

from labcore.briefs.reading import ELEMENTS
from labcore.experiments import Experiment
from labcore.settings import LabSettings, More, Switches

WorkerReturn = Literal["normal", "parent_distillate", "parent_command"]


class Settings(LabSettings):
    workers: int = Field(2, ge=1, le=10)
    output_mode: Literal["last_message", "full_history"] = "last_message"
    parallel_tool_calls: bool = False
    brief_objective: bool = True
    brief_format: bool = True
    brief_sources: bool = True
    brief_limits: bool = True
    handoff: Literal["brief", "history"] = "brief"
    worker_return: WorkerReturn = "normal"
    acknowledge: bool = True
    workers_write: bool = False
    window: int = Field(128_000, ge=100, le=2_000_000)
    model_delay: float = Field(0, ge=0, le=5)

    def idle(self) -> dict[str, str]:
        reasons = {
            "output_mode": self.worker_return != "normal",
            "acknowledge": self.handoff == "history",
            "parallel_tool_calls": self.workers == 1,
        }
        return {name: f"supervisor.idle.{name}" for name, applies in reasons.items() if applies}


# Each stage of "As in the lesson" is the one before it with one fix.
LESSON = (
    Settings(handoff="history", worker_return="parent_distillate"),
    Settings(worker_return="parent_distillate"),
    Settings(),
)
VARIATION = Settings(handoff="history", worker_return="parent_command")


KNOBS = (
    "workers",
    "output_mode",
    Switches("brief", tuple(f"brief_{element}" for element in ELEMENTS)),
    "parallel_tool_calls",
    More(("handoff", "worker_return", "acknowledge", "workers_write", "window", "model_delay")),
)
RECORDED = ("output_mode", "parallel_tool_calls", *(f"brief_{element}" for element in ELEMENTS))
EXPERIMENT = Experiment(
    __name__,
    Settings,
    group="orchestration",
    order=10,
    size="workers",
    knobs=KNOBS,
    offers_tool_form=True,
    recorded=dict.fromkeys(RECORDED, ()),
)
