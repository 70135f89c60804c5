"""Run live and Stop. A visitor has one live run at a time, and it ends when they change what it was about."""

import streamlit as st
from cachetools import LRUCache

from labcore.models.connection import BadSetting, Connection
from labcore.narration.provider import mendings, sent_briefs, trouble
from labcore.runner.cache import cached_run
from labcore.runner.estimate import usage_of
from labcore.runner.live import LiveRun
from labcore.runner.request import Request
from labcore.ui import models_notes as notes
from labcore.ui.language import language, t
from labcore.ui.markup import inert
from labcore.ui.models_choice import choice, chosen_connection, chosen_project, chosen_purse
from labcore.ui.models_page import budget_box, verbatim_toggle

KEPT_REAL_RUNS = 6


def _real_runs() -> LRUCache[Request, LiveRun]:
    """They took time or money, so flipping a setting and flipping it back must not lose them."""
    return st.session_state.setdefault("real_runs", LRUCache(KEPT_REAL_RUNS))


def current_live(request: Request) -> LiveRun | None:
    live: LiveRun | None = st.session_state.get("live")
    if live is not None and live.request != request:
        live.stop()
        live = st.session_state["live"] = None
    return live or _real_runs().get(request)


def needs_watching(live: LiveRun | None) -> bool:
    """Also true of a run that has ended since this page drew Stop, which only another rerun takes away."""
    offered = st.session_state.pop("stop_offered", None)
    return live is not None and (live.running or live is offered)


def _start(request: Request, connection: Connection | None = None) -> None:
    try:
        project, problem = chosen_project(), None
    except BadSetting as error:  # the run is still worth having
        project, problem = None, str(error)
    if earlier := st.session_state.get("live"):
        earlier.stop()
    live = LiveRun(request, connection, project, purse=chosen_purse() if connection else None)
    st.session_state["live"], st.session_state["untraced"] = live, problem
    if connection:
        _real_runs()[request] = live


def live_button(request: Request) -> None:
    live = current_live(request)
    if live is not None and live.running:
        st.session_state["stop_offered"] = live
        st.button(t("controls.stop"), key="stop", icon=":material/stop:", type="primary", on_click=live.stop)
        return
    real = choice().provider != "simulated" and bool(cached_run(request).calls)
    pressed = st.button(
        t("controls.run_live"),
        key="run_live",
        icon=":material/play_arrow:",
        type="primary",
        on_click=None if real else lambda: _start(request),
        help=t("models.live.help" if real else "controls.run_live_help"),
    )
    if pressed and real:
        st.dialog(t("models.live.title"), width="medium")(_confirm)(request)


def _confirm(request: Request) -> None:
    try:
        connection = chosen_connection()
    except BadSetting as problem:
        connection = None
        st.warning(inert(str(problem)))
    if connection:
        simulated = cached_run(request)
        usage, purse = usage_of(simulated), chosen_purse()
        with st.container(key="estimate"):
            notes.show_estimate(usage, connection)
        budget_box()
        if purse:
            st.write(t("models.live.grant", tokens=purse.left()))
        if usage.tokens > min(choice().budget, purse.left() if purse else choice().budget):
            st.warning(t("models.live.over"))
        if sent_briefs(simulated):
            verbatim_toggle()
    with st.container(horizontal=True):
        if connection and st.button(t("models.live.start"), key="start_real", type="primary"):
            _start(request, chosen_connection())  # again, with what the boxes above now hold
            st.rerun()
        if st.button(t("models.live.simulated"), key="start_simulated"):
            _start(request)
            st.rerun()


def live_notes(request: Request) -> None:
    """For under the workbench: the trace, and what there is to know about a real model's run."""

    def dismiss() -> None:
        st.session_state["live"] = None
        _real_runs().pop(request, None)

    live = current_live(request)
    with st.container(key="live-notes"):
        if live is None or live.running:
            return
        if live.trace:
            notes.show_trace(live.trace)
        elif problem := st.session_state.get("untraced"):
            st.warning(f"Langfuse: {inert(problem)}")
        if live.connection is None:
            return
        run = live.run()
        with st.container(horizontal=True, vertical_alignment="center"):
            notes.show_usage(run)
            label = t("models.live.back")
            st.button(label, key="dismiss_real", type="tertiary", icon=":material/undo:", on_click=dismiss)
        if found := trouble(run, language()):
            notes.show_trouble(found)
        if mended := mendings(run, language()):
            st.info("  \n".join(map(inert, mended)))
        if briefs := sent_briefs(run):
            notes.show_briefs(briefs)
