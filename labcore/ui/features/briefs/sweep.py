"""Runs all 16 combinations of the four elements, and charts what each one buys."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from labcore.briefs.effects import MEASURES, Trial, bought_by
from labcore.briefs.reading import ELEMENTS
from labcore.content import number
from labcore.experiments.briefs import combinations
from labcore.runner.request import Request
from labcore.trace.run import Run
from labcore.ui.features.briefs.effects import bar
from labcore.ui.server.own_corpus import archive_in_use, request_for
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import scrolling
from labcore.ui.widgets.sweep import sweep_rows
from labcore.views.narration.metrics import left_out_sentence

WORKERS = 3
NOTABLE = 0.1  # of a measure's largest value; a smaller change is drawn grey


def element_sweep() -> None:
    st.header(t("briefs.sweep.title"), anchor=False)
    workers = min(WORKERS, len(archive_in_use().subtopics))
    st.caption(t("briefs.sweep.intro", workers=workers))
    requests = [request_for("supervisor", settings) for settings in combinations(workers)]
    rows = sweep_rows("elements", t("briefs.sweep.start"), requests, _summary)
    if not rows:
        return
    trials = [trial for trial, _ in rows]
    if left_out := rows[0][1]:  # the same for all, since they differ only in their briefs
        st.html(f'<p class="lab-clash">⚠ {escape(left_out)}</p>')
    columns = {name: [trial.measures[name] for trial in trials if name in trial.measures] for name in MEASURES}
    scales = {name: 1 if name == "coverage" else max(values) or 1 for name, values in columns.items() if values}
    if bought := {element: pairs for element in ELEMENTS if (pairs := bought_by(element, trials))}:
        st.caption(t("briefs.sweep.pairs"))
        cells = (
            [_chip(element), *(_pair(name, *pairs[name], scale) for name, scale in scales.items())]
            for element, pairs in bought.items()
        )
        _chart("brief-bought", t("briefs.sweep.element"), scales, cells)
    st.subheader(t("briefs.sweep.every"), anchor=False)
    _chart("brief-every", "", scales, (_trial_row(trial, scales) for trial in trials))


def _summary(request: Request, run: Run) -> tuple[Trial, str]:
    return Trial.of(run), left_out_sentence(run, request.language)


def _pair(name: str, without: float | None, with_it: float | None, scale: float) -> str:
    rise = 0 if without is None or with_it is None else (with_it - without) / scale
    gain = rise if name == "coverage" else -rise
    look = "good" if gain > NOTABLE else "bad" if gain < -NOTABLE else ""
    bars = bar(t("briefs.sweep.without"), (without or 0) / scale, _written(name, without))
    bars += bar(t("briefs.sweep.with"), (with_it or 0) / scale, _written(name, with_it), look)
    return f'<div class="brief-bars {"" if look else "brief-same"}">{bars}</div>'


def _trial_row(trial: Trial, scales: dict[str, float]) -> list[str]:
    chips = " ".join(_chip(element, present=element in trial.elements) for element in ELEMENTS)
    values = {name: trial.measures.get(name) for name in scales}
    bars = (bar("", (value or 0) / scales[name], _written(name, value), "plain") for name, value in values.items())
    return [
        f'<span style="white-space:nowrap">{chips}</span>',
        *(f'<div class="brief-bars">{one}</div>' for one in bars),
    ]


def _chip(element: str, *, present: bool = True) -> str:
    look, sign = (element, "✓") if present else ("missing", "✗")
    return f'<span class="brief-chip brief-{look}">{sign} {escape(t(f"brief_element.{element}"))}</span>'


def _written(name: str, value: float | None) -> str:
    if value is None:
        return "—"
    return f"{value:.0%}" if name == "coverage" else number(value, language())


def _chart(look: str, corner: str, measures: Iterable[str], rows: Iterable[Sequence[str]]) -> None:
    labels = [
        t("briefs.sweep.largest_reply" if name == "largest_reply" else f"metric.{name}.label") for name in measures
    ]
    head = "".join(f"<th>{escape(label)}</th>" for label in [corner, *labels])
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    st.html(scrolling(f'<table class="lab-table brief-sweep {look}"><tr>{head}</tr>{body}</table>'))
