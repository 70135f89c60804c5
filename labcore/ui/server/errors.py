"""What a page shows when it fails unexpectedly. The traceback is always in the server's log."""

import streamlit as st

from labcore.ui.server.access import is_shared
from labcore.ui.session import t


def show_unexpected(error: Exception) -> bool:
    """Only this machine's user sees the details, which hold its paths. Should this fail, config.toml hides them."""
    st.exception(RuntimeError(t("access.unexpected")) if is_shared() else error)
    return True
