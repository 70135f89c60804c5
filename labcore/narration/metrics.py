"""A run's metrics in words."""

from typing import NamedTuple

from labcore.content import number, text
from labcore.trace.run import Run

FAULTS = ("leaked_documents", "duplicate_reads", "wrong_claims", "uncited_claims")
GOOD_COVERAGE = 0.9


class MetricLine(NamedTuple):
    label: str
    value: str
    note: str
    bad: bool


def metric_lines(run: Run, language: str) -> list[MetricLine]:
    return [
        MetricLine(
            label=text(f"metric.{name}.label", language),
            value=f"{value:.0%}" if name == "coverage" else number(value, language),
            note=text(f"metric.{name}.note", language),
            bad=value < GOOD_COVERAGE if name == "coverage" else name in FAULTS and value > 0,
        )
        for name in ("coverage", *FAULTS, "tool_calls", "total_tokens")
        if (value := run.metrics.get(name)) is not None
    ]
