"""Keeps a paid run in sight, with its Stop, on every page that does not show it."""

from typing import Any

import streamlit as st

from labcore.runner.defaults import as_linked
from labcore.ui import session
from labcore.ui.server.visitor import visitor
from labcore.ui.session import t
from labcore.ui.shell.menu import page
from labcore.ui.widgets.live import Live
from labcore.ui.widgets.markup import as_text


def real_run_bar(place: Any) -> None:
    """Call it after the page, with a container from before."""
    live = visitor().real_runs.running()
    held = session.state(Live)
    in_workbench, held.in_workbench = held.in_workbench, None
    if in_workbench is live or live is None or live.connection is None:
        return
    request, model = live.request, live.connection.model

    @st.fragment(run_every=1)
    def bar() -> None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.markdown(as_text(t(f"real_run.{'running' if live.running else 'ended'}", model=model)), width="content")
            query = {**as_linked(request.experiment, request.settings, request.archive), "lang": request.language}
            st.page_link(page(request.experiment), label=t("real_run.show"), query_params=query)
            if live.running:
                st.button(t("controls.stop"), key="stop-elsewhere", icon=":material/stop:", on_click=live.stop)

    with place:
        bar()
