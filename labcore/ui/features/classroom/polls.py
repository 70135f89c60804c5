"""Asking for a prediction. The answers come in on the class bar's card, which stays with the instructor on any page."""

import streamlit as st

from labcore.classroom import polls
from labcore.classroom.places import read_link
from labcore.store.class_tables import ClassRow
from labcore.store.database import database
from labcore.ui.features.classroom.board import REFRESH_SECONDS, still_teaching
from labcore.ui.features.classroom.entrance import acting
from labcore.ui.server.own_corpus import own_corpus
from labcore.ui.session import language, t
from labcore.ui.widgets.controls import labelled
from labcore.ui.widgets.editor import Draft, Field, editor, fields
from labcore.ui.widgets.markup import table
from labcore.ui.widgets.outage import outage_in_place


def polls_tab(room: ClassRow) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        _from_the_path(room)
        _own(room)
    with right:
        st.fragment(_history, run_every=REFRESH_SECONDS)(room.id)


def _from_the_path(room: ClassRow) -> None:
    titles = polls.questions_of_the_path(language())
    step = st.selectbox(t("classroom.poll.from_path"), **labelled("class_step", titles))
    st.caption(f"{t(f'path.{step}.intro')} **{t(f'path.{step}.question')}**")
    if st.button(t("classroom.poll.ask"), type="primary", key="class_ask"):
        with acting():
            polls.ask_step(database(), room.id, step, on_path=own_corpus() is not None)


def _own(room: ClassRow) -> None:
    draft = Draft(f"poll:{room.id}", {"question": "", "options": "", "link": ""})
    example = "/supervisor?workers=7&output_mode=full_history"
    with st.expander(t("classroom.poll.own")):
        fields(draft, [Field(["question"], t("classroom.poll.question"))], key="poll-question")
        editor(draft, ["options"], t("classroom.poll.options"), key="poll-options", height=110)
        fields(draft, [Field(["link"], t("classroom.poll.link"), placeholder=example)], key="poll-link")
        draft.bar(presses=["class_ask_own"])
        if st.button(t("classroom.poll.ask_own"), key="class_ask_own"):
            with acting():
                question, options, link = (draft.text([part]) for part in ("question", "options", "link"))
                place = read_link(link, language()) if link.strip() else None
                polls.ask_own(database(), room.id, question, options.splitlines(), place)


@outage_in_place()
def _history(class_id: str) -> None:
    still_teaching(class_id)
    history = polls.history(database(), class_id)
    if not history:
        st.caption(t("classroom.poll.none"))
        return
    questions = {poll.id: polls.plain_question(poll, language()) for poll, _ in history}
    rows = [
        (
            questions[poll.id],
            sum(counts),
            t("classroom.bar.unsettled") if poll.outcome is None else counts[poll.outcome],
        )
        for poll, counts in history
    ]
    table([t(f"classroom.poll.column.{name}") for name in ("question", "answers", "right")], rows)
    # Numbered, since a question is often asked twice, and the browser tells the choices apart by their labels.
    numbered = enumerate(reversed(history), 1)
    if earlier := {poll.id: f"{at}. {questions[poll.id]}" for at, (poll, _) in reversed([*numbered]) if not poll.open}:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            chosen = st.selectbox(t("classroom.poll.earlier"), **labelled("class_earlier", earlier))
            reopened, settled = (st.button(t(f"classroom.bar.{name}")) for name in ("reopen", "settle_now"))
        if reopened or settled:
            with acting():
                if reopened:
                    polls.reopen(database(), class_id, chosen)
                else:
                    polls.settle(database(), class_id, chosen, language())
