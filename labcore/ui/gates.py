"""The list of gates, and the frame of one."""

from itertools import groupby

import streamlit as st

from labcore.course import step_for_gate
from labcore.gates import Gate, catalog
from labcore.gates.grading import Answer
from labcore.sandbox import may_run
from labcore.ui.bench import heading
from labcore.ui.gates_desk import Desk
from labcore.ui.gates_parts import GRADE_KEY
from labcore.ui.language import language, t
from labcore.ui.learner import progress
from labcore.ui.markup import inert
from labcore.ui.navigation import page

CARDS_IN_A_ROW = 3


def linked_gate() -> Gate | None:
    return catalog().get(st.query_params.get("gate", "").strip().lower().replace("_", "-"))


def gate_link(gate: Gate, label: str, icon: str | None = None) -> None:
    st.page_link(page("gates"), label=label, icon=icon, query_params={"gate": gate.id, "lang": language()})


def gate_list() -> None:
    attempts = progress().attempts()
    passed = {attempt.gate for attempt in attempts if attempt.passed} & catalog().keys()
    heading("gates")
    if linked := st.query_params.get("gate"):
        st.warning(inert(t("gates.problem.no_gate", name=f"“{linked[:60]}”", allowed=", ".join(catalog()))))
    st.progress(len(passed) / len(catalog()), t("gates.list.count", passed=len(passed), total=len(catalog())))
    for lesson, its_gates in groupby(sorted(catalog().values(), key=lambda g: g.lesson), key=lambda g: g.lesson):
        st.header(t(f"gates.lesson.{lesson}"), anchor=False)
        for at, gate in enumerate(its_gates):
            if at % CARDS_IN_A_ROW == 0:
                row = st.columns(CARDS_IN_A_ROW)
            with row[at % CARDS_IN_A_ROW].container(border=True, gap=None, height="stretch", key=f"card-{gate.id}"):
                _card(gate, gate.id in passed, sum(attempt.gate == gate.id for attempt in attempts))


def _card(gate: Gate, passed: bool, tries: int) -> None:
    if passed:
        standing = f":green-badge[✓ {t('gates.list.passed')}]"
    else:
        standing = f":orange-badge[{t('gates.list.tried', count=tries)}]" if tries else ""
    with st.container(horizontal=True, vertical_alignment="center", horizontal_alignment="distribute"):
        gate_link(gate, f"**{t(f'gate.{gate.id}.title')}**")
        st.markdown(f"{standing} :gray-badge[{t(f'gates.kind.{gate.kind}')}]", width="content")
    st.caption(t(f"gate.{gate.id}.summary"))


def gate_header(desk: Desk) -> None:
    variant = t("gates.variant", number=str(desk.state.seed)) if desk.state.seed else t("gates.own_variant")
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title(desk.exercise.say("title"), anchor=False, width="content")
        if desk.state.passed:
            st.badge(f"✓ {t('gates.list.passed')}", color="green")
        st.caption(variant)
        if step := step_for_gate(desk.gate.id):
            taught = {"at": step, "lang": language()}
            st.page_link(page("path"), label=t("gates.learn"), icon=":material/school:", query_params=taught)
        st.page_link(page("gates"), label=t("gates.all"), icon=":material/list:", query_params={"lang": language()})


def grade_row(desk: Desk, answer: Answer) -> None:
    """An answer runs here and nowhere else, and only after a press."""
    if st.button(t("gates.grade"), key=GRADE_KEY, type="primary", icon=":material/play_arrow:", disabled=desk.locked):
        if desk.unfinished:
            desk.problem = t("gates.unfinished")
        elif not desk.locked:
            with st.spinner(t("gates.grading")):
                desk.submit(answer)
            if desk.locked:
                st.rerun()  # the questions above were drawn open
    if desk.gate.one_try:
        st.caption(t("gates.one_try"))
        return
    st.caption(t("gates.keys") if desk.gate.kind == "code" and may_run() else "")
    with st.popover(t("gates.start_over"), type="tertiary", key=desk.key("start-over")):
        st.markdown(t("gates.start_over_warning"))
        st.button(t("gates.start_over_confirm"), key="gate-start-over", on_click=desk.start_over)
