"""Of several stock handoffs in one turn, LangGraph starts one by chance. A run that everyone shared would hide that."""

import streamlit as st

from labcore.runner.cache import cached_run, is_by_chance
from labcore.runner.processes import execute_queued
from labcore.runner.request import Request
from labcore.trace.run import Run
from labcore.ui import session
from labcore.ui.session import t
from labcore.ui.widgets.controls import section
from labcore.ui.widgets.markup import as_text


class _Draws(dict[str, tuple[Request, Run]]):
    """By role."""


def simulated_run(request: Request, role: str = "shown") -> Run:
    """The shared run or, where chance decides, the tab's own, which lasts until its `role` is asked for another."""
    shared, draws = cached_run(request), session.state(_Draws)
    if not is_by_chance(shared):
        draws.pop(role, None)
        return shared
    if role not in draws or draws[role][0] != request:
        draws[role] = (request, execute_queued(request))
    return draws[role][1]


def chance_notice(run: Run | None) -> None:
    draws = session.state(_Draws)
    if run is None or "shown" not in draws or run is not draws["shown"][1]:
        st.empty()  # so that what follows keeps its place
        return
    with section("chance", horizontal=True, vertical_alignment="center"):
        order = [step.nodes[0] for step in run.steps if not step.scope and step.nodes != run.steps[0].nodes]
        st.caption(as_text(t("controls.by_chance", order=" → ".join(order))), width="content")
        if st.button(t("controls.run_again"), key="run-again"):
            del draws["shown"]
            st.rerun()
