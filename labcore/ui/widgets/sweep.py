"""Starts a sweep, shows its progress, and lets it be stopped."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import streamlit as st

from labcore.runner.request import Request
from labcore.runner.sweep import Sweep
from labcore.trace.run import Run
from labcore.ui import session
from labcore.ui.session import t

Row = TypeVar("Row")


class _Sweeps(dict[str, Sweep[Any]]):
    def close(self) -> None:
        for sweep in self.values():
            sweep.stop()


def sweep_rows(
    key: str, label: str, requests: Sequence[Request], summarise: Callable[[Request, Run], Row]
) -> list[Row]:
    """A button that runs the requests. Returns their rows once the sweep has ended or been stopped."""
    sweeps = session.state(_Sweeps)
    sweep: Sweep[Row] | None = sweeps.get(key)
    if sweep is not None and sweep.requests != tuple(requests):
        sweep.stop()
        del sweeps[key]
        sweep = None
    if sweep is not None and sweep.running:
        st.fragment(_progress, run_every=0.4)(key, sweep)
        return []
    if st.button(label, key=f"{key}_start", icon=":material/stacked_line_chart:"):
        sweeps[key] = Sweep(requests, summarise)
        st.rerun()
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
