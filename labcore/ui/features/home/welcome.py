"""The home page's first toggle, and the way into the path."""

import streamlit as st

from labcore.runner import libraries
from labcore.runner.defaults import as_linked
from labcore.ui.session import t
from labcore.ui.shell.menu import page
from labcore.ui.widgets.controls import section
from labcore.ui.widgets.form import Form


def first_toggle(form: Form) -> None:
    [mode, *hidden] = form.described(only=("output_mode",))
    switch = {"kind": "switch", "label": t("home.toggle"), "help": "", "on": "full_history", "off": "last_message"}
    with st.container(horizontal=True, vertical_alignment="center", key="invitation"):
        form.knobs([mode | switch, *hidden], key="first_toggle", width="content")
        with section("invitation-words", horizontal=True, vertical_alignment="center"):
            st.markdown(
                t("home.after" if form.settings.output_mode == switch["on"] else "home.before"), width="stretch"
            )
            linked = as_linked("supervisor", form.settings, form.request.archive)
            st.page_link(page("supervisor"), label=t("home.all_settings"), query_params=linked)


def where_next() -> None:
    # Imported here, and drawn last, so that the first paint does not wait for the database.
    libraries.load()
    from labcore.course.standing import Standing
    from labcore.ui.features.progress.standing import next_up
    from labcore.ui.server.learner import progress

    next_up(Standing.of(progress()))
