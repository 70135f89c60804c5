"""The parts of an experiment's page: its heading, its row of controls, and the workbench with the current run."""

from typing import Any

import streamlit as st

from labcore.runner.cache import is_by_chance
from labcore.runner.processes import helper_for
from labcore.trace.run import Run
from labcore.ui import session
from labcore.ui.server.visitor import visitor
from labcore.ui.session import t
from labcore.ui.widgets.chance import chance_notice, simulated_run
from labcore.ui.widgets.controls import section
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.live import current_live, live_button, live_notes, needs_watching
from labcore.ui.widgets.results import results
from labcore.ui.widgets.workbench import workbench
from labcore.ui.widgets.workbench.fork import current_fork, forked_from
from labcore.ui.widgets.workbench.pin import is_pinned, link_notices
from labcore.workbench.view import subject_of

POLL_SECONDS = 0.3


def heading(page: str) -> Any:
    """The title and what the page is for. Returns the row, to which buttons can be added."""
    row = st.container(horizontal=True, vertical_alignment="center", key="heading")
    row.title(t(f"page.{page}.title"), anchor=False, width="content")
    row.caption(t(f"page.{page}.blurb"))
    return row


def controls_row() -> Any:
    return st.container(horizontal=True, vertical_alignment="bottom", key="control-row")


def bench(form: Form, *, contract: bool = True, may_defer: bool = True) -> Run | None:
    """Shows the settings' run, or the visitor's live one or fork, and returns it. One still running has no result.

    When a whole class may be arriving, or the server is still starting, a plain run is left to the browser, and None is
    returned.
    """
    request, page = form.request, session.drawing()
    live = current_live(request)
    running = needs_watching(live) and live is not None
    branch = current_fork(request)
    page.paints = True
    page.eager |= bool(live or branch or visitor().real_runs)
    plain = not (page.eager or request.archive.own or is_pinned())
    page.deferred = may_defer and plain and page.arriving and helper_for(request) is not None
    finished = None if running or page.deferred else branch or (simulated_run(request) if live is None else live.run())
    own = live or branch or (finished if finished and is_by_chance(finished) else None)
    page.eager |= own is not None
    subject = subject_of(request) + (
        f" {live and id(live)} {branch and f'fork {id(branch)}'}" if live or branch else ""
    )

    def panels() -> None:
        if live is not None and running and not live.running:
            st.rerun()
        shown = finished or (live.run() if live else None)
        other = branch and forked_from()
        family = subject if live or branch else ""  # neither is a change of settings, so no earlier curve is kept
        workbench(shown, subject=subject, family=family, other=other, contract=contract, form=form, plain=own is None)

    link_notices(request)
    # In a container either way, so that the component keeps its place in the page and is never remounted.
    if running:
        st.fragment(panels, run_every=POLL_SECONDS)()
    else:
        with st.container():
            panels()
    chance_notice(finished)
    live_notes(request)
    if running:
        st.caption(t("controls.results_pending"))
    return finished


def under_bench() -> Any:
    """A container for what the page says of the run. While that is deferred, it holds a way to ask for it."""
    under = section("under-bench")
    if session.drawing().deferred:
        under.button(t("controls.show_rest"), key="show-rest", type="tertiary")
    return under


def experiment_page(name: str) -> None:
    """All that an experiment gets without a script in pages/."""
    form = Form(name)
    with heading(name):
        live_button(form.request)
    form.knobs()
    form.notices()
    run = bench(form)
    with under_bench():
        if run and "report" in run.evidence:
            results(run)
