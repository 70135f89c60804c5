"""One tab's state on the server. This is the only reader of the address, and nothing on the server writes it."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeVar

import streamlit as st

from labcore.address import Address, read_language
from labcore.content import DEFAULT_LANGUAGE, text

LANGUAGE_COOKIE = "lab_language"  # shell.js sets it
State = TypeVar("State")


def state(kind: type[State]) -> State:
    """This tab's one instance of a class that takes no arguments. Unlike a widget's value, it outlasts a page."""
    key = f"{kind.__module__}.{kind.__qualname__}"
    if key not in st.session_state:
        st.session_state[key] = kind()
    return st.session_state[key]


def clear(*staying: type) -> None:
    """Forgets the widgets' values and the features' states. A state with a `close` is closed first."""
    for key, held in list(st.session_state.items()):
        if not isinstance(held, (_Tab, *staying)):
            if type(held).__module__.startswith("labcore.") and hasattr(held, "close"):
                held.close()
            del st.session_state[key]


@dataclass
class Drawing:
    """What one run of a page tells the browser when it ends: see shell/catch_up.js."""

    page: str = ""
    query: dict[str, str] = field(default_factory=dict)  # the address that it is drawn for
    arriving: bool = False  # the tab was on another page, or is new
    paints: bool = False  # the workbench follows the settings by itself
    eager: bool = False  # the page must all the same be drawn again at each change
    deferred: bool = False  # what lies under the workbench waits until it is in view
    sections: list[str] = field(default_factory=list)  # the keys of the containers that depend on the settings
    uses_step: bool = False
    mirrored: dict[str, str | None] = field(default_factory=dict)


@dataclass
class _Tab:
    language: str | None = None
    drawing: Drawing = field(default_factory=Drawing)
    page: str | None = None  # the last that was begun
    change: dict[str, Any] | None = None


def settle_language() -> None:
    """From the link, else as last chosen, else from the browser."""
    tab = state(_Tab)
    wishes = (address().language, tab.language, st.context.cookies.get(LANGUAGE_COOKIE), st.context.locale)
    tab.language = next(filter(None, (read_language(wish) for wish in wishes if isinstance(wish, str))), None)


def begin(page: str) -> None:
    tab = state(_Tab)
    arriving, tab.page = tab.page != page, page
    tab.drawing = Drawing(page, st.query_params.to_dict() | {"lang": language()}, arriving)
    if arriving:
        tab.change = None


def drawing() -> Drawing:
    return state(_Tab).drawing


def address() -> Address:
    return _parsed(drawing().page, tuple(st.query_params.items()))


@lru_cache(maxsize=256)
def _parsed(page: str, query: tuple[tuple[str, str], ...]) -> Address:
    return Address.parse(page, dict(query))


def ask_for_address(changes: Mapping[str, str | None]) -> None:
    """The browser makes each change unless that parameter has changed since, and then has the page drawn again.

    It takes a round trip. A control that knows its change beforehand is a knob or an address button instead.
    """
    seen = {name: st.query_params.get(name) for name in changes}
    state(_Tab).change = {"id": secrets.token_hex(4), "seen": seen, "changes": dict(changes)}


def asked_for_address() -> dict[str, Any] | None:
    """It is sent with every run, since the browser may miss one."""
    return state(_Tab).change


def mirror_in_address(values: Mapping[str, str | None]) -> None:
    """For parameters that only copy what the server holds, so that the address can be shared."""
    now = drawing()
    now.mirrored |= values
    now.query = {name: value for name, value in {**now.query, **values}.items() if value is not None}


def language() -> str:
    return state(_Tab).language or DEFAULT_LANGUAGE


def t(key: str, /, **values: Any) -> str:
    return text(key, language(), **values)
