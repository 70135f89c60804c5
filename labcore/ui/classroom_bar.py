"""Follow me and the open poll, on every page. The bar talks to the server by itself, so it costs no reruns."""

import streamlit as st

from labcore.ui.access import is_classroom
from labcore.ui.components import component
from labcore.ui.language import language
from labcore.ui.routes import ASSETS

CHANGED = "class_changed"  # in the session; a new value makes the bar ask again at once


def class_bar() -> None:
    if is_classroom() and st.runtime.exists():
        data = {"language": language(), "changed": st.session_state.get(CHANGED)}
        component("class_bar", ASSETS / "class_mount.js")(data=data, key="class-bar", height=0)
