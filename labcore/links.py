"""An instructor's link to an experiment: as it is pasted in, and as a QR code or an iframe."""

import io
import ipaddress
import re
from dataclasses import replace
from html import escape
from urllib.parse import urlsplit

import segno

from labcore.address import Address, Unreadable
from labcore.content import text
from labcore.experiments import experiments
from labcore.settings import spell

LONGEST_BASE = 200
_BASE = re.compile(r"https?://([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?(/[\w.~%/-]*)?", re.ASCII | re.IGNORECASE)


class BadLink(ValueError):
    """Its message is for the user."""


def linkable() -> list[str]:
    return [name for name, each in experiments().items() if each.linkable]


def iframe(link: Address, base: str, title: str) -> str:
    source = escape(replace(link, embed=True).url(base))
    looks = 'width="100%" height="760" style="border:0" allow="fullscreen" loading="lazy"'
    return f'<iframe src="{source}" title="{escape(title)}" {looks}></iframe>'


def read_link(url: str, language: str) -> tuple[Address, list[str]]:
    """What could be read of a link to an experiment, and a message for each part that could not."""
    try:
        link = Address.of_url(url)
    except ValueError:
        link = Address()
    if link.page not in linkable():
        raise BadLink(text("links.problem.page", language, allowed=", ".join(f"/{name}" for name in linkable())))
    declared = experiments()[link.page].Settings
    settings, problems = declared.parse(link.settings, language)
    pinned, pinned_problems = declared.parse(link.pinned or {}, language)
    problems += [text("compare.link_problem", language, problem=problem) for problem in pinned_problems]
    known = list(declared.controls())
    strangers = [Unreadable("controls", name, ", ".join(known)) for name in link.controls or () if name not in known]
    problems += [each.words(language) for each in (*link.unreadable, *strangers[:5])]
    return replace(
        link,
        settings={name: spell(value) for name, value in settings if name in settings.model_fields_set},
        pinned=None if link.pinned is None else pinned.changed(),
        controls=None if link.controls is None else tuple(name for name in known if name in link.controls),
        shown=False,
        embed=False,
    ), problems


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
    return root if urlsplit(address).path and page in (*linkable(), "links", "classroom") else address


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
