"""Lets a script use the learner's real model, when nobody else can reach the app."""

import streamlit as st

from labcore.models.connection import BadSetting
from labcore.sandbox import Grant
from labcore.sandbox.scripts import GRANTED_LIMITS
from labcore.ui.server import access
from labcore.ui.server.model_choice import chosen_connection
from labcore.ui.session import t
from labcore.ui.widgets.markup import as_text

_SWITCH = "playground-real-model"


def _offered() -> Grant | None:
    try:
        connection = None if access.is_shared() else chosen_connection()
    except BadSetting:  # the Models page says what is missing
        return None
    if connection is None:
        return None
    return Grant(key=connection.key.get_secret_value(), model=connection.model, base_url=connection.base_url)


def granted() -> Grant | None:
    return _offered() if st.session_state.get(_SWITCH) else None


def model_switch() -> None:
    """It is off each time that the page is opened."""
    if offered := _offered():
        st.toggle(as_text(t("models.playground.use", model=offered.model)), key=_SWITCH, help=warning())


def warning() -> str:
    return t("models.playground.warning", seconds=GRANTED_LIMITS.seconds)
