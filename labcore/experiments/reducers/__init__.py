"""Several writers, and one key."""

from typing import Literal

from pydantic import Field

from labcore.experiments import Experiment
from labcore.settings import LabSettings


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


EXPERIMENT = Experiment(
    __name__,
    Settings,
    group="state",
    order=10,
    knobs=("reducer", "writers", "rounds", "cap", "parallel"),
    recorded={"reducer": (), "parallel": (), "writers": (2, 3), "rounds": (1, 2)},
)
