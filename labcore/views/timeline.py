"""Who ran when: as measured, or modelled from each call's tokens."""

from collections import Counter
from typing import NamedTuple

from labcore.trace.run import Call, Run
from labcore.views.frames import schedule

# Round figures for a hosted model. They are an assumption, and the page states them.
LATENCY_SECONDS = 0.4
READ_PER_SECOND = 10_000
WRITTEN_PER_SECOND = 80


class Bar(NamedTuple):
    agent: str
    start: float
    end: float


def measured(run: Run) -> list[Bar]:
    return [Bar(call.agent, call.start, call.end) for call in run.calls]


def modelled(run: Run) -> list[Bar]:
    by_task: dict[tuple[int, int | None], float] = Counter()  # type: ignore[assignment]
    offsets = []
    for call in run.calls:
        offsets.append(by_task[call.step or 0, call.task])
        by_task[call.step or 0, call.task] += _seconds(call)
    longest: dict[int, float] = {}
    for (step, _), seconds in by_task.items():
        longest[step] = max(longest.get(step, 0), seconds)
    spans = schedule(run, lambda step: longest.get(step, 0))
    starts = [
        spans[call.step or 0][1] - longest[call.step or 0] + at for call, at in zip(run.calls, offsets, strict=True)
    ]
    return [Bar(call.agent, start, start + _seconds(call)) for call, start in zip(run.calls, starts, strict=True)]


def total_seconds(bars: list[Bar]) -> float:
    return max((bar.end for bar in bars), default=0)


def _seconds(call: Call) -> float:
    return LATENCY_SECONDS + call.context_tokens / READ_PER_SECOND + call.output_tokens / WRITTEN_PER_SECOND
