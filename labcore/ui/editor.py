"""A Python editor that works offline.

It is Streamlit's own text area, which a small component dresses with colours, line numbers and indentation. So its
value reaches Python as any widget's does, and if the dressing fails the learner still has a text area.
"""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_ASSETS = Path(__file__).parent / "editor_assets"
_SCRIPT, _STYLE = ((_ASSETS / name).read_text(encoding="utf-8") for name in ("editor.js", "editor.css"))


def code_editor(
    label: str, *, key: str, height: int = 360, error_line: int | None = None, run_key: str | None = None
) -> str:
    """The code, which lives in `st.session_state[key]`: set that first to fill the editor.

    `key` is made of letters, digits, `-` and `_`. Ctrl+Enter presses the button whose key is `run_key`.
    """
    with st.container(gap=None):
        code = st.text_area(label, key=key, height=height, label_visibility="collapsed")
        dress = _component(st.runtime.get_instance() if st.runtime.exists() else None)
        dress(key=f"{key}-dressing", data={"key": key, "errorLine": error_line, "runKey": run_key}, height=0)
    return code or ""


@cache
def _component(runtime: object) -> Any:
    """A component is registered with one runtime."""
    return st.components.v2.component("code_editor", js=_SCRIPT, css=_STYLE, isolate_styles=False)
