"""The parts of an experiment's page: its heading, its row of controls, and the workbench with the current run."""

import json
from typing import Any

import streamlit as st

from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.trace.run import Run
from labcore.ui.code import code_button
from labcore.ui.compare_pin import link_notices
from labcore.ui.fork_panel import current_fork
from labcore.ui.language import t
from labcore.ui.live import current_live, live_button, live_notes, needs_watching
from labcore.ui.workbench import workbench

POLL_SECONDS = 0.3


def heading(page: str) -> Any:
    """The title and what the page is for. Returns the row, to which buttons can be added."""
    row = st.container(horizontal=True, vertical_alignment="center", key="heading")
    row.title(t(f"page.{page}.title"), anchor=False, width="content")
    row.caption(t(f"page.{page}.blurb"))
    return row


def run_buttons(request: Request) -> None:
    code_button(request)
    live_button(request)


def controls_row() -> Any:
    return st.container(horizontal=True, vertical_alignment="bottom", key="controls")


def bench(request: Request, *, contract: bool = True) -> Run:
    """Shows the request's run, or the visitor's live one or fork, and returns the latest that has finished."""
    live = current_live(request)
    running = needs_watching(live)
    branch = current_fork(request)
    finished = branch or (live.run() if live is not None and not running else cached_run(request))
    forked = [f"fork {id(branch)}"] if branch else []
    subject = json.dumps([request.experiment, request.settings.changed(), live and id(live), *forked])

    # Always a fragment, so that the component keeps its place in the page and is never remounted.
    @st.fragment(run_every=POLL_SECONDS if running else None)
    def panels() -> None:
        if live is not None and running and not live.running:
            st.rerun()
        link_notices(request)
        shown = live.run() if live is not None and running else finished
        workbench(shown, subject=subject, other=branch and cached_run(request), contract=contract, request=request)

    panels()
    live_notes(request)
    return finished
