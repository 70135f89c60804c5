"""Speed, as ratios to a baseline measured in the same run. Each module here with a `measure()` is a benchmark."""

import statistics
import time
from collections.abc import Callable
from typing import NamedTuple


class Figure(NamedTuple):
    """Lower is better."""

    name: str
    value: float
    bar: float | None  # None for a figure that is only for comparison
    note: str = ""  # what was measured, and the baseline


def medians(*tasks: Callable[[], object], rounds: int = 15) -> list[float]:
    """Seconds for each task. They take turns, so that a busy machine slows them alike; the first round warms up."""
    times: list[list[float]] = [[] for _ in tasks]
    for _ in range(rounds + 1):
        for task, taken in zip(tasks, times, strict=True):
            began = time.perf_counter()
            task()
            taken.append(time.perf_counter() - began)
    return [statistics.median(taken[1:]) for taken in times]
