"""The Classroom page for someone who is not teaching: joining, resuming, signing in, and a member's own card."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape

import streamlit as st

from labcore.classroom import classes, instructors, members
from labcore.classroom.guesses import Caller
from labcore.classroom.inputs import Refused, grouped
from labcore.store.class_tables import MemberRow
from labcore.ui.classroom_bar import CHANGED
from labcore.ui.cookies import VISITOR_COOKIE
from labcore.ui.language import language, t
from labcore.ui.learner import device_id, store
from labcore.ui.markup import inert


@contextmanager
def acting(*, as_someone_else: bool = False) -> Iterator[None]:
    """Shows why the block was refused, or else draws the page afresh."""
    try:
        yield
    except Refused as refusal:
        st.error(inert(refusal.words(language())))
        return
    if as_someone_else:  # the tab may hold the last person's drafts, keys and runs
        if live := st.session_state.get("live"):
            live.stop()
        for key in set(st.session_state) - {"language", "device"}:
            del st.session_state[key]
        st.query_params.pop("code", None)
    st.session_state[CHANGED] = secrets.token_hex(4)
    st.rerun()


def banner(*facts: tuple[str, str, str], extra: str = "") -> None:
    """Each fact is a label, a value and the value's CSS class."""
    cells = "".join(f'<div><small>{escape(a)}</small><b class="{kind}">{escape(b)}</b></div>' for a, b, kind in facts)
    st.html(f'<div class="class-invitation">{cells}{extra}</div>')


def entrance() -> None:
    if VISITOR_COOKIE not in st.context.cookies:
        st.warning(t("classroom.no_cookie"))
        return
    caller = Caller(device_id(), st.context.ip_address or "")
    left, right = st.columns([3, 2], gap="medium")
    with left.form("join"):
        st.subheader(t("classroom.join.title"), anchor=False)
        code = st.text_input(t("classroom.class_code"), st.query_params.get("code", "")[:20], autocomplete="off")
        name = st.text_input(t("classroom.join.name"), autocomplete="name")
        student_id = st.text_input(t("classroom.join.student_id"), help=t("classroom.join.student_id_help"))
        st.caption(t("classroom.join.privacy"))
        if st.form_submit_button(t("classroom.join.button"), type="primary"):
            with acting(as_someone_else=True):
                members.join(store(), caller, code, name, student_id)
    with right.form("resume"):
        st.subheader(t("classroom.resume.title"), anchor=False)
        personal = st.text_input(t("classroom.personal_code"), autocomplete="off")
        if st.form_submit_button(t("classroom.resume.button")):
            with acting(as_someone_else=True):
                members.resume(store(), caller, personal)
    with right.form("teach"):
        st.subheader(t("classroom.teach.title"), anchor=False)
        passphrase = st.text_input(t("classroom.teach.passphrase"), type="password", help=t("classroom.teach.help"))
        if st.form_submit_button(t("classroom.teach.button")):
            with acting(as_someone_else=True):
                instructors.sign_in(store(), caller, passphrase)


def member_card(member: MemberRow) -> None:
    room = classes.find_class(store(), member.class_id)
    banner(
        (t("classroom.member.class"), room.title if room else "", ""),
        (t("classroom.member.name"), member.name, ""),
        (t("classroom.personal_code"), grouped(member.code), "class-code"),
    )
    st.markdown(t("classroom.member.keep_code"))
    st.markdown(t("classroom.member.what_now"))
    if tokens := members.tokens_left(store(), member.id):
        st.markdown(t("classroom.member.tokens", tokens=tokens))
    with st.popover(t("classroom.member.leave")):
        st.markdown(t("classroom.member.leave_help"))
        if st.button(t("classroom.member.leave_now"), key="class_leave"):
            with acting(as_someone_else=True):
                members.leave(store(), device_id())
