"""The Architectures page under its workbench: all six in one table, the sweep, and the published figures."""

from dataclasses import replace
from html import escape

import streamlit as st

from labcore.content import entry
from labcore.experiments.architectures import ARCHITECTURES, Settings
from labcore.experiments.architectures.sentence import Lineup, beside_published, name_of, sweep_verdict, verdict
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.trace.run import Run
from labcore.ui.session import language, t
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.lineup import Design, outcome_of, priced_table, run_lineup
from labcore.ui.widgets.markup import table
from labcore.ui.widgets.size_charts import size_charts
from labcore.ui.widgets.sweep import sweep_rows
from labcore.views.cost import Price
from labcore.views.outcomes import MEASURES, Outcome

COLORS = ("series-0", "lead", "series-2", "series-3", "series-1", "series-4")
DASHES = ("solid", "solid", "dot", "dashdot", "dash", "longdash")
PRESETS = {
    "overflow": Settings(architecture="monolith", subtopics=10),
    "chained": Settings(task="chained"),
    "small": Settings(task="small", subtopics=1),
    "two_turns": Settings(architecture="swarm", task="two_turns"),
}


def _designs() -> dict[str, Design]:
    return {
        name: Design(name_of(name, language()), t(f"architectures.about.{name}"), *look)
        for name, *look in zip(ARCHITECTURES, COLORS, DASHES, strict=True)
    }


def _with(request: Request, **changes: object) -> Request:
    return replace(request, settings=request.settings.model_copy(update=changes))


def comparison(form: Form, shown: Run | None) -> Lineup:
    """`shown` is the workbench's run, once it has ended."""
    st.header(t("architectures.lineup.title"), anchor=False)
    if form.only is None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(t("architectures.lineup.try"), width="content")
            for name, settings in PRESETS.items():
                form.preset_button(t(f"architectures.lineup.preset.{name}"), settings, key=f"try_{name}")
    lineup = run_lineup({name: _with(form.request, architecture=name) for name in ARCHITECTURES}, _designs())
    told = f"{verdict(lineup, language())} {lineup['monolith'].left_out}"
    st.html(f'<p class="lineup-verdict">{escape(told)}</p>')
    heading = t("architectures.setting.architecture.label")
    priced_table(heading, lineup, _designs(), MEASURES, (shown, shown.settings["architecture"]) if shown else None)
    return lineup


def size_sweep(form: Form) -> None:
    most = min(Settings.controls()["subtopics"].high, len(form.request.archive.subtopics))
    if most == 1 or "subtopics" in form.settings.idle():
        return
    st.header(t("architectures.sweep.title", most=most), anchor=False)
    st.caption(t("architectures.sweep.intro"))
    sizes = range(1, most + 1)
    requests = [_with(form.request, architecture=name, subtopics=size) for size in sizes for name in ARCHITECTURES]
    if outcomes := sweep_rows("sizes", t("architectures.sweep.start"), requests, lambda _, run: Outcome.of(run)):
        st.html(f'<p class="lineup-verdict">{escape(sweep_verdict(outcomes, language()))}</p>')
        size_charts(outcomes, _designs(), ("peak", "tokens", "seconds", "coverage"), form.settings.window, Price())


def published(lineup: Lineup) -> None:
    def on_the_expedition(name: str, task: str) -> Request:  # only its documents hold a chain of subtasks
        settings = Settings.model_validate({"architecture": name, "task": task, "subtopics": 1})
        return Request.on_builtin("architectures", settings, language())

    st.header(t("architectures.published.title"), anchor=False)
    st.caption(t("architectures.published.intro"))
    twice = {name: cached_run(on_the_expedition(name, "two_turns")) for name in ("tool_supervisor", "swarm", "router")}
    chained = {name: outcome_of(on_the_expedition(name, "chained"), name) for name in ("supervisor", "swarm")}
    header = [t(f"architectures.published.header.{column}") for column in ("claim", "source", "lab")]
    table(header, beside_published(lineup, twice, chained, language()))
    with st.expander(t("architectures.assumptions.title")):
        st.markdown("\n".join(f"- {item}" for item in entry("architectures.assumptions.items", language())))
