"""How each of several designs grows with the number of subtopics: four charts, and the same as a table."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

import plotly.graph_objects as go
import streamlit as st

from labcore.content import entry
from labcore.paths import PACKAGE
from labcore.ui.session import language, t
from labcore.ui.widgets.lineup import SHARES, Design, written
from labcore.ui.widgets.markup import table
from labcore.views.cost import Price
from labcore.views.outcomes import Outcome, applicable


def size_charts(
    outcomes: Sequence[Outcome], designs: Mapping[str, Design], measures: Sequence[str], window: int, price: Price
) -> None:
    measures = applicable(measures, outcomes)
    for pair in (measures[:2], measures[2:]):
        for column, measure in zip(st.columns(2), pair, strict=False):
            lines = [
                _line([o for o in outcomes if o.name == name], its, measure, price) for name, its in designs.items()
            ]
            figure = _chart(lines, outcomes, measure, window)
            column.plotly_chart(figure, key=f"sweep_{measure}", config={"displayModeBar": False})
    st.caption(t("architectures.sweep.key") + (f" {t('architectures.sweep.scored')}" if "coverage" in measures else ""))
    with st.expander(t("architectures.sweep.table")):
        labels = [t("architectures.setting.subtopics.label"), t("architectures.sweep.design")]
        rows = (
            [each.subtopics, designs[each.name].title + " ✕" * (not each.finished)]
            + [written(measure, each.measure(measure, price)) for measure in measures]
            for each in outcomes
        )
        table([*labels, *(t(f"architectures.measure.{measure}") for measure in measures)], rows)


def _chart(lines: list[go.Scatter], outcomes: Sequence[Outcome], measure: str, window: int) -> go.Figure:
    figure, most = go.Figure(lines), max(outcome.subtopics for outcome in outcomes)
    figure.update_layout(
        title={"text": t(f"architectures.measure.{measure}"), "font": {"size": 15}},
        height=330,
        margin={"l": 10, "r": 10, "t": 36, "b": 10},
        legend={"orientation": "h", "y": -0.24},
        separators=entry("language.decimal", language()) + entry("language.thousands", language()),
        xaxis={"title": t("architectures.setting.subtopics.label"), "dtick": 1, "range": [0.7, most + 0.3]},
        yaxis={"rangemode": "tozero", "tickformat": ".0%" if measure in SHARES else "~s"},
        dragmode=False,
    )
    if measure == "seconds" or measure.endswith("cost"):
        figure.update_yaxes(tickformat=",", ticksuffix=" s" if measure == "seconds" else " $")
    # A limit far above the lines would flatten them.
    if measure == "peak" and window < 2 * max(outcome.peak for outcome in outcomes):
        note = {"text": t("architectures.sweep.limit"), "font": {"color": _color("bad")}}
        line = {"color": _color("bad"), "dash": "dash", "width": 1.3}
        figure.add_hline(window, line=line, annotation=note, annotation_position="top left")
    return figure


def _line(outcomes: Sequence[Outcome], design: Design, measure: str, price: Price) -> go.Scatter:
    values = [outcome.measure(measure, price) for outcome in outcomes]
    return go.Scatter(
        x=[outcome.subtopics for outcome in outcomes],
        y=values,
        text=[written(measure, value) for value in values],
        name=design.title,
        mode="lines+markers",
        cliponaxis=False,
        line={"color": _color(design.color), "dash": design.dash, "width": 2.2},
        marker={
            "symbol": ["circle" if outcome.finished else "x" for outcome in outcomes],
            "size": [6 if outcome.finished else 11 for outcome in outcomes],
            "line": {"width": 0},
            "opacity": 1,
        },
        hovertemplate="%{text}",
    )


@cache
def _color(name: str) -> str:
    """From the page's palette: Plotly cannot read a CSS variable."""
    palette = (PACKAGE / "workbench/assets/palette.css").read_text(encoding="utf-8")
    return re.findall(rf"--lab-{name}: (#\w+)", palette)[0]
