"""The monolith, and four levers that keep its window small."""

from typing import Any, Literal

from pydantic import Field

from labcore.experiments import Experiment
from labcore.settings import LabSettings, More


class Settings(LabSettings):
    compaction: Literal["none", "clear", "summary", "summary_default"] = "none"
    notes: bool = False
    toolsets: Literal["all", "by_role"] = "all"
    isolation: bool = False
    stable_prefix: bool = True
    subtopics: int = Field(4, ge=1, le=10)
    window: int = Field(128_000, ge=100, le=2_000_000)


_N4 = {"compaction": "summary", "notes": True, "toolsets": "by_role", "isolation": True}
_N0 = {name: Settings.model_fields[name].default for name in _N4}
# Each rung is the one before it with one more lever.
LADDER: dict[str, dict[str, Any]] = {f"N{rung}": _N0 | dict(list(_N4.items())[:rung]) for rung in range(len(_N4) + 1)}
# The sweep sets each of these, alone, against N0.
LEVERS: dict[str, dict[str, Any]] = {
    "clear": {"compaction": "clear"},
    "summary": {"compaction": "summary"},
    "isolation": {"isolation": True},
}

KNOBS = ("compaction", "notes", "toolsets", "isolation", "stable_prefix", "subtopics", More(("window",)))

EXPERIMENT = Experiment(
    __name__, Settings, group="orchestration", order=40, size="subtopics", knobs=KNOBS, recorded=dict.fromkeys(_N4, ())
)
