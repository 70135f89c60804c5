"""Who the visitor is: this machine's user, a random cookie on a shared server, or a class's member."""

import secrets

import streamlit as st

from labcore.classroom import instructors, members
from labcore.classroom.devices import device_of
from labcore.store.database import Database, StoreUnavailable, database
from labcore.store.progress import Progress
from labcore.ui.access import is_classroom, is_shared
from labcore.ui.cookies import VISITOR_COOKIE
from labcore.ui.language import t
from labcore.ui.markup import inert

INSTRUCTOR_TOKENS = 10**9  # the key is theirs; each run still has its own budget


def device_id() -> str:
    # Kept in the session, since a run that outlives its tab still has to be charged to someone. With cookies blocked,
    # as in some iframes, the identity lasts as long as the tab's connection.
    if token := st.context.cookies.get(VISITOR_COOKIE):
        st.session_state["device"] = token
    return device_of(str(st.session_state.setdefault("device", secrets.token_urlsafe(24))))


def learner_id() -> str:
    if is_classroom() and (seat := members.seat(store(), device_id())):
        return seat.member_id
    return device_id() if is_shared() else "local"


def tokens_left() -> int:
    if seat := members.seat(database(), device_id()):
        return members.tokens_left(database(), seat.member_id)
    return INSTRUCTOR_TOKENS if instructors.instructor(database(), device_id()) else 0


def spend_tokens(tokens: int) -> None:
    if seat := members.seat(database(), device_id()):
        members.spend_tokens(database(), seat.member_id, tokens)


def store() -> Database:
    """The database. If it cannot be opened, the page ends here and says why."""
    try:
        return database()
    except StoreUnavailable as error:
        st.error(inert(t(error.key, reason="…" if is_shared() else error.reason)))
        st.stop()


def progress() -> Progress:
    return Progress(store(), learner_id())
