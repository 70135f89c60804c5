"""Two runs side by side: the settings that differ, the figures, the findings, and where the runs part."""

from dataclasses import dataclass
from typing import NamedTuple

from labcore.content import has, number, text
from labcore.findings import explain
from labcore.settings import spell
from labcore.trace.run import Run
from labcore.views.curves import charts_of
from labcore.views.divergence import Divergence, first_divergence
from labcore.views.narration.metrics import FAULTS, coverage_scope

_ABSENT = "—"
_LONGEST_SETTING = 300


class Setting(NamedTuple):
    name: str
    pinned: str
    current: str


class Figure(NamedTuple):
    name: str
    label: str
    pinned: str
    current: str
    change: str  # empty when there is none
    verdict: str = ""  # better or worse, for the few figures that have a direction


@dataclass(frozen=True)
class Comparison:
    settings: list[Setting]
    figures: list[Figure]
    appeared: list[str]  # the titles of findings that only the current run has
    gone: list[str]
    divergence: Divergence | None
    overlays: bool


def compare(pinned: Run, current: Run, language: str) -> Comparison:
    old, new = _settings(pinned), _settings(current)
    before, after = figures_of(pinned), figures_of(current)
    figures = (_figure(name, before.get(name), after.get(name), language) for name in after | before)
    outcomes = [_outcome(run, language) for run in (pinned, current)]
    had, has_now = ({f.code: explain(f, language).title for f in run.findings} for run in (pinned, current))
    return Comparison(
        settings=[
            Setting(name, *(side.get(name, _ABSENT)[:_LONGEST_SETTING] for side in (old, new)))
            for name in old | new
            if old.get(name) != new.get(name)
        ],
        figures=[
            Figure("outcome", text("compare.figure.outcome", language), outcomes[0], outcomes[1], ""),
            *(_fairly(figure, pinned, current, language) for figure in figures),
        ],
        appeared=[title for code, title in has_now.items() if code not in had],
        gone=[title for code, title in had.items() if code not in has_now],
        divergence=first_divergence(pinned, current),
        overlays=can_overlay(pinned, current),
    )


def can_overlay(pinned: Run, current: Run) -> bool:
    """Whether both runs' curves measure the same thing."""
    return charts_of(pinned)[0].kind == charts_of(current)[0].kind


def figures_of(run: Run) -> dict[str, float]:
    """The peak of each chart, the run's metrics, and its counts."""
    peaks = {
        f"peak_{chart.kind}": max(point.tokens for points in chart.series.values() for point in points)
        for chart in charts_of(run)
        if chart.series
    }
    calls = {"calls": len(run.calls)} if run.calls else {}
    return {**peaks, **run.metrics, "supersteps": len(run.steps), **calls}


def figure_label(name: str, language: str) -> str:
    keys = (f"compare.figure.{name}", f"metric.{name}.label")
    return next((text(key, language) for key in keys if has(key, language)), name)


def figure_value(name: str, value: float | None, language: str) -> str:
    if value is None:
        return _ABSENT
    if name == "coverage":
        return f"{value:.0%}"
    return ("≈" if name.startswith("peak_") else "") + number(value, language, 0 if value == int(value) else 2)


def _settings(run: Run) -> dict[str, str]:
    named = {"experiment": run.experiment, "model": run.model, "lang": run.experiment and run.language}
    return {name: spell(value) for name, value in (named | run.settings).items() if value is not None}


def _outcome(run: Run, language: str) -> str:
    return run.error.type if run.error and run.status == "failed" else text(f"compare.status.{run.status}", language)


def _figure(name: str, before: float | None, after: float | None, language: str) -> Figure:
    shown = (name, figure_label(name, language), *(figure_value(name, value, language) for value in (before, after)))
    if before is None or after is None or before == after:
        return Figure._make([*shown, "", ""])
    rose, gap = after > before, abs(after - before)
    if name == "coverage":
        amount = text("compare.points", language, count=round(100 * gap, 1))
    else:
        amount = figure_value("", gap, language)
    if name != "coverage" and before > 0 and after / before >= 2:
        amount += f" (×{number(after / before, language, 1)})"
    verdict = ("better" if rose == (name == "coverage") else "worse") if name in ("coverage", *FAULTS) else ""
    return Figure._make([*shown, f"{'+' if rose else '−'}{amount}", verdict])


def _fairly(figure: Figure, pinned: Run, current: Run, language: str) -> Figure:
    """A run is no better for having died before its faults, or for being scored on less of the key."""
    if figure.name in FAULTS and {pinned.status, current.status} != {"done"}:
        return figure._replace(verdict="")
    scopes = [coverage_scope(run, language) for run in (pinned, current)]
    if figure.name != "coverage" or not any(scopes):
        return figure
    old, new = (f"{value} ({scope})" if scope else value for value, scope in zip(figure[2:4], scopes, strict=True))
    figure = figure._replace(pinned=old, current=new)
    return figure if scopes[0] == scopes[1] else figure._replace(change="", verdict="")
