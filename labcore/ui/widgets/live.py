"""Run live and Stop. A tab has one live run at a time, and it ends when they change what it was about."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import streamlit as st

from labcore.models.connection import BadSetting, Connection
from labcore.runner import libraries
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.ui import session
from labcore.ui.server.model_choice import choice, chosen_allowance, chosen_connection, chosen_project
from labcore.ui.server.visitor import visitor
from labcore.ui.session import language, t
from labcore.ui.widgets import model_notes as notes
from labcore.ui.widgets.controls import section
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.model_notes import budget_box, verbatim_toggle
from labcore.views.cost import usage_of
from labcore.views.narration.provider import repair_notes, sent_briefs, trouble

if TYPE_CHECKING:
    from labcore.runner.live import LiveRun


@dataclass
class Live:
    run: LiveRun | None = None
    untraced: str | None = None  # why it could not be traced
    asked_for: bool = False  # until the run has started, since another rerun may cut this one short
    stop_offered: bool = False
    in_workbench: LiveRun | None = None  # the run whose Stop this page has drawn

    def close(self) -> None:
        if self.run is not None:
            self.run.stop()


def current_live(request: Request) -> LiveRun | None:
    """The live run to show. A real one that failed or was stopped gives way to an earlier one that finished."""
    own = session.state(Live).run
    if own is not None and own.request != request:
        own.stop()
        own = session.state(Live).run = None
    if own is not None and own.connection is None:
        return own
    finished, later = visitor().real_runs.of(request)
    if later is not None and (later.running or st.session_state.get(_attempt_switch(later))):
        return later
    return finished or later


def _attempt_switch(attempt: LiveRun) -> str:
    return f"show-attempt-{id(attempt)}"


def needs_watching(live: LiveRun | None) -> bool:
    """Also true of a run that has ended since this page drew Stop, which only another rerun takes away."""
    held = session.state(Live)
    offered, held.stop_offered = held.stop_offered, False
    return offered or (live is not None and live.running)


def _start(request: Request, connection: Connection | None = None) -> None:
    try:
        project, problem = chosen_project(), None
    except BadSetting as error:  # the run is still worth having
        project, problem = None, str(error)
    libraries.load()
    from labcore.runner.live import LiveRun

    held = session.state(Live)
    held.close()
    live = LiveRun(request, connection, project, allowance=chosen_allowance() if connection else None)
    held.run, held.untraced = live, problem
    if connection:
        visitor().real_runs.add(live)


def live_button(request: Request) -> None:
    live = current_live(request)
    held = session.state(Live)
    if live is not None and live.running:
        held.asked_for = False
        held.stop_offered, held.in_workbench = True, live
        st.button(t("controls.stop"), key="stop", icon=":material/stop:", type="primary", on_click=live.stop)
        return
    real = choice().provider != "simulated" and bool(cached_run(request).calls)
    pressed = st.button(
        t("controls.run_live"),
        key="run_live",
        icon=":material/play_arrow:",
        type="primary",
        help=t("models.live.help" if real else "controls.run_live_help"),
        on_click=lambda: setattr(held, "asked_for", not real),
    )
    if pressed and real:
        st.dialog(t("models.live.title"), width="medium")(_confirm)(request)
    elif held.asked_for:  # not in the callback, whose request would be that of before the last flips
        try:
            _start(request)
        except Exception:  # not Streamlit's own interruption, which is a BaseException
            held.asked_for = False
            raise
        held.asked_for = False
        st.rerun()


def _confirm(request: Request) -> None:
    try:
        connection = chosen_connection()
    except BadSetting as problem:
        connection = None
        st.warning(as_text(str(problem)))
    if connection:
        simulated = cached_run(request)
        usage, allowance = usage_of(simulated.calls), chosen_allowance()
        with st.container(key="estimate"):
            notes.show_estimate(usage, connection)
        budget_box()
        if allowance:
            st.write(t("models.live.grant", tokens=allowance.left()))
        if usage.tokens > min(choice().budget, allowance.left() if allowance else choice().budget):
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
        session.state(Live).run = None
        visitor().real_runs.forget(request)

    live = current_live(request)
    if live is None or live.running:
        st.empty()  # so that what follows keeps its place
        return
    with section("live-notes"):
        if live.trace:
            notes.show_trace(live.trace)
        elif problem := session.state(Live).untraced:
            st.warning(f"Langfuse: {as_text(problem)}")
        if live.connection is None:
            return
        run = live.run()
        finished, attempt = visitor().real_runs.of(request)
        if finished is not None and attempt is not None:
            if live is finished:
                st.warning(t("real_run.earlier"))
                if why := trouble(attempt.run(), language()):
                    notes.show_trouble(why)
            st.toggle(t("real_run.show_attempt"), key=_attempt_switch(attempt))
        with st.container(horizontal=True, vertical_alignment="center"):
            notes.show_usage(run)
            label = t("models.live.back")
            st.button(label, key="dismiss_real", type="tertiary", icon=":material/undo:", on_click=dismiss)
        if found := trouble(run, language()):
            notes.show_trouble(found)
        if mended := repair_notes(run, language()):
            st.info("  \n".join(map(as_text, mended)))
        if briefs := sent_briefs(run):
            notes.show_briefs(briefs)
