"""The five faults of lesson 1, each broken and fixed."""

from typing import Literal

from labcore.experiments import Experiment
from labcore.settings import LabSettings


class Settings(LabSettings):
    fault: Literal["unwritten_key", "parallel_writes", "growing_list", "unknown_author", "unmapped_value"] = (
        "unwritten_key"
    )
    fixed: bool = False


EXPERIMENT = Experiment(__name__, Settings, group="state", order=50)
