"""N0 to N4: the buttons that climb it, the table that compares its rungs, and the sweep of each lever."""

from dataclasses import replace
from html import escape
from typing import Any

import streamlit as st

from labcore.content import entry
from labcore.experiments.context import LADDER, LEVERS, Settings
from labcore.experiments.context.sentence import sweep_verdicts, verdict
from labcore.runner.request import Request
from labcore.settings import spell
from labcore.trace.run import Run
from labcore.ui.session import language, t
from labcore.ui.widgets.controls import button_html
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.lineup import Design, priced_table, run_lineup
from labcore.ui.widgets.size_charts import size_charts
from labcore.ui.widgets.sweep import sweep_rows
from labcore.views.cost import Price
from labcore.views.outcomes import Outcome

MEASURES = ("peak", "tokens", "cost", "cached_share", "cached_cost", "seconds", "coverage")
OWN = "own"  # a mix of levers that is no rung


def _with(request: Request, changes: dict[str, Any]) -> Request:
    return replace(request, settings=request.settings.model_copy(update=changes))


def rung_buttons(form: Form) -> None:
    """Each sets the four levers, and leaves the size and the window as they are."""
    buttons = (
        button_html(
            rung,
            {name: None if value == getattr(form.base, name) else spell(value) for name, value in levers.items()},
            key=f"rung-{rung}",
            title=t(f"context.rung.{rung}"),
        )
        for rung, levers in LADDER.items()
    )
    if form.only is None:
        st.html(f'<div class="context-rungs">{"".join(buttons)}</div>', width="content")


def ladder_table(form: Form, shown: Run | None) -> Price:
    st.header(t("context.table"), anchor=False)
    designs = {rung: Design(rung, t(f"context.rung.{rung}"), f"series-{at}") for at, rung in enumerate(LADDER)}
    requests = {rung: _with(form.request, levers) for rung, levers in LADDER.items()}
    lineup, told = run_lineup(requests, designs), st.empty()
    own = next((rung for rung, request in requests.items() if request == form.request), OWN)
    designs[OWN] = Design(t("context.rung.own"), "", "lead")
    price = priced_table(t("context.design"), lineup, designs, MEASURES, (shown, own) if shown else None)
    said = f"{verdict(lineup['N0'], lineup['N4'], price, language())} {lineup['N0'].left_out}"
    told.html(f'<p class="lineup-verdict">{escape(said)}</p>')
    return price


def lever_sweep(form: Form, price: Price) -> None:
    most = min(Settings.controls()["subtopics"].high, len(form.request.archive.subtopics))
    st.header(t("context.sweep.title"), anchor=False)
    st.caption(t("context.sweep.intro", most=most))
    names = {
        _with(form.request, LADDER["N0"] | lever | {"subtopics": size}): name
        for size in range(1, most + 1)
        for name, lever in {"N0": {}, **LEVERS}.items()
    }
    label = t("architectures.sweep.start")
    if outcomes := sweep_rows("levers", label, list(names), lambda request, run: Outcome.of(run, names[request])):
        told = "<br>".join(map(escape, sweep_verdicts(outcomes, price, language())))
        st.html(f'<p class="lineup-verdict">{told}</p>')
        designs = {
            name: Design(t(f"context.sweep.lever.{name}"), "", f"series-{at}", dash)
            for at, (name, dash) in enumerate(zip(["N0", *LEVERS], ("solid", "dot", "dash", "dashdot"), strict=True))
        }
        size_charts(outcomes, designs, ("tokens", "cached_cost", "peak", "coverage"), form.settings.window, price)


def assumptions() -> None:
    with st.expander(t("context.assumptions.title")):
        st.markdown("\n".join(f"- {item}" for item in entry("context.assumptions.items", language())))
