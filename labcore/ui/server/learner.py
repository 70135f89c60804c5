"""Who the visitor is: this machine's user, a random cookie on a shared server, a class's member or its instructor."""

import threading
from collections import Counter
from dataclasses import dataclass

import streamlit as st
from cachetools import LRUCache

from labcore.classroom import instructors, members
from labcore.classroom.devices import device_of
from labcore.store.buffered import BufferedProgress, buffered_progress
from labcore.store.database import Database, StoreUnavailable, database
from labcore.store.outages import keep_trying
from labcore.store.owners import owner_at
from labcore.ui import session
from labcore.ui.server.access import is_classroom, is_shared
from labcore.ui.server.outage import StoreUse
from labcore.ui.server.visitor import Token, token, visitor
from labcore.ui.session import t

LOCAL = "local"  # any browser of this machine's user
INSTRUCTOR_TOKENS = 10**9  # the key is theirs; each run still has its own budget

# By browser, for when the database cannot say: whose progress it last had, and the tokens still to be charged to it.
_last_used: LRUCache[tuple[Database, str], BufferedProgress] = LRUCache(1000)
_owed: Counter[str] = Counter()
_turns: Counter[str] = Counter()  # how often each browser has changed hands, which its other tabs must notice
_lock = threading.Lock()


@dataclass
class _Holder:
    """Whose work a tab holds."""

    mark: str = ""
    took_over: bool = False  # from someone else, which the page has yet to say


def device_id() -> str:
    return device_of(token())


def progress() -> BufferedProgress:
    """While the database is away, it is the progress that this browser last read. With none, the page ends."""
    browser = _browser()
    own, failure = progress_at(browser)
    _give_tab_to(own.learner, browser)
    use = session.state(StoreUse)
    use.progress, use.failure = own, failure or use.failure
    return own


def _browser() -> str:
    return device_id() if is_shared() else LOCAL


def progress_at(browser: str) -> tuple[BufferedProgress, StoreUnavailable | None]:
    """With the failure, if any, that kept it from being read afresh."""
    store, failure = database(), None
    with _lock:
        own = _last_used.get((store, browser))
    try:
        own = buffered_progress(store, _learner_at(browser))
        own.refresh()
    except StoreUnavailable as error:
        if own is None or not own.has_read:
            raise
        failure = error
    with _lock:
        _last_used[store, browser] = own
    return own, failure


def _learner_at(browser: str) -> str:
    if not is_classroom():
        return browser
    with database().read() as reading:
        return owner_at(reading, browser)


def _mark_of(learner: str, browser: str) -> str:
    return f"{browser[-8:]}-{_turns[browser]}" if learner == browser else learner[-8:]


def is_same_person(mark: str, learner: str, browser: str) -> bool:
    """Whether what a tab began under that mark belongs to the learner who is now at its browser."""
    who, _, turn = mark.partition("-")
    if not turn.isdecimal():
        return mark == _mark_of(learner, browser)
    # What was begun without joining belongs to the first person who then joins or resumes.
    return who == browser[-8:] and _turns[browser] - int(turn) <= (learner != browser)


def _give_tab_to(learner: str, browser: str) -> None:
    """A tab left open by someone who has since left must not pass their answers to the next person."""
    holder = session.state(_Holder)
    if holder.mark and not is_same_person(holder.mark, learner, browser):
        _clear_tab()
        session.state(_Holder).took_over = True
        st.rerun()
    if holder.took_over:
        st.toast(t("classroom.tab_cleared"), duration="long")
    holder.mark, holder.took_over = holder.mark or _mark_of(learner, browser), False


def tab_mark() -> str:
    """Names the person to the browser, which files under it what they type. Call `progress` first."""
    holder = session.state(_Holder)
    holder.mark = holder.mark or _mark_of(_browser(), _browser())  # the database could not say who it is
    return holder.mark


def become_someone_else() -> None:
    """After joining, resuming, leaving, or signing in or out."""
    browser = device_id()
    with _lock:
        _last_used.pop((database(), browser), None)
        _turns[browser] += 1
    visitor().become_someone_else()
    _clear_tab()


def _clear_tab() -> None:
    """It may hold the last person's drafts, keys and runs."""
    session.clear(Token)


def tokens_left() -> int:
    """None of the host's money is spent while it cannot be counted."""
    device = device_id()
    try:
        if seat := members.seat(database(), device):
            return max(0, members.tokens_left(database(), seat.member_id) - _owed[device])
        return INSTRUCTOR_TOKENS if instructors.instructor(database(), device) else 0
    except StoreUnavailable as failure:
        session.state(StoreUse).failure = failure
        return 0


def spend_tokens(tokens: int) -> None:
    store, device = database(), device_id()

    def charge() -> None:
        if seat := members.seat(store, device):
            members.spend_tokens(store, seat.member_id, tokens)
        with _lock:
            _owed[device] -= tokens

    with _lock:
        _owed[device] += tokens
    try:
        charge()
    except StoreUnavailable:
        keep_trying(charge)
