"""Ties the editor's widgets to a design, so that no change is lost when two come close together.

A rerun that is cut short by the next one drops its `on_change` calls. So a change is found by comparing what each
widget holds with what it held when last seen.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from labcore.designer import Design
from labcore.designer.edits import Refused


@dataclass
class _Widget:
    key: str
    edition: int
    seen: Any
    change: Callable[[Design, Any], Design]


@dataclass
class Binding:
    prefix: str
    design: Design = field(default_factory=Design)
    edited: bool = False  # the design holds a change that the editor has yet to return
    refusal: str = ""
    _widgets: dict[str, _Widget] = field(default_factory=dict)

    def bind(self, name: str, value: Any, change: Callable[[Design, Any], Design]) -> str:
        """The key for a widget whose default is `value`.

        The value must go as the default: one set through the session state is sent once, and a run that is cut short
        may drop it. The browser would then report an empty widget, which passes for an edit.
        """
        last = self._widgets.get(name)
        edition = last.edition if last else 0
        # A value that changed from elsewhere, as by a rename, gets a new widget. Until the browser has heard of the
        # change it sends the old value with every click, and that would pass for an edit.
        if last and value != last.seen:
            edition += 1
        key = f"{self.prefix}-{name}-{edition}"
        self._widgets[name] = _Widget(key, edition, value, change)
        return key

    def collect(self) -> None:
        for widget in list(self._widgets.values()):
            held = st.session_state.get(widget.key)
            if held is not None and held != widget.seen:
                widget.seen = held
                self._apply(widget.change, held)

    def act(self, change: Callable[..., Design], *arguments: Any) -> None:
        """For a button's callback."""
        self.collect()
        self._apply(change, *arguments)

    def _apply(self, change: Callable[..., Design], *arguments: Any) -> None:
        try:
            self.design, self.edited = change(self.design, *arguments), True
        except Refused as refusal:
            self.refusal = str(refusal)
        except (IndexError, ValueError):
            pass  # a second change, sent from a row that the first had already removed or reshaped


def binding(key: str) -> Binding:
    return st.session_state.setdefault(f"{key}-binding", Binding(key))
