"""Runs all 16 combinations of the four elements, and charts what each one buys."""

from collections.abc import Iterable, Sequence
from html import escape

import streamlit as st

from labcore.briefs.effects import MEASURES, Trial, bought_by
from labcore.briefs.reading import ELEMENTS
from labcore.content import number
from labcore.experiments.briefs import combinations
from labcore.runner.request import Request
from labcore.ui.briefs_effects import bar
from labcore.ui.language import language, t
from labcore.ui.markup import scrolling
from labcore.ui.sweep import sweep_rows

WORKERS = 3
NOTABLE = 0.1  # of a measure's largest value; a smaller change is drawn grey


def element_sweep() -> None:
    st.header(t("briefs.sweep.title"), anchor=False)
    st.caption(t("briefs.sweep.intro", workers=WORKERS))
    requests = [Request("supervisor", settings, language()) for settings in combinations(WORKERS)]
    trials = sweep_rows("elements", t("briefs.sweep.start"), requests, lambda _, run: Trial.of(run))
    if not trials:
        return
    scales = {name: max(trial.measures[name] for trial in trials) or 1 for name in MEASURES} | {"coverage": 1}
    if bought := {element: pairs for element in ELEMENTS if (pairs := bought_by(element, trials))}:
        st.caption(t("briefs.sweep.pairs"))
        rows = (
            [_chip(element), *(_pair(name, *pairs[name], scales[name]) for name in MEASURES)]
            for element, pairs in bought.items()
        )
        _chart("brief-bought", [t("briefs.sweep.element")], rows)
    st.subheader(t("briefs.sweep.every"), anchor=False)
    _chart("brief-every", [""], (_trial_row(trial, scales) for trial in trials))


def _pair(name: str, without: float, with_it: float, scale: float) -> str:
    gain = (with_it - without if name == "coverage" else without - with_it) / scale
    look = "good" if gain > NOTABLE else "bad" if gain < -NOTABLE else ""
    bars = bar(t("briefs.sweep.without"), without / scale, _written(name, without))
    bars += bar(t("briefs.sweep.with"), with_it / scale, _written(name, with_it), look)
    return f'<div class="brief-bars {"" if look else "brief-same"}">{bars}</div>'


def _trial_row(trial: Trial, scales: dict[str, float]) -> list[str]:
    chips = " ".join(_chip(element, present=element in trial.elements) for element in ELEMENTS)
    bars = (bar("", value / scales[name], _written(name, value), "plain") for name, value in trial.measures.items())
    return [
        f'<span style="white-space:nowrap">{chips}</span>',
        *(f'<div class="brief-bars">{one}</div>' for one in bars),
    ]


def _chip(element: str, *, present: bool = True) -> str:
    look, sign = (element, "✓") if present else ("missing", "✗")
    return f'<span class="brief-chip brief-{look}">{sign} {escape(t(f"brief_element.{element}"))}</span>'


def _written(name: str, value: float) -> str:
    return f"{value:.0%}" if name == "coverage" else number(value, language())


def _chart(look: str, lead: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    labels = [
        t("briefs.sweep.largest_reply" if name == "largest_reply" else f"metric.{name}.label") for name in MEASURES
    ]
    head = "".join(f"<th>{escape(label)}</th>" for label in [*lead, *labels])
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    st.html(scrolling(f'<table class="lab-table brief-sweep {look}"><tr>{head}</tr>{body}</table>'))
