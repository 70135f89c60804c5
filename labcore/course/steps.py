"""Reads content/path.yaml."""

from functools import cache
from typing import Any, NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict

from labcore.content import FOLDER
from labcore.course.measures import measure
from labcore.experiments import experiment
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.trace.run import Run


class PathStep(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    lesson: int
    concept: str
    dimension: int | None = None  # of rubric C4
    experiment: str
    settings: dict[str, Any] = {}
    controls: list[str]
    contract: bool = False  # show the state contract under the panels
    gates: list[str] = []  # those that this step prepares for
    measure: str
    options: dict[str, Any]

    def request(self, language: str) -> Request:
        return Request(self.experiment, experiment(self.experiment).Settings(**self.settings), language)


class Settled(NamedTuple):
    option: str  # the one that the run bore out
    value: Any  # what was measured
    run: Run


@cache
def steps() -> dict[str, PathStep]:
    path = FOLDER / "path.yaml"
    try:
        return {step.id: step for step in map(PathStep.model_validate, yaml.safe_load(path.read_bytes()))}
    except (yaml.YAMLError, ValueError) as error:
        raise ValueError(f"{path} does not describe the path (see docs/gates.md): {error}") from None


def step_for_gate(gate: str) -> str | None:
    return next((step.id for step in steps().values() if gate in step.gates), None)


def settle(step: PathStep, language: str) -> Settled:
    run = cached_run(step.request(language))
    value = measure(step.measure, run)
    fitting = [
        option
        for option, expected in step.options.items()
        if (expected[0] <= value < expected[1] if isinstance(expected, list) else expected == value)
    ]
    if len(fitting) != 1:
        raise ValueError(f"Step {step.id} measured {value!r}, which fits {len(fitting)} of its options.")
    return Settled(fitting[0], value, run)
