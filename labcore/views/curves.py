"""The two charts: the lead agent's context and the workers', or the state's size and what each node was handed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from labcore.trace.run import Run
from labcore.views.frames import frames_of


class Point(NamedTuple):
    frame: int
    tokens: int
    call: int | None = None  # index in Run.calls


@dataclass
class Chart:
    kind: str  # lead, workers, state or inputs
    series: dict[str, list[Point]] = field(default_factory=dict)

    def add(self, name: str, point: Point) -> None:
        self.series.setdefault(name, []).append(point)


def charts_of(run: Run, frames: list[int] | None = None) -> tuple[Chart, Chart]:
    frames = frames_of(run) if frames is None else frames
    if "supervisor" in run.peaks() or "tool_calls" in run.metrics:
        return _contexts(run, frames, lead_agent(run))
    return _state_and_inputs(run, frames)


def lead_agent(run: Run) -> str | None:
    """The supervisor, or where there is none, whoever can write the report."""
    if "supervisor" in run.peaks():
        return "supervisor"
    toolsets = {call.agent: call.tools for call in run.calls}
    return next((agent for agent, ref in toolsets.items() if "escribir_seccion" in str(run.values.plain(ref))), None)


def _contexts(run: Run, frames: list[int], lead: str | None) -> tuple[Chart, Chart]:
    left, right = Chart("lead"), Chart("workers")
    for index, call in enumerate(run.calls):
        if call.step is not None:
            (left if call.agent == lead else right).add(
                call.agent, Point(frames[call.step], call.context_tokens, index)
            )
    return left, right


def _state_and_inputs(run: Run, frames: list[int]) -> tuple[Chart, Chart]:
    left, right = Chart("state"), Chart("inputs")
    calls = {(call.step, call.task): index for index, call in enumerate(run.calls)}
    if run.invocations:
        left.add("state", Point(0, run.values.tokens(run.invocations[0].state)))
    for index, step in enumerate(run.steps):
        if not step.scope and step.after is not None:
            left.add("state", Point(frames[index], run.values.tokens(step.after)))
        for position, task in enumerate(step.tasks):
            point = Point(frames[index], run.values.tokens(task.input), calls.get((index, position)))
            right.add(" › ".join([*step.scope, task.node]), point)
    return left, right
