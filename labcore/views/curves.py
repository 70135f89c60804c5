"""The two charts: the lead agent's context and the workers', or the state's size and what each node was handed."""

from dataclasses import dataclass, field
from typing import NamedTuple

from labcore.trace.compactions import compactions_of
from labcore.trace.lead import lead_of
from labcore.trace.run import Run
from labcore.trace.truncation import cut_calls
from labcore.views.frames import frames_of
from labcore.views.turns import turns_of


class Point(NamedTuple):
    frame: int
    tokens: int
    call: int | None = None  # index in Run.calls
    counted: int | None = None  # by a server that cut this window; `tokens` is then what was sent


@dataclass
class Chart:
    kind: str  # lead, and workers or beside (the state, and any other agents); or state, and inputs
    series: dict[str, list[Point]] = field(default_factory=dict)

    def add(self, name: str, point: Point) -> None:
        self.series.setdefault(name, []).append(point)


def charts_of(run: Run, frames: list[int] | None = None) -> tuple[Chart, Chart]:
    frames = frames_of(run) if frames is None else frames
    if run.calls if run.experiment is None else "tool_calls" in run.metrics or cut_calls(run):
        return _contexts(run, frames, lead_agent(run), set(cut_calls(run)))
    return _state_and_inputs(run, frames)


def lead_agent(run: Run) -> str | None:
    """A swarm's structure has no lead, so in the lab's own it is whoever can write the report."""
    is_swarm = run.experiment and run.graphs and "active_agent" in run.graphs[0].reducers
    toolsets = {call.agent: call.tools for call in run.calls} if is_swarm else {}
    writers = (agent for agent, ref in toolsets.items() if "escribir_seccion" in str(run.values.plain(ref)))
    return next(writers, None) or lead_of(run)


def _contexts(run: Run, frames: list[int], lead: str | None, cut: set[int]) -> tuple[Chart, Chart]:
    left, right = Chart("lead"), Chart("workers")
    for index, call in enumerate(run.calls):
        if call.step is not None:
            point = Point(frames[call.step], call.context_tokens, index)
            if index in cut and call.sent_tokens:
                point = point._replace(tokens=call.sent_tokens, counted=call.context_tokens)
            (left if call.agent == lead else right).add(call.agent, point)
    if left.series and (compactions_of(run) or (not right.series and run.status != "running")):
        right = Chart("beside", {"state": _state_behind(run, left.series[str(lead)])} | right.series)
    return left, right


def _state_behind(run: Run, windows: list[Point]) -> list[Point]:
    """What the state held at each of those calls."""
    calls = ((point.frame, run.calls[point.call or 0]) for point in windows)
    return [Point(frame, run.values.tokens(run.steps[c.step or 0].tasks[c.task or 0].input)) for frame, c in calls]


def _state_and_inputs(run: Run, frames: list[int]) -> tuple[Chart, Chart]:
    left, right = Chart("state"), Chart("inputs")
    calls = {(call.step, call.task): index for index, call in enumerate(run.calls)}
    for turn in turns_of(run, frames):
        left.add("state", Point(turn.frame, run.values.tokens(run.invocations[turn.invocation].state)))
    for index, step in enumerate(run.steps):
        if not step.scope and step.after is not None:
            left.add("state", Point(frames[index], run.values.tokens(step.after)))
        for position, task in enumerate(step.tasks):
            point = Point(frames[index], run.values.tokens(task.input), calls.get((index, position)))
            right.add(" › ".join([*step.scope, task.node]), point)
    left.series.get("state", []).sort()
    return left, right
