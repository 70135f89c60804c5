"""A Python editor that works offline.

It is Streamlit's own text area, which a small component dresses with colours, line numbers and indentation. So its
value reaches Python as any widget's does, and if the dressing fails the learner still has a text area.
"""

from pathlib import Path

import streamlit as st

from labcore.ui.components import component

_ASSETS = Path(__file__).parent / "editor_assets"
_SCRIPT, _STYLE = ((_ASSETS / name).read_text(encoding="utf-8") for name in ("editor.js", "editor.css"))


def code_editor(
    label: str, held: str, *, key: str, height: int = 360, error_line: int | None = None, run_key: str | None = None
) -> str:
    """The code, which starts as `held`. Set `st.session_state[key]` to replace it.

    `key` is made of letters, digits, `-` and `_`. Ctrl+Enter presses the button whose key is `run_key`.
    """
    with st.container(gap=None):
        code = st.text_area(label, held, key=key, height=height, label_visibility="collapsed")
        dress = component("code_editor", _SCRIPT, style=_STYLE, isolate_styles=False)
        dress(key=f"{key}-dressing", data={"key": key, "errorLine": error_line, "runKey": run_key}, height=0)
    return code
