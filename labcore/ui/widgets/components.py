"""Registers the lab's Streamlit components."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from labcore.address import FOR_THE_BROWSER
from labcore.ui import session


def browser_part(module: str, key: str, data: dict[str, Any], *lines: bytes, **options: Any) -> Any:
    """Mounts the default class of a script, named by its path in the package. Returns the state that it has set.

    The class has `constructor(parent, data)`, `update(data, lines, setState)`, and perhaps `destroy()`. Its data also
    has `drawn`, the address that the page was drawn for. Lines of JSON that are already encoded are not encoded again.
    """
    drawn = {"page": session.drawing().page, "query": session.drawing().query}
    head = json.dumps({"module": module, "parameters": FOR_THE_BROWSER, "data": data | {"drawn": drawn}})
    # Not in a shadow root, so that the lab's one style sheet reaches it.
    mount = component("part", Path(__file__).with_name("mount.js"), isolate_styles=False)
    return mount(data=b"\n".join([head.encode(), *lines]), key=key, **options)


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
