"""A page's whole state, as its address holds it. Each parameter is declared once, for the server and the browser."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self
from urllib.parse import parse_qsl, urlencode, urlsplit

from labcore.content import languages, text

NO_CONTROLS = "none"
PINNED = "vs"  # `vs=1` turns a comparison on, and `vs.<setting>` says with what
TRACKERS = r"utm_.*|fbclid|gclid"
_SWITCH = {"true": True, "1": True, "": True, "false": False, "0": False}


class Kind(NamedTuple):
    read: Callable[[str], Any]  # None for what it cannot read
    write: Callable[[Any], str]
    allowed: Callable[[], str] = str


def read_language(written: str) -> str | None:
    """Also `es-MX` and `es_MX`, as a browser names it."""
    code = re.split("[-_]", written.strip().lower())[0]
    return code if code in languages() else None


_ON = Kind(lambda written: _SWITCH.get(written.strip().lower()), lambda _: "true", lambda: "true, false")
_STEP = Kind(lambda written: int(written) if re.fullmatch("[0-9]{1,6}", written) else None, str, lambda: "0, 1, 2…")
_LANGUAGE = Kind(read_language, str, lambda: ", ".join(languages()))
_NAMES = Kind(
    lambda written: tuple(name for name in map(str.strip, written.split(",")) if name not in ("", NO_CONTROLS)),
    lambda names: ",".join(names) or NO_CONTROLS,
)
_TEXT = Kind(str, str)


class Parameter(NamedTuple):
    field: str  # of Address
    kind: Kind
    personal: bool = False  # each viewer's own, so a class that follows does not take it
    drawn: bool = True  # Streamlit's part of the page depends on it


PARAMETERS = {
    "at": Parameter("at", _TEXT),
    "lesson": Parameter("lesson", _ON),
    "step": Parameter("step", _STEP, drawn=False),
    "lang": Parameter("language", _LANGUAGE, personal=True),
    "controls": Parameter("controls", _NAMES),
    "present": Parameter("present", _ON, personal=True, drawn=False),
    "present.hide": Parameter("hide", _ON, drawn=False),
    "present.shown": Parameter("shown", Kind(lambda _: True, _ON.write), drawn=False),
    "embed": Parameter("embed", _ON, personal=True, drawn=False),
    "embed_options": Parameter("embed_options", _TEXT, personal=True, drawn=False),
}


class Unreadable(NamedTuple):
    name: str
    value: str
    allowed: str

    def words(self, language: str) -> str:
        return text("problem.wrong_value", language, name=self.name, value=self.value[:60], allowed=self.allowed)


@dataclass(frozen=True)
class Address:
    page: str = ""  # Home is ""
    settings: Mapping[str, str] = field(default_factory=dict)  # as written: an experiment's, or the page's own
    extras: Mapping[str, str] = field(default_factory=dict)  # names with a dot, such as `price.in`: they change no run
    pinned: Mapping[str, str] | None = None  # the settings of the run that this one is compared with
    at: str | None = None  # a step of the guided path
    lesson: bool = False
    step: int | None = None  # None opens on the step that tells the most
    language: str | None = None  # None is each visitor's own
    controls: tuple[str, ...] | None = None  # None shows them all
    present: bool = False
    hide: bool = False
    shown: bool = False  # what `hide` hid has been revealed
    embed: bool = False
    embed_options: str | None = None
    unreadable: tuple[Unreadable, ...] = field(default=(), compare=False)

    @classmethod
    def parse(cls, page: str, query: Mapping[str, str]) -> Self:
        parts: dict[str, Any] = {"settings": {}, "extras": {}}
        pinned, unreadable = {}, []
        for name, written in query.items():
            family, dot, member = name.partition(".")
            if parameter := PARAMETERS.get(name):
                if (value := parameter.kind.read(written)) is None:
                    unreadable.append(Unreadable(name, written, parameter.kind.allowed()))
                else:
                    parts[parameter.field] = value
            elif family == PINNED and dot:
                pinned[member] = written
            elif name != PINNED and not re.fullmatch(TRACKERS, name):
                parts["extras" if dot else "settings"][name] = written
        compared = _ON.read(query[PINNED]) if PINNED in query else bool(pinned)
        if compared is None:
            unreadable.append(Unreadable(PINNED, query[PINNED], "1, 0"))
        page = "" if page == "home" else page
        return cls(page, pinned=pinned if compared else None, unreadable=tuple(unreadable), **parts)

    @classmethod
    def of_url(cls, url: str) -> Self:
        """Only the page and the query are read. Raises ValueError for what is no URL at all."""
        parts = urlsplit(url.strip())
        query = dict(parse_qsl(parts.query, keep_blank_values=True))
        return cls.parse(parts.path.rstrip("/").rpartition("/")[2], query)

    def query(self) -> dict[str, str]:
        query = {**self.settings, **self.extras}
        if self.pinned is not None:
            query |= {PINNED: "1"} | {f"{PINNED}.{name}": value for name, value in self.pinned.items()}
        for name, parameter in PARAMETERS.items():
            if (value := getattr(self, parameter.field)) is not None and value is not False:
                query[name] = parameter.kind.write(value)
        return query

    def url(self, base: str) -> str:
        return f"{base}/{self.page}?{urlencode(self.query(), safe=',')}".removesuffix("?")

    def shared(self) -> Self:
        """Without what is each viewer's own."""
        blank = Address()
        return replace(self, **{p.field: getattr(blank, p.field) for p in PARAMETERS.values() if p.personal})


# What address.js needs to know.
FOR_THE_BROWSER = {
    "notSettings": rf"^(?:{'|'.join(name for name in PARAMETERS if '.' not in name)}|{PINNED}|{TRACKERS}|.*\..*)$",
    "personal": [name for name, parameter in PARAMETERS.items() if parameter.personal],
    "undrawn": [name for name, parameter in PARAMETERS.items() if not parameter.drawn],
}
