"""The Classroom page for someone who is not teaching: joining, resuming, signing in, and a member's own card."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from html import escape

import streamlit as st

from labcore.classroom import classes, instructors, members
from labcore.classroom.guesses import Caller
from labcore.classroom.inputs import Refused, grouped
from labcore.classroom.student_ids import set_student_id
from labcore.store.class_tables import MemberRow
from labcore.store.database import database
from labcore.store.owners import set_aside_at
from labcore.store.progress import Progress
from labcore.ui import session
from labcore.ui.features.classroom.due import homework_due
from labcore.ui.server.cookies import VISITOR_COOKIE
from labcore.ui.server.learner import become_someone_else, device_id
from labcore.ui.session import address, ask_for_address, language, t
from labcore.ui.shell.class_bar import class_has_changed
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.outage import outage_in_place


class _IdOutcomes(dict[str, tuple[str, Refused | None]]):
    """By form, the id last sent and why it was refused. It is kept, since the Export tab redraws itself."""


@contextmanager
def acting(*, as_someone_else: bool = False) -> Iterator[None]:
    """Shows why the block was refused, or else draws the page afresh."""
    with outage_in_place("store.outcome.not_done"):
        try:
            yield
        except Refused as refusal:
            st.error(as_text(refusal.words(language())))
            return
        if as_someone_else:
            become_someone_else()
            ask_for_address({"code": None})
        class_has_changed()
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
    own_work = True
    with st.container():
        if found := _work_of(caller.device):
            st.info(f"{t('classroom.found.here')} {found}")
            own_work = st.checkbox(t("classroom.found.mine"), True)
            st.caption(t("classroom.found.mine_help"))
    left, right = st.columns([3, 2], gap="medium")
    with left.form("join"):
        st.subheader(t("classroom.join.title"), anchor=False)
        code = st.text_input(t("classroom.class_code"), address().settings.get("code", "")[:20], autocomplete="off")
        name = st.text_input(t("classroom.join.name"), autocomplete="name")
        student_id = st.text_input(t("classroom.join.student_id"), help=t("classroom.join.student_id_help"))
        st.caption(t("classroom.join.privacy"))
        if st.form_submit_button(t("classroom.join.button"), type="primary"):
            with acting(as_someone_else=True):
                members.join(database(), caller, code, name, student_id, own_work=own_work)
    with right.form("resume"):
        st.subheader(t("classroom.resume.title"), anchor=False)
        personal = st.text_input(t("classroom.personal_code"), autocomplete="off")
        if st.form_submit_button(t("classroom.resume.button")):
            with acting(as_someone_else=True):
                members.resume(database(), caller, personal, own_work=own_work)
    with right.form("teach"):
        st.subheader(t("classroom.teach.title"), anchor=False)
        passphrase = st.text_input(t("classroom.teach.passphrase"), type="password", help=t("classroom.teach.help"))
        if st.form_submit_button(t("classroom.teach.button")):
            with acting(as_someone_else=True):
                instructors.sign_in(database(), caller, passphrase, own_work=own_work)


def _work_of(learner: str) -> str:
    """In a sentence from which its owner can tell it. Empty if there is none."""
    work = Progress(database(), learner).work()
    if not work:
        return ""
    attempts, notes = work.attempts.values(), work.notes.values()
    last = datetime.fromtimestamp(max(*(a.at for a in attempts), *(note.at for note in notes), 0), UTC)
    return t(
        "classroom.found.figures",
        passed=len({attempt.gate for attempt in attempts if attempt.passed}),
        attempts=len(attempts),
        predictions=sum(note.kind == "prediction" for note in notes),
        when=f"{last - timedelta(minutes=st.context.timezone_offset or 0):%Y-%m-%d %H:%M}",
    )


def student_id_form(member: MemberRow, place: str) -> None:
    key = f"class_id_{place}_{member.id}"
    told = session.state(_IdOutcomes)
    with st.form(key, border=False, width=420):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            typed = st.text_input(t("classroom.student_id.label"), member.student_id, autocomplete="off")
            sent = st.form_submit_button(t("classroom.student_id.save"))
        if sent:
            with acting():
                try:
                    stored = set_student_id(database(), member.class_id, member.id, typed)
                    told[key] = stored, None
                except Refused as refusal:
                    told[key] = typed, refusal
        about, refused = told.get(key, (None, None))
        if about == typed and refused:
            st.error(as_text(refused.words(language())))
        elif about == typed:
            st.markdown(f":green[✓ {t('classroom.student_id.saved')}]")


def member_card(member: MemberRow) -> None:
    room = classes.find_class(database(), member.class_id)
    banner(
        (t("classroom.member.class"), room.title if room else "", ""),
        (t("classroom.member.name"), member.name, ""),
        (t("classroom.personal_code"), grouped(member.code), "class-code"),
    )
    st.markdown(t("classroom.member.keep_code"))
    with st.container():
        homework_due()
    st.markdown(t("classroom.member.what_now"))
    student_id_form(member, "card")
    if found := _work_of(set_aside_at(device_id())):
        with st.expander(t("classroom.found.set_aside")):
            st.markdown(found)
            if st.button(t("classroom.found.claim"), key="class_claim"):
                with acting():
                    members.claim_set_aside(database(), device_id())
    if tokens := members.tokens_left(database(), member.id):
        st.markdown(t("classroom.member.tokens", tokens=tokens))
    with st.popover(t("classroom.member.leave")):
        st.markdown(t("classroom.member.leave_help"))
        if st.button(t("classroom.member.leave_now"), key="class_leave"):
            with acting(as_someone_else=True):
                members.leave(database(), device_id())
