"""A link to an experiment: its settings, its step and how it is shown. Written as a URL, a QR code or an iframe."""

import io
import ipaddress
import re
from dataclasses import dataclass
from html import escape
from urllib.parse import parse_qsl, urlencode, urlsplit

import segno

from labcore.content import languages, text
from labcore.experiments import experiment
from labcore.settings import LabSettings

LINKABLE = ("supervisor", "reducers", "state", "faults", "architectures")
PRESENT, HIDE, SHOWN = "present", "present.hide", "present.shown"
NO_CONTROLS = "none"
LONGEST_BASE = 200
_SWITCH = {"true": True, "1": True, "": True, "false": False, "0": False}
_BASE = re.compile(r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?(/[\w.~%/-]*)?", re.ASCII | re.IGNORECASE)


class BadLink(ValueError):
    """Its message is for the user."""


@dataclass(frozen=True)
class Link:
    experiment: str
    settings: LabSettings
    step: int | None = None  # None opens on the step that tells the most
    language: str | None = None  # None is each visitor's own
    controls: tuple[str, ...] | None = None  # None shows them all
    present: bool = False
    hide: bool = False

    def url(self, base: str, *, embed: bool = False) -> str:
        viewing = {
            "step": self.step,
            "lang": self.language,
            "controls": None if self.controls is None else ",".join(self.controls) or NO_CONTROLS,
            **{name: "true" for name, on in ((PRESENT, self.present), (HIDE, self.hide), ("embed", embed)) if on},
        }
        given = {name: value for name, value in viewing.items() if value is not None}
        query = urlencode(self.settings.changed() | given, safe=",")
        return f"{base}/{self.experiment}?{query}".removesuffix("?")

    def iframe(self, base: str, title: str) -> str:
        source = escape(self.url(base, embed=True))
        looks = 'width="100%" height="760" style="border:0" allow="fullscreen" loading="lazy"'
        return f'<iframe src="{source}" title="{escape(title)}" {looks}></iframe>'


def read_switch(name: str, written: str | None, language: str) -> tuple[bool, list[str]]:
    value = False if written is None else _SWITCH.get(written.strip().lower())
    return bool(value), [_wrong(name, str(written), "true, false", language)] if value is None else []


def read_link(url: str, language: str) -> tuple[Link, list[str]]:
    """What could be read of the link, and a message for each part that could not."""
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        parts = urlsplit("")
    page = parts.path.rstrip("/").rpartition("/")[2]
    if page not in LINKABLE:
        raise BadLink(text("links.problem.page", language, allowed=", ".join(f"/{name}" for name in LINKABLE)))
    query = dict(parse_qsl(parts.query, keep_blank_values=True))
    step, linked_language, listed, _, _ = (query.pop(n, None) for n in ("step", "lang", "controls", "embed", SHOWN))
    present, present_problems = read_switch(PRESENT, query.pop(PRESENT, None), language)
    hide, hide_problems = read_switch(HIDE, query.pop(HIDE, None), language)
    settings, problems = experiment(page).Settings.parse(query, language)
    problems += present_problems + hide_problems
    if step is not None and not re.fullmatch(r"[0-9]{1,6}", step):
        problems.append(_wrong("step", step, "0, 1, 2…", language))
        step = None
    if linked_language not in (None, *languages()):
        problems.append(_wrong("lang", str(linked_language), ", ".join(languages()), language))
        linked_language = None
    known = list(settings.controls())
    names = (listed or "").split(",")
    strangers = [name for name in names if name not in (*known, NO_CONTROLS, "")]
    problems += [_wrong("controls", name, ", ".join(known), language) for name in strangers[:5]]
    controls = None if listed is None else tuple(name for name in known if name in names)
    return Link(page, settings, None if step is None else int(step), linked_language, controls, present, hide), problems


def read_base(written: str, language: str) -> str:
    """The lab's address, as people type or paste it: with no scheme, or with a page and its settings after it."""
    address = re.split(r"[?#]", written.strip())[0]
    address = (address if "://" in address else f"http://{address}").rstrip("/")
    try:
        sound = len(address) <= LONGEST_BASE and _BASE.fullmatch(address) and urlsplit(address).port != 0
    except ValueError:
        sound = False
    if not sound:
        raise BadLink(text("links.problem.base", language, value=written[:60], longest=LONGEST_BASE))
    root, _, page = address.rpartition("/")
    return root if urlsplit(address).path and page in (*LINKABLE, "links", "classroom") else address


def is_local(base: str) -> bool:
    """Whether the address means "this device", and so leads nowhere on anyone else's."""
    host = urlsplit(base).hostname or ""
    try:
        return ipaddress.ip_address(host).is_loopback or ipaddress.ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"


def qr_code(url: str, kind: str) -> bytes:
    """As `png` or `svg`, and always dark on white, which every camera reads. The longest link fits at level L."""
    image = io.BytesIO()
    segno.make_qr(url, error="l").save(image, kind=kind, scale=16, light="white")
    return image.getvalue()


def _wrong(name: str, value: str, allowed: str, language: str) -> str:
    return text("problem.wrong_value", language, name=name, value=value[:60], allowed=allowed)
