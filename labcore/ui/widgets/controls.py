"""Controls that write the address in the browser, and the parts of a page that have to catch up with them."""

import json
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, Literal

import streamlit as st

from labcore.content import section as words
from labcore.ui import session
from labcore.ui.session import language, t
from labcore.ui.widgets.components import browser_part
from labcore.ui.widgets.markup import as_text
from labcore.workbench.knobs import Knob

Look = Literal["primary", "secondary", "tertiary"]


class _Labels(dict[str, Mapping[Any, str]]):
    """By a widget's key, the labels that it was last drawn with."""


def labelled(key: str, labels: Mapping[Any, str]) -> dict[str, Any]:
    """The arguments for a Streamlit choice whose labels can change, as with the language.

    The browser knows the choice by its label. Unless it is told the new one, the next run falls back on the default.
    """
    drawn = session.state(_Labels)
    if drawn.get(key) != labels and key in st.session_state:
        st.session_state[key] = st.session_state[key]
    drawn[key] = labels
    return {"options": list(labels), "format_func": labels.__getitem__, "key": key}


def knobs(key: str, described: Sequence[Knob], *, width: Any = "stretch", **data: Any) -> None:
    strings = words("knobs", language())
    browser_part("workbench/assets/knobs.js", key, {"knobs": described, "strings": strings, **data}, width=width)


def button_html(
    content: str,
    changes: Mapping[str, str | None],
    *,
    key: str,
    look: Look = "secondary",
    icon: str = "",
    title: str = "",
    disabled: bool = False,
    **also: Any,
) -> str:
    """`content` is HTML. `also` is described in shell/address_buttons.js."""
    order = escape(json.dumps({"changes": changes, **also}))
    sign = icon and f'<i class="lab-icon" data-icon="{icon}" aria-hidden="true"></i>'
    attributes = f'data-address="{order}" data-key="{escape(key)}"' + (title and f' title="{escape(title)}"')
    attributes += " disabled" * disabled
    return f'<button type="button" class="lab-button lab-{look}" {attributes}>{sign}{content}</button>'


def address_button(label: str, changes: Mapping[str, str | None], *, key: str, **options: Any) -> None:
    html = button_html(escape(label), changes, key=key, **options)
    st.html(f'<div class="st-key-{escape(key)}">{html}</div>', width="content")


def section(key: str, **options: Any) -> Any:
    """A container for what depends on the settings. After a flip it is dimmed, and drawn again once it is in view."""
    session.drawing().sections.append(key)
    return st.container(key=key, **options)


def ignored(problems: Sequence[str]) -> None:
    """What was wrong with the link."""
    for problem in problems:
        st.warning(f"{as_text(problem)} {t('controls.ignored')}")
