"""Follow me and the open poll, on every page. The bar talks to the server by itself, so it costs no reruns."""

from functools import cache
from typing import Any

import streamlit as st

from labcore.ui.access import is_classroom
from labcore.ui.language import language
from labcore.ui.routes import ASSETS

CHANGED = "class_changed"  # in the session; a new value makes the bar ask again at once


def class_bar() -> None:
    if is_classroom() and st.runtime.exists():
        data = {"language": language(), "changed": st.session_state.get(CHANGED)}
        _component(st.runtime.get_instance())(data=data, key="class-bar", height=0)


@cache
def _component(runtime: object) -> Any:
    """A component is registered with one runtime."""
    return st.components.v2.component("class_bar", js=(ASSETS / "class_mount.js").read_text(encoding="utf-8"))
