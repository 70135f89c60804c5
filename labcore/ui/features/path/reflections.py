"""The path's last stop: three questions, whose answers are saved as they are typed."""

import streamlit as st

from labcore.course.standing import REFLECTIONS
from labcore.store.work import REFLECTION_DRAFT
from labcore.ui.session import t
from labcore.ui.shell.menu import page
from labcore.ui.widgets.editor import Draft, editor

LONGEST = 5000


def reflections() -> None:
    with st.container(width=780, gap="xsmall"):
        st.markdown(t("course.reflect.intro"))
        for name in REFLECTIONS:
            draft = Draft(REFLECTION_DRAFT + name, {"text": ""})
            editor(draft, ["text"], t(f"course.reflect.{name}"), key=f"reflection-{name}", height=100, limit=LONGEST)
            draft.bar()
        st.page_link(page("progress"), label=f"{t('page.progress.title')} →")
