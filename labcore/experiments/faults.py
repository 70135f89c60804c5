"""The five faults of lesson 1, each broken and fixed. Each is one module of `five_faults`."""

from typing import Literal

from labcore.experiments.five_faults import growing_list, parallel_writes, unknown_author, unmapped_value, unwritten_key
from labcore.experiments.setup import Lab, Setup
from labcore.settings import LabSettings

FAULTS = {
    "unwritten_key": unwritten_key,
    "parallel_writes": parallel_writes,
    "growing_list": growing_list,
    "unknown_author": unknown_author,
    "unmapped_value": unmapped_value,
}


class Settings(LabSettings):
    fault: Literal["unwritten_key", "parallel_writes", "growing_list", "unknown_author", "unmapped_value"] = (
        "unwritten_key"
    )
    fixed: bool = False


def build(settings: Settings, lab: Lab) -> Setup:
    return Setup(FAULTS[settings.fault].build(lab, fixed=settings.fixed), {"topic": lab.text("state.topic")})
