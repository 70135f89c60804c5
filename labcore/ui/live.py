"""Run live and Stop. A visitor has one live run at a time, and it ends when they change what it was about."""

import streamlit as st

from labcore.runner.live import LiveRun
from labcore.runner.request import Request
from labcore.ui.language import t


def current_live(request: Request) -> LiveRun | None:
    live: LiveRun | None = st.session_state.get("live")
    if live is not None and live.request != request:
        live.stop()
        live = st.session_state["live"] = None
    return live


def live_button(request: Request) -> None:
    def start() -> None:
        st.session_state["live"] = LiveRun(request)

    live = current_live(request)
    if live is not None and live.running:
        st.button(t("controls.stop"), key="stop", icon=":material/stop:", type="primary", on_click=live.stop)
    else:
        label, about = t("controls.run_live"), t("controls.run_live_help")
        st.button(label, key="run_live", icon=":material/play_arrow:", type="primary", on_click=start, help=about)
