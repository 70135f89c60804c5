"""Runs the five architectures with 1 to 10 subtopics, and charts how each one grows."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape

import plotly.graph_objects as go
import streamlit as st

from labcore.content import entry
from labcore.experiments.architectures import BUILDERS, Settings
from labcore.narration.architectures import name_of, sweep_verdict
from labcore.runner.request import Request
from labcore.settings import LabSettings
from labcore.ui.architectures import COLORS, written
from labcore.ui.language import language, t
from labcore.ui.markup import table
from labcore.ui.routes import ASSETS
from labcore.ui.sweep import sweep_rows
from labcore.views.race import Entrant, Price

SIZES = range(1, Settings.controls()["subtopics"].high + 1)
CHARTED = ("peak", "tokens", "seconds", "coverage")
DASHES = dict(zip(BUILDERS, ("solid", "solid", "dot", "dashdot", "dash"), strict=True))


def size_sweep(settings: LabSettings) -> None:
    st.header(t("architectures.sweep.title"), anchor=False)
    st.caption(t("architectures.sweep.intro"))
    variants = ({"architecture": name, "subtopics": size} for size in SIZES for name in BUILDERS)
    requests = [Request("architectures", settings.model_copy(update=variant), language()) for variant in variants]
    entrants = sweep_rows("sizes", t("architectures.sweep.start"), requests, lambda _, run: Entrant.of(run))
    if not entrants:
        return
    st.html(f'<p class="race-verdict">{escape(sweep_verdict(entrants, language()))}</p>')
    for pair in (CHARTED[:2], CHARTED[2:]):
        for column, measure in zip(st.columns(2), pair, strict=True):
            figure = _chart(entrants, measure, settings.model_dump()["window"])
            column.plotly_chart(figure, key=f"sweep_{measure}", config={"displayModeBar": False})
    st.caption(t("architectures.sweep.key"))
    with st.expander(t("architectures.sweep.table")):
        labels = [t(f"architectures.setting.{name}.label") for name in ("subtopics", "architecture")]
        table([*labels, *(t(f"architectures.measure.{measure}") for measure in CHARTED)], map(_row, entrants))


def _row(entrant: Entrant) -> list[str]:
    name = name_of(entrant.architecture, language()) + ("" if entrant.finished else " ✕")
    return [str(entrant.subtopics), name, *(written(measure, entrant.measure(measure, Price())) for measure in CHARTED)]


def _chart(entrants: Sequence[Entrant], measure: str, window: int) -> go.Figure:
    figure = go.Figure([_line([e for e in entrants if e.architecture == name], name, measure) for name in BUILDERS])
    figure.update_layout(
        title={"text": t(f"architectures.measure.{measure}"), "font": {"size": 15}},
        height=330,
        margin={"l": 10, "r": 10, "t": 36, "b": 10},
        legend={"orientation": "h", "y": -0.24},
        separators=entry("language.decimal", language()) + entry("language.thousands", language()),
        xaxis={"title": t("architectures.setting.subtopics.label"), "dtick": 1, "range": [0.7, SIZES[-1] + 0.3]},
        yaxis={"rangemode": "tozero", "tickformat": ".0%" if measure == "coverage" else "~s"},
        dragmode=False,
    )
    if measure == "seconds":
        figure.update_yaxes(tickformat=",", ticksuffix=" s")
    # A limit far above the lines would flatten them.
    if measure == "peak" and window < 2 * max(entrant.peak for entrant in entrants):
        note = {"text": t("architectures.sweep.limit"), "font": {"color": _color("bad")}}
        line = {"color": _color("bad"), "dash": "dash", "width": 1.3}
        figure.add_hline(window, line=line, annotation=note, annotation_position="top left")
    return figure


def _line(entrants: Sequence[Entrant], name: str, measure: str) -> go.Scatter:
    values = [entrant.measure(measure, Price()) for entrant in entrants]
    return go.Scatter(
        x=[entrant.subtopics for entrant in entrants],
        y=values,
        text=[written(measure, value) for value in values],
        name=name_of(name, language()),
        mode="lines+markers",
        cliponaxis=False,
        line={"color": _color(COLORS[name]), "dash": DASHES[name], "width": 2.2},
        marker={
            "symbol": ["circle" if entrant.finished else "x" for entrant in entrants],
            "size": [6 if entrant.finished else 11 for entrant in entrants],
            "line": {"width": 0},
            "opacity": 1,
        },
        hovertemplate="%{text}",
    )


@cache
def _color(name: str) -> str:
    """From the page's palette: Plotly cannot read a CSS variable."""
    return re.findall(rf"--lab-{name}: (#\w+)", (ASSETS / "page.css").read_text(encoding="utf-8"))[0]
