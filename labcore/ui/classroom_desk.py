"""The instructor's view: the invitation, the board, polls, exports and the class's settings."""

import os
from html import escape
from urllib.parse import urlencode, urlsplit

import segno
import streamlit as st

from labcore.classroom import classes, instructors, members, sheets
from labcore.classroom.addresses import ADDRESS_VARIABLE
from labcore.classroom.inputs import grouped
from labcore.models.connection import host_offers_model
from labcore.store.class_tables import ClassRow
from labcore.ui.classroom import acting, banner
from labcore.ui.classroom_board import board_tab
from labcore.ui.classroom_polls import polls_tab
from labcore.ui.language import language, t
from labcore.ui.learner import device_id, store
from labcore.ui.markup import inert, table


def desk(class_id: str | None) -> None:
    room = classes.find_class(store(), class_id or "")
    if room is None:
        _classes(None)
        return
    _invitation(room)
    names = ("board", "polls", "export", "settings", "classes")
    board, polls, export, settings, others = st.tabs([t(f"classroom.tab.{name}") for name in names])
    with board:
        board_tab(room)
    with polls:
        polls_tab(room)
    with export:
        _exports()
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


def _exports() -> None:
    def link(name: str, **query: str) -> None:
        target = escape(f"lab/class/{name}.csv?{urlencode({'lang': language(), **query})}")
        st.html(f'<a class="class-download" href="{target}" download>↓ {escape(t(f"classroom.export.{name}"))}</a>')

    for name, column in zip(("learners", "attempts", "canvas"), st.columns(3, border=True), strict=True):
        with column:
            st.markdown(t(f"classroom.export.{name}_help"))
            if name == "canvas":
                link(name, id=st.radio(t("classroom.export.id"), sheets.CANVAS_IDS, 2, horizontal=True))
            else:
                link(name)


def _settings(room: ClassRow) -> None:
    left, right = st.columns(2, gap="large")
    with left:
        st.subheader(t("classroom.settings.members"), anchor=False)
        if st.button(t("classroom.settings.close" if room.admitting else "classroom.settings.reopen")):
            with acting():
                classes.set_admitting(store(), room.id, not room.admitting)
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
                        classes.delete_class(store(), room.id)
                st.error(t("classroom.settings.delete_unsure"))


def _one_member(room: ClassRow) -> None:
    # A toggle, so that the list is read when it is wanted, and stays off the projector until then.
    if not st.toggle(t("classroom.settings.look_up"), key="class_look_up"):
        return
    roster = {member.id: member for member in members.roster(store(), room.id)}
    names = {key: member.name for key, member in roster.items()}
    label, prompt = t("classroom.board.learner"), t("classroom.board.choose")
    chosen = st.selectbox(label, names, None, format_func=names.__getitem__, placeholder=prompt)
    if member := roster.get(chosen or ""):
        header = t("classroom.personal_code"), t("classroom.settings.student_id"), t("classroom.settings.spent")
        table(header, [(grouped(member.code), member.student_id or "—", member.tokens_spent)])
        with st.popover(t("classroom.settings.remove")):
            st.markdown(inert(t("classroom.settings.remove_help", name=member.name)))
            if st.button(t("classroom.settings.remove_now"), key=f"class_remove_{member.id}"):
                with acting():
                    members.remove(store(), room.id, member.id)


def _budget(room: ClassRow) -> None:
    st.subheader(t("classroom.budget.title"), anchor=False)
    if not host_offers_model():
        st.caption(t("classroom.budget.no_key"))
        return
    roster = members.roster(store(), room.id)
    left = sum(max(0, member.tokens_granted - member.tokens_spent) for member in roster)
    st.caption(t("classroom.budget.help", spent=sum(member.tokens_spent for member in roster), left=left))
    with st.form("budget", border=False), st.container(horizontal=True, vertical_alignment="bottom"):
        tokens = st.number_input(t("classroom.budget.tokens"), 0, 100_000_000, 300_000, 50_000)
        granted = st.form_submit_button(t("classroom.budget.grant"))
        if st.form_submit_button(t("classroom.budget.withdraw")) or granted:
            with acting():
                members.grant_tokens(store(), room.id, tokens if granted else 0)


def _classes(current: ClassRow | None) -> None:
    left, right = st.columns(2, gap="large")
    with left.form("open", clear_on_submit=True):
        st.subheader(t("classroom.open.title"), anchor=False)
        title = st.text_input(t("classroom.open.name"), placeholder=t("classroom.open.example"))
        if st.form_submit_button(t("classroom.open.button"), type="primary"):
            with acting():
                instructors.teach(store(), device_id(), classes.open_class(store(), title).id)
    for room in classes.all_classes(store()):
        label = inert(t("classroom.open.switch", title=room.title, code=grouped(room.code)))
        if (current is None or room.id != current.id) and right.button(label, key=f"class_teach_{room.id}"):
            with acting():
                instructors.teach(store(), device_id(), room.id)
    if right.button(t("classroom.teach.sign_out"), icon=":material/logout:"):
        with acting(as_someone_else=True):
            instructors.sign_out(store(), device_id())
