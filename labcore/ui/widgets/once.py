"""A button whose press counts only for the state in which the visitor saw it."""

from typing import Any

import streamlit as st


def button_once(label: str, *, key: str, state: object, **options: Any) -> bool:
    """Each `state` has its own button, so a press does nothing once an earlier one has moved things on."""
    with st.container(key=f"once-{key}", width="content"), st.container(key=key, width="content"):
        return st.button(label, key=f"{key}-at-{state}", **options)
