"""Registers the lab's Streamlit components."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st


def component(name: str, script: Path | str, *, style: str | None = None, isolate_styles: bool = True) -> Any:
    """The function that mounts it. A component is registered once with each runtime.

    On a first page, give it a list or bytes: Streamlit searches a dict for data frames, and imports pandas to do so.
    """
    runtime = st.runtime.get_instance() if st.runtime.exists() else None
    return _registered(runtime, name, script, style, isolate_styles)


@cache
def _registered(runtime: object, name: str, script: Path | str, style: str | None, isolate_styles: bool) -> Any:
    js = script.read_text(encoding="utf-8") if isinstance(script, Path) else script
    return st.components.v2.component(name, js=js, css=style, isolate_styles=isolate_styles)
