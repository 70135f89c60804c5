"""What a visitor sees when the database fails: the cause, the fix, and what becomes of their work."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import streamlit as st

from labcore.store.outages import RETRY_SECONDS, StoreUnavailable
from labcore.ui import session
from labcore.ui.server.outage import StoreUse, failure_words
from labcore.ui.session import t
from labcore.ui.widgets.markup import as_text


@contextmanager
def outage_in_place(outcome: str = "store.outcome.waiting") -> Iterator[None]:
    """For a fragment or a form, so that the rest of the page stays as it is."""
    try:
        yield
    except StoreUnavailable as failure:
        st.error(as_text(f"{failure_words(failure)} {t(outcome)}"))


@contextmanager
def outage_notice(frame: Any) -> Iterator[None]:
    """Around a page. The notice goes in `frame`, and goes away by itself."""
    session.state(StoreUse).failure = None
    try:
        yield
        failure, outcome = session.state(StoreUse).failure, "store.outcome.go_on"
    except StoreUnavailable as error:
        failure, outcome = error, "store.outcome.waiting"
    if (own := session.state(StoreUse).progress) and own.unsaved:
        failure, outcome = failure or own.failure, "store.outcome.unsaved"
    if failure is None:
        return
    drawn: list[bool] = []

    @st.fragment(run_every=RETRY_SECONDS)
    def notice() -> None:
        st.error(as_text(f"{failure_words(failure)} {t(outcome)}"), icon=":material/database_off:")
        if drawn and not (own and own.unsaved):
            _rerun_if_it_answers()
        drawn.append(True)

    with frame:
        notice()


def _rerun_if_it_answers() -> None:
    from labcore.store.database import database  # late, so that the frame loads no database

    with suppress(StoreUnavailable):
        database().check()
        st.rerun()
