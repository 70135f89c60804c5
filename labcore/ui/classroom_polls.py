"""Asking for a prediction. The answers come in on the class bar's card, which stays with the instructor on any page."""

import streamlit as st

from labcore.classroom import polls
from labcore.classroom.places import read_link
from labcore.course import steps
from labcore.store.class_tables import ClassRow
from labcore.ui.classroom import acting
from labcore.ui.classroom_board import REFRESH_SECONDS, still_teaching
from labcore.ui.language import language, t
from labcore.ui.learner import store
from labcore.ui.markup import table


def polls_tab(room: ClassRow) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _from_the_path(room)
        _own(room)
    with right:
        st.fragment(_history, run_every=REFRESH_SECONDS)(room.id)


def _from_the_path(room: ClassRow) -> None:
    titles = {step.id: f"{step.lesson} · {t(f'path.{step.id}.title')}" for step in steps().values()}
    step = st.selectbox(t("classroom.poll.from_path"), titles, format_func=titles.__getitem__, key="class_step")
    st.caption(f"{t(f'path.{step}.intro')} **{t(f'path.{step}.question')}**")
    if st.button(t("classroom.poll.ask"), type="primary", key="class_ask"):
        with acting():
            polls.ask_step(store(), room.id, step)


def _own(room: ClassRow) -> None:
    with st.expander(t("classroom.poll.own")), st.form("own_poll", border=False):
        question = st.text_input(t("classroom.poll.question"))
        options = st.text_area(t("classroom.poll.options"))
        link = st.text_input(t("classroom.poll.link"), placeholder="/supervisor?workers=7&output_mode=full_history")
        if st.form_submit_button(t("classroom.poll.ask_own")):
            with acting():
                place = read_link(link) if link.strip() else None
                polls.ask_own(store(), room.id, question, options.splitlines(), place)


def _history(class_id: str) -> None:
    still_teaching(class_id)
    rows = []
    for poll, counts in polls.history(store(), class_id):
        words = polls.wording(poll, language())
        right = "—" if poll.outcome is None else counts[poll.outcome]
        rows.append((words.question.replace("`", "") if poll.step else words.question, sum(counts), right))
    if rows:
        table([t(f"classroom.poll.column.{name}") for name in ("question", "answers", "right")], rows)
    else:
        st.caption(t("classroom.poll.none"))
