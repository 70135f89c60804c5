"""A page's side of a draft. The browser owns the text and saves it by itself: see draft.js."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import streamlit as st

from labcore.content import section as words
from labcore.store.drafts import Fields, Stored
from labcore.store.outages import StoreUnavailable
from labcore.ui import session
from labcore.ui.server.access import is_classroom
from labcore.ui.server.cookies import VISITOR_COOKIE
from labcore.ui.server.learner import progress, tab_mark
from labcore.ui.server.outage import StoreUse
from labcore.ui.server.visitor import token
from labcore.ui.session import language
from labcore.ui.widgets.components import browser_part

Path = Sequence[str]  # to one part of a draft's value


class Link(NamedTuple):
    """For a draft that the address can hold: see linked_bar.js."""

    module: str  # the bar that writes it
    names: Sequence[str]  # its parameters
    value: Fields | None  # what they hold, if they are there and can be read
    more: Mapping[str, Any] = {}  # that its module needs


class Judged(NamedTuple):
    """What was last run or graded, and what to say once the text differs."""

    path: Path
    value: Any
    words: str


@dataclass
class _Screen:
    """What the browser last said that it shows."""

    number: int = 0
    value: Fields | None = None
    linked: Fields | None = None
    offer: dict[str, Any] | None = None  # a replacement that it has yet to make


class _Screens(dict[str, _Screen]):
    def of(self, name: str) -> _Screen:
        return self.setdefault(name, _Screen())


def offer(name: str, changes: Fields) -> None:
    """Has the browser replace these parts of a draft, in a way that can be undone. It may be on another page."""
    session.state(_Screens).of(name).offer = {"id": secrets.token_hex(4), "changes": changes}


def filled(start: Any, value: Any) -> Any:
    if not isinstance(start, dict) or not isinstance(value, dict):
        return value
    return start | {key: filled(start.get(key), part) for key, part in value.items()}


@dataclass
class Draft:
    """Open it, draw its parts, and draw its `bar` once. A `frozen` one shows its start, and cannot be changed."""

    name: str
    start: Fields
    link: Link | None = None
    frozen: bool = False
    _stored: Stored = field(init=False)

    def __post_init__(self) -> None:
        try:
            self._stored = progress().draft(self.name)
        except StoreUnavailable as failure:  # the browser holds what is typed meanwhile
            self._stored, session.state(StoreUse).failure = Stored(), failure
        self._owner, self._screen = tab_mark(), session.state(_Screens).of(self.name)
        self._key = f"draft-{self._owner}-{self.name}".replace("_", "-")  # a component's key may not hold "__"
        screen, told = self._screen, st.session_state.get(self._key, {}).get("screen")
        linked = self.link.value if self.link else None
        if linked != screen.linked or (session.drawing().arriving and not told):
            screen.value, screen.linked = None, linked
        if told and told["number"] > screen.number:
            screen.number, screen.value = told["number"], told["value"]
            if screen.offer and told.get("offer") == screen.offer["id"]:
                screen.offer = None

    @property
    def value(self) -> Fields:
        """What is on the screen, in a run that one of the bar's `presses` began, or if the bar is `live`.

        It comes from a browser or a file, so any part may be of any type.
        """
        known = (self._screen.value, self._screen.linked, self._stored.value)
        return self.start if self.frozen else filled(self.start, next(each for each in known if each is not None))

    def text(self, path: Path) -> str:
        """That part of `value`. One that is missing, or is no text, is empty."""
        part: Any = self.value
        for key in path:
            part = part.get(key) if isinstance(part, dict) else None
        return part if isinstance(part, str) else ""

    @property
    def has_offer(self) -> bool:
        return self._screen.offer is not None

    def part(self, module: str, key: str, data: dict[str, Any], strings: Sequence[str] = (), **options: Any) -> None:
        """Mounts a subclass of part.js. `strings` names the sections of words that it needs."""
        said = [words(name, language()) for name in ("language", "drafts", *strings)]
        identity = {"owner": self._owner, "name": self.name}
        if VISITOR_COOKIE not in st.context.cookies:
            identity["token"] = token()
        shared = {"draft": identity, "strings": {name: word for each in said for name, word in each.items()}}
        browser_part(module, key, data | shared, **options)

    def bar(
        self,
        *,
        presses: Sequence[str] = (),
        live: bool = False,
        starts: Mapping[str, Fields] | None = None,
        in_menu: bool = False,
        look: Literal["line", "toolbar"] = "line",
        judged: Judged | None = None,
    ) -> None:
        """`presses` are the keys of the buttons that act on the text. With `live`, each change draws the page again.

        `starts` are values to start afresh from, by their labels.
        """
        link = self.link
        data = {
            "start": self.start,
            "stored": self._stored.model_dump(),
            "frozen": self.frozen,
            "offer": self._screen.offer,
            "link": link and {"names": link.names, "value": link.value, "always": is_classroom(), **link.more},
            "presses": presses,
            "live": self.value if live else None,
            "starts": [{"label": label, "value": value} for label, value in (starts or {}).items()],
            "inMenu": in_menu,
            "look": look,
            "judged": judged and judged._asdict(),
        }
        module = link.module if link else "ui/widgets/editor/bar.js"
        self.part(module, self._key, data, on_screen_change=lambda: None)
