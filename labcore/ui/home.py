"""The home page's first toggle, and its cards."""

import streamlit as st

from labcore.ui.form import Form
from labcore.ui.language import t
from labcore.ui.navigation import GROUPS, page


def first_toggle(form: Form) -> None:
    def flip() -> None:
        mode = "full_history" if st.session_state["first_toggle"] else "last_message"
        form.apply(form.settings.model_copy(update={"output_mode": mode}))

    flipped = st.session_state["first_toggle"] = form.settings.output_mode == "full_history"
    with st.container(horizontal=True, vertical_alignment="center", key="invitation"):
        st.toggle(t("home.toggle"), key="first_toggle", on_change=flip)
        st.markdown(t("home.after" if flipped else "home.before"), width="stretch")
        st.page_link(page("supervisor"), label=t("home.all_settings"), query_params=form.settings.changed())


def page_cards() -> None:
    groups = {group: names for group, names in GROUPS.items() if group}
    columns = st.container(key="cards").columns(len(groups), border=True)
    for column, (group, names) in zip(columns, groups.items(), strict=True):
        with column, st.container(gap=None):
            st.header(t(f"group.{group}"), anchor=False)
            for name in names:
                st.page_link(page(name), label=f"**{t(f'page.{name}.title')}** →")
                st.caption(t(f"page.{name}.blurb"))


def where_next() -> None:
    # Imported here, and drawn last, so that the first paint does not wait for the database.
    from labcore.course.standing import Standing
    from labcore.ui.learner import progress
    from labcore.ui.progress import next_up

    next_up(Standing.of(progress()))
