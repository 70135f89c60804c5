"""The instructor's view: the invitation, the board, polls, exports and the class's settings."""

import os
from dataclasses import dataclass, field
from html import escape
from urllib.parse import urlsplit

import segno
import streamlit as st

from labcore.classroom import classes, instructors, members
from labcore.classroom.addresses import ADDRESS_VARIABLE
from labcore.classroom.inputs import grouped
from labcore.content import languages, text
from labcore.models.connection import host_offers_model
from labcore.store.class_tables import ClassRow
from labcore.store.database import database
from labcore.ui import session
from labcore.ui.features.classroom.board import board_tab
from labcore.ui.features.classroom.entrance import acting, banner, student_id_form
from labcore.ui.features.classroom.homework import homework_tab
from labcore.ui.features.classroom.marks import export_tab
from labcore.ui.features.classroom.polls import polls_tab
from labcore.ui.features.classroom.roster import roster_tab
from labcore.ui.server.learner import device_id
from labcore.ui.session import t
from labcore.ui.widgets.markup import as_text, table


@dataclass
class _NewClass:
    """A form opens one class, however often it is sent."""

    id: str = field(default_factory=classes.new_id)


def instructor_tabs(class_id: str | None) -> None:
    room = classes.find_class(database(), class_id or "")
    if room is None:
        _classes(None)
        return
    _invitation(room)
    names = ("board", "polls", "homework", "roster", "export", "settings", "classes")
    labels = [t(f"classroom.tab.{name}") for name in names]
    if (opened := st.session_state.get("class_tab")) and opened not in labels:  # the language has changed
        known = {text(f"classroom.tab.{name}", each): name for name in names for each in languages()}
        st.session_state["class_tab"] = labels[names.index(known[opened])]
    board, polls, homework, roster, export, settings, others = st.tabs(labels, key="class_tab", on_change="rerun")
    with board:
        board_tab(room)
    with polls:
        polls_tab(room)
    for tab, show in ((homework, homework_tab), (roster, roster_tab), (export, export_tab)):
        if tab.open:  # they read the whole class, and show names
            with tab:
                show(room)
    with settings:
        _settings(room)
    with others:
        _classes(room)


def _invitation(room: ClassRow) -> None:
    own = urlsplit(st.context.url or "")
    address = f"{own.scheme}://{own.netloc}{own.path.rpartition('/')[0]}"
    if own.hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0"):
        address = os.environ.get(ADDRESS_VARIABLE, address)
    picture = segno.make(f"{address}/classroom?code={room.code}", micro=False).png_data_uri(scale=4, border=2)
    about = escape(t("classroom.qr"))
    banner(
        (t("classroom.member.class"), room.title, ""),
        (t("classroom.address"), f"{address}/classroom", ""),
        (t("classroom.class_code" if room.admitting else "classroom.code_closed"), grouped(room.code), "class-code"),
        extra=f'<img src="{picture}" alt="{about}" title="{about}" tabindex="0">',
    )


def _settings(room: ClassRow) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader(t("classroom.settings.members"), anchor=False)
        if st.button(t("classroom.settings.close" if room.admitting else "classroom.settings.reopen")):
            with acting():
                classes.set_admitting(database(), room.id, not room.admitting)
        _one_member(room)
    with right:
        _budget(room)
        st.subheader(t("classroom.settings.delete"), anchor=False)
        with st.form("delete", border=False):
            st.caption(t("classroom.settings.delete_help"))
            sure = st.checkbox(t("classroom.settings.delete_sure"), key=f"class_sure_{room.id}")
            if st.form_submit_button(t("classroom.settings.delete_button")):
                if sure:
                    with acting():
                        classes.delete_class(database(), room.id)
                st.error(t("classroom.settings.delete_unsure"))


def _one_member(room: ClassRow) -> None:
    # A toggle, so that the list is read when it is wanted, and stays off the projector until then.
    if not st.toggle(t("classroom.settings.look_up"), key="class_look_up"):
        return
    roster = {member.id: member for member in members.roster(database(), room.id)}
    names = {key: member.name for key, member in roster.items()}
    label, prompt = t("classroom.board.learner"), t("classroom.board.choose")
    chosen = st.selectbox(label, names, None, format_func=names.__getitem__, placeholder=prompt)
    if member := roster.get(chosen or ""):
        header = t("classroom.personal_code"), t("classroom.settings.spent")
        table(header, [(grouped(member.code), member.tokens_spent)])
        student_id_form(member, "settings")
        with st.popover(t("classroom.settings.remove")):
            st.markdown(as_text(t("classroom.settings.remove_help", name=member.name)))
            if st.button(t("classroom.settings.remove_now"), key=f"class_remove_{member.id}"):
                with acting():
                    members.remove(database(), room.id, member.id)


def _budget(room: ClassRow) -> None:
    st.subheader(t("classroom.budget.title"), anchor=False)
    if not host_offers_model():
        st.caption(t("classroom.budget.no_key"))
        return
    roster = members.roster(database(), room.id)
    left = sum(max(0, member.tokens_granted - member.tokens_spent) for member in roster)
    st.caption(t("classroom.budget.help", spent=sum(member.tokens_spent for member in roster), left=left))
    with st.form("budget", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        tokens = st.number_input(t("classroom.budget.tokens"), 0, 100_000_000, 300_000, 50_000)
        granted = st.form_submit_button(t("classroom.budget.grant"))
        if st.form_submit_button(t("classroom.budget.withdraw")) or granted:
            with acting():
                members.grant_tokens(database(), room.id, tokens if granted else 0)


def _classes(current: ClassRow | None) -> None:
    left, right = st.columns(2, gap="large")
    rooms, new = classes.all_classes(database()), session.state(_NewClass)
    if any(room.id == new.id for room in rooms):
        new.id = classes.new_id()
    with left.form(f"open-{new.id}"):
        st.subheader(t("classroom.open.title"), anchor=False)
        title = st.text_input(t("classroom.open.name"), placeholder=t("classroom.open.example"))
        if st.form_submit_button(t("classroom.open.button"), type="primary"):
            with acting():
                instructors.teach(database(), device_id(), classes.open_class(database(), title, new.id).id)
    for room in rooms:
        label = as_text(t("classroom.open.switch", title=room.title, code=grouped(room.code)))
        if (current is None or room.id != current.id) and right.button(label, key=f"class_teach_{room.id}"):
            with acting():
                instructors.teach(database(), device_id(), room.id)
    if right.button(t("classroom.teach.sign_out"), icon=":material/logout:"):
        with acting(as_someone_else=True):
            instructors.sign_out(database(), device_id())
