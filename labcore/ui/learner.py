"""Who the visitor is, with no account: this machine's user, or on a shared server a random cookie."""

import hashlib
import secrets

import streamlit as st

from labcore.store.database import Database, StoreUnavailable, database
from labcore.store.progress import Progress
from labcore.ui.access import is_shared
from labcore.ui.cookies import VISITOR_COOKIE
from labcore.ui.language import t
from labcore.ui.markup import inert


def device_id() -> str:
    """The cookie's hash, so that the database holds nothing that a browser could present."""
    # With cookies blocked, as in some iframes, the identity lasts as long as the tab's connection.
    token = st.context.cookies.get(VISITOR_COOKIE) or st.session_state.setdefault("device", secrets.token_urlsafe(24))
    return hashlib.sha256(str(token).encode()).hexdigest()


def learner_id() -> str:
    return device_id() if is_shared() else "local"


def store() -> Database:
    """The database. If it cannot be opened, the page ends here and says why."""
    try:
        return database()
    except StoreUnavailable as error:
        st.error(inert(t(error.key, reason="…" if is_shared() else error.reason)))
        st.stop()


def progress() -> Progress:
    return Progress(store(), learner_id())
