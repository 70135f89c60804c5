"""Follow me and the open poll, on every page. The bar talks to the server by itself, so it costs no reruns."""

import secrets
from dataclasses import dataclass

import streamlit as st

from labcore.ui import session
from labcore.ui.server.access import is_classroom
from labcore.ui.widgets.components import browser_part


@dataclass
class _Bar:
    changed: str = ""


def class_bar() -> None:
    if is_classroom() and st.runtime.exists():
        data = {"language": session.language(), "changed": session.state(_Bar).changed}
        browser_part("ui/shell/class_bar.js", "class-bar", data)


def class_has_changed() -> None:
    """Makes the bar ask again at once."""
    session.state(_Bar).changed = secrets.token_hex(4)
