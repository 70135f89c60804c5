"""One step of the guided path: an explanation, a prediction, the run that settles it, and where that shows."""

import streamlit as st

from labcore.course import PathStep, Settled, settle
from labcore.course.standing import Standing
from labcore.ui import session
from labcore.ui.features.path.prose import explanation_html, verdict_html
from labcore.ui.features.path.stops import contents
from labcore.ui.features.path.teaching import exhibit
from labcore.ui.server.learner import progress
from labcore.ui.server.own_corpus import own_corpus
from labcore.ui.session import language, t
from labcore.ui.shell.menu import page
from labcore.ui.widgets.bench import bench, controls_row, under_bench
from labcore.ui.widgets.contract import contract_table
from labcore.ui.widgets.controls import ignored, section
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.results import results


class _Reopened(set[str]):
    """The steps that the learner has asked, in this tab, to predict again."""


def path_step(step: PathStep, standing: Standing) -> None:
    settled = settle(step, language())
    if step.id in standing.done and step.id not in session.state(_Reopened):
        made = standing.predictions.get(step.id)
        st.html(verdict_html(step, settled, made.option if made else None, language()))
        _run(step, settled)
        return
    with st.container(key="path-lesson"):
        st.html(explanation_html(step, language()))
        exhibit(step, settled.run)
        _ask(step, settled)
    contents(step, standing)


def _ask(step: PathStep, settled: Settled) -> None:
    key, reopened = f"path_choice_{step.id}", session.state(_Reopened)
    labels = {option: t(f"path.{step.id}.options.{option}") for option in step.options}

    def commit() -> None:
        if chosen := st.session_state[key]:
            progress().predict(step.id, chosen, chosen == settled.option)
            reopened.discard(step.id)

    def show() -> None:
        progress().show(step.id)
        reopened.discard(step.id)

    with st.container(key="prediction"), st.form(f"path_form_{step.id}"):
        question = f"**{t(f'path.{step.id}.question')}**"
        st.radio(question, list(labels), index=None, format_func=labels.__getitem__, key=key)
        with st.container(horizontal=True, vertical_alignment="center"):
            unanswered = st.form_submit_button(t("course.commit"), type="primary", on_click=commit)
            st.form_submit_button(t("course.skip"), type="tertiary", on_click=show)
            if unanswered:
                st.caption(t("course.choose_first"))


def _run(step: PathStep, settled: Settled) -> None:
    # The question and its answer are about the built-in archive, so the run beside them must be too.
    asked = step.request(language())
    form = Form(step.experiment, base=asked.settings, only=step.controls, archive=asked.archive, scope=["at"])
    with controls_row():
        form.knobs(key="step-controls")
        for gate in step.gates:
            label = t("course.test_yourself", title=t(f"gate.{gate}.title"))
            st.page_link(page("gates"), label=label, icon=":material/flag:", query_params={"gate": gate})
        reopen = session.state(_Reopened).add
        st.button(t("course.again"), key="again", type="tertiary", on_click=reopen, args=(step.id,))
    with section("step-notices"):
        ignored(form.problems)
        if own_corpus() and "report" in settled.run.evidence:
            st.caption(t("course.builtin_only"))
    run = bench(form, contract=not step.contract)
    with under_bench():
        if run and step.contract:
            contract_table(run)
        if run and "report" in run.evidence:
            results(run)
