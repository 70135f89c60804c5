"""Starts a sweep, shows its progress, and lets it be stopped."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import streamlit as st

from labcore.runner.request import Request
from labcore.runner.sweep import Sweep
from labcore.trace.run import Run
from labcore.ui.language import t

Row = TypeVar("Row")


def sweep_rows(
    key: str, label: str, requests: Sequence[Request], summarise: Callable[[Request, Run], Row]
) -> list[Row]:
    """A button that runs the requests. Returns their rows once the sweep has ended or been stopped."""
    sweep: Sweep[Row] | None = st.session_state.get(f"{key}_sweep")
    if sweep is not None and sweep.requests != tuple(requests):
        sweep.stop()
        sweep = st.session_state[f"{key}_sweep"] = None

    def start() -> None:
        st.session_state[f"{key}_sweep"] = Sweep(requests, summarise)

    if sweep is not None and sweep.running:
        st.fragment(_progress, run_every=0.4)(key, sweep)
        return []
    st.button(label, key=f"{key}_start", icon=":material/stacked_line_chart:", on_click=start)
    if sweep is None:
        return []
    if len(sweep.rows) < len(requests):
        st.caption(t("controls.sweep_stopped", done=len(sweep.rows), total=len(requests)))
    return list(sweep.rows)


def _progress(key: str, sweep: Sweep) -> None:
    if not sweep.running:
        st.rerun()
    done, total = len(sweep.rows), len(sweep.requests)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.button(t("controls.stop"), key=f"{key}_stop", icon=":material/stop:", on_click=sweep.stop)
        st.progress(done / total, t("controls.sweep_progress", done=done, total=total))
