"""Reads a course's path.yaml."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from labcore.course.measures import MEASURES, measure
from labcore.course.moments import Moment, moment
from labcore.coursefiles import folders
from labcore.coursefiles.documents import Document
from labcore.coursefiles.outline import chosen
from labcore.experiments import experiment, experiments
from labcore.gates.exercises import all_gates, catalog
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.trace.run import Run

REFLECT = "reflect"  # the path's last stop


class PathStep(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str = Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,59}$")
    place: tuple[Path, int] = (Path(), 1)  # the file and line where it is written
    lesson: int
    concept: str = "own"
    dimension: int | None = None  # of rubric C4
    experiment: str
    settings: dict[str, Any] = {}
    code: list[str] = []  # the parts of its script to show before the question
    controls: list[str] = []
    contract: bool = False  # show the state contract under the panels
    gates: list[str] = []  # those that this step prepares for
    checks: list[str] = []  # as `gate.check`: those of other steps' gates that this one teaches
    measure: str
    options: dict[str, Any] = Field(min_length=2, max_length=6)

    def request(self, language: str) -> Request:
        return Request.on_builtin(self.experiment, experiment(self.experiment).Settings(**self.settings), language)

    def fitting(self, value: Any) -> list[str]:
        return [
            option
            for option, expected in self.options.items()
            if (expected[0] <= value < expected[1] if isinstance(expected, list) else expected == value)
        ]


class Settled(NamedTuple):
    option: str  # the one that the run bore out
    value: Any  # what was measured
    run: Run
    moment: Moment  # where the run shows it


@cache
def steps() -> dict[str, PathStep]:
    found, gates = dict[str, PathStep](), all_gates()
    for document in (Document(path) for course in folders() if (path := course / "path.yaml").exists()):
        if not isinstance(document.data, list | None):
            raise document.mistake((), "not_list")
        for at in range(len(document.data or ())):
            step = _read(document, at, gates)
            if step.id in (*found, REFLECT):
                raise document.mistake((at, "id"), "taken", name=step.id)
            found[step.id] = step
    own = [step.id for step in found.values() if step.place[0].parent == folders()[-1]]
    return {name: found[name] for name in chosen("steps", found, own)}


def _read(document: Document, at: int, gates: Collection[str]) -> PathStep:
    step = document.checked(PathStep, document.data[at], at)
    document.require((at, "experiment"), [step.experiment], experiments())
    declared = experiment(step.experiment).Settings
    document.checked(declared, step.settings, at, "settings")
    document.require((at, "controls"), step.controls, declared.model_fields)
    document.require((at, "gates"), step.gates, gates)
    document.require((at, "measure"), step.measure.split(".")[:1], MEASURES)
    step.place, step.gates = (document.path, document.line(at)), [gate for gate in step.gates if gate in catalog()]
    return step


def step_for_gate(gate: str) -> str | None:
    return next((step.id for step in steps().values() if gate in step.gates), None)


def step_for_check(gate: str, check: str) -> str | None:
    return next((step.id for step in steps().values() if f"{gate}.{check}" in step.checks), step_for_gate(gate))


def settle(step: PathStep, language: str) -> Settled:
    run = cached_run(step.request(language))
    value = measure(step.measure, run)
    fitting = step.fitting(value)
    if len(fitting) != 1:
        raise ValueError(f"Step {step.id} measured {value!r}, which fits {len(fitting)} of its options.")
    return Settled(fitting[0], value, run, moment(step.measure, run))
