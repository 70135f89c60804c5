"""A run's metrics in words."""

from typing import NamedTuple

from labcore.content import number, text
from labcore.trace.run import Run

FAULTS = ("leaked_documents", "duplicate_reads", "wrong_claims", "uncited_claims")
GOOD_COVERAGE = 0.9
NAMES_SHOWN = 12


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
            note=_coverage_note(run, language) if name == "coverage" else text(f"metric.{name}.note", language),
            bad=value < GOOD_COVERAGE if name == "coverage" else name in FAULTS and value > 0,
        )
        for name in ("coverage", *FAULTS, "tool_calls", "total_tokens")
        if (value := run.metrics.get(name)) is not None
    ]


def _coverage_note(run: Run, language: str) -> str:
    if not run.evidence["report"]:
        return text("scoring.no_report", language)
    return coverage_scope(run, language) or text("scoring.of_assignment", language)


def coverage_scope(run: Run, language: str) -> str:
    """A few words for beside the figure, when coverage counts only part of the answer key. Otherwise empty."""
    omitted = run.evidence.get("left_out")
    if not omitted or not omitted["facts"] or "coverage" not in run.metrics:
        return ""
    total = omitted["key_facts"]
    return text("scoring.of_part", language, counted=total - omitted["facts"], total=total)


def left_out_sentence(run: Run, language: str) -> str:
    """Which of a user's subtopics the run was not given, and how much of the key goes with them. Empty when none."""
    omitted = run.evidence.get("left_out")
    if not omitted:
        return ""
    names = omitted["subtopics"][:NAMES_SHOWN]
    if more := len(omitted["subtopics"]) - len(names):
        names.append(text("scoring.left_out.more", language, count=more))
    values = {**omitted, "names": names}
    parts = [part for part in ("subtopics", "facts", "unplaced") if values[part]]
    return " ".join(text(f"scoring.left_out.{part}", language, **values) for part in parts)


def caveats(run: Run, language: str) -> str:
    """What must be read with the metrics, wherever they are shown together. Empty when there is nothing."""
    unfinished = text("scoring.unfinished", language) if run.metrics and run.status != "done" else ""
    return f"{unfinished} {left_out_sentence(run, language)}".strip()
