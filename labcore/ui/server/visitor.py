"""What belongs to a browser rather than to one tab's connection, so that a reload finds it again."""

from __future__ import annotations

import secrets
import threading
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import streamlit as st
from cachetools import TTLCache

from labcore.runner.real_runs import RealRuns
from labcore.ui import session
from labcore.ui.server.cookies import VISITOR_COOKIE

if TYPE_CHECKING:
    from labcore.sandbox.entries import Opened
    from labcore.ui.server.model_choice import Choice
    from labcore.ui.server.own_corpus import OwnCorpus

GRACE_SECONDS = 30  # long enough for a reload; after it, nobody is left to press Stop, or to answer for a typed key
KEPT_SECONDS = 3600
KEPT_CHARACTERS = 200_000_000  # of all those who are away
_WEIGHT, _REAL_RUNS_WEIGHT = 20_000, 2_000_000


@dataclass
class Visitor:
    token: str
    tabs: int = 0
    arrivals: int = 0
    real_runs: RealRuns = field(default_factory=RealRuns)
    choice: Choice | None = None
    corpus: OwnCorpus | None = None
    project: Opened | None = None  # the Playground's
    corpus_settled: bool = False  # they have chosen a corpus, or none, since this server met them
    left_served_corpus: bool = False  # that of `serve --corpus`

    def become_someone_else(self) -> None:
        self.real_runs.stop()
        self.real_runs, self.choice, self.corpus, self.corpus_settled = RealRuns(), None, None, True
        self.left_served_corpus, self.project = False, None

    def weight(self) -> int:
        documents = self.corpus.archive.documents.values() if self.corpus else ()
        held = sum(len(document.text) for document in documents) + _REAL_RUNS_WEIGHT * bool(self.real_runs)
        held += sum(map(len, self.project.project.files.values())) if self.project else 0
        return min(_WEIGHT + held, KEPT_CHARACTERS)


@dataclass
class Token:
    """With cookies blocked, as in some iframes, the visitor is the tab."""

    value: str = field(default_factory=lambda: secrets.token_urlsafe(24))


_present: dict[str, Visitor] = {}
_away: TTLCache[str, Visitor] = TTLCache(KEPT_CHARACTERS, KEPT_SECONDS, getsizeof=Visitor.weight)
_lock = threading.Lock()


def _leave(visitor: Visitor) -> None:
    with _lock:
        visitor.tabs -= 1
        if visitor.tabs:
            return
        _away[visitor.token] = _present.pop(visitor.token)
    if visitor.real_runs.running() or (visitor.choice and visitor.choice.has_keys):
        timer = threading.Timer(GRACE_SECONDS, _if_still_away, [visitor, visitor.arrivals])
        timer.daemon = True
        timer.start()


def _if_still_away(visitor: Visitor, arrivals: int) -> None:
    if visitor.arrivals == arrivals:
        visitor.real_runs.stop()
        if visitor.choice:
            visitor.choice.forget_keys()


@st.cache_resource(scope="session", on_release=_leave, show_spinner=False)
def _arrive(token: str) -> Visitor:
    with _lock:
        visitor = _present[token] = _present.get(token) or _away.pop(token, None) or Visitor(token)
        visitor.tabs += 1
        visitor.arrivals += 1
    return visitor


def token() -> str:
    """It is kept with the tab, since a run that outlives its tab still has to be charged to someone."""
    held = session.state(Token)
    if isinstance(cookie := st.context.cookies.get(VISITOR_COOKIE), str) and cookie:
        held.value = cookie
    return held.value


def visitor() -> Visitor:
    return _arrive(token())


def visitor_with(cookie: str) -> Visitor | None:
    with _lock:
        return _present.get(cookie) or _away.get(cookie)
