"""The list of gates, and the frame of one."""

from itertools import groupby

import streamlit as st

from labcore.course import step_for_gate
from labcore.gates import Gate, catalog
from labcore.sandbox import may_run
from labcore.ui import session
from labcore.ui.features.classroom.due import deadline_words, homework_due
from labcore.ui.features.gates.parts import GRADE_KEY
from labcore.ui.features.gates.sitting import Sitting, Visit
from labcore.ui.server.learner import progress
from labcore.ui.session import address, language, t
from labcore.ui.shell.menu import page
from labcore.ui.widgets.bench import heading
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.once import button_once

CARDS_IN_A_ROW = 3


def linked_gate() -> Gate | None:
    return catalog().get(address().settings.get("gate", "").strip().lower().replace("_", "-"))


def gate_link(gate: Gate, label: str, icon: str | None = None) -> None:
    st.page_link(page("gates"), label=label, icon=icon, query_params={"gate": gate.id, "lang": language()})


def gate_list() -> None:
    attempts = progress().attempts()
    session.state(Visit).variant = None
    passed = {attempt.gate for attempt in attempts if attempt.passed} & catalog().keys()
    heading("gates")
    homework_due()
    if linked := address().settings.get("gate"):
        st.warning(as_text(t("gates.problem.no_gate", name=f"“{linked[:60]}”", allowed=", ".join(catalog()))))
    st.progress(len(passed) / (len(catalog()) or 1), t("gates.list.count", passed=len(passed), total=len(catalog())))
    for lesson, its_gates in groupby(catalog().values(), key=lambda g: g.lesson):
        st.header(t(f"course.lesson.{lesson}"), anchor=False)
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


def gate_header(sitting: Sitting) -> None:
    variant = t("gates.variant", number=str(sitting.state.seed)) if sitting.state.seed else t("gates.own_variant")
    if due := sitting.homework:
        variant = as_text(f"{t('homework.in_gate', title=due.title)} · {deadline_words(due)}")
    with st.container(horizontal=True, vertical_alignment="center", key="heading"):
        st.title(sitting.exercise.say("title"), anchor=False, width="content")
        if sitting.passed_here if due else sitting.state.passed:
            st.badge(f"✓ {t('gates.list.passed')}", color="green")
        st.caption(variant)
        if step := step_for_gate(sitting.gate.id):
            taught = {"at": step, "lang": language()}
            st.page_link(page("path"), label=t("gates.learn"), icon=":material/school:", query_params=taught)
        st.page_link(page("gates"), label=t("gates.all"), icon=":material/list:", query_params={"lang": language()})


def grade_row(sitting: Sitting) -> None:
    """An answer runs here and nowhere else, and only after a press."""
    look = {"type": "primary", "icon": ":material/play_arrow:", "disabled": sitting.locked}
    if button_once(t("gates.grade"), key=GRADE_KEY, state=sitting.draft.name, **look):
        if not sitting.finished:
            sitting.problem = t("gates.unfinished")
        elif not sitting.locked:
            with st.spinner(t("gates.grading")):
                sitting.submit()
            if sitting.locked:
                st.rerun()  # the questions above were drawn open
    if sitting.gate.one_try:
        st.caption(t("homework.one_try" if sitting.homework else "gates.one_try"))
    elif sitting.gate.kind == "code" and may_run():
        st.caption(t("gates.keys"))
