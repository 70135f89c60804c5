"""Who can reach this server, and what they may spend. A visitor is a stranger until their request shows otherwise."""

import ipaddress
import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from labcore.ui import session

CLASSROOM_VARIABLE = "LAB_CLASSROOM"  # set by `serve --classroom`
# A header whose name holds one of these was added on the way: Forwarded, X-Real-IP, CF-Connecting-IP and their kin.
_PROXY_MARKS = ("forward", "proxy", "-ip", "x-original-", "x-scheme", "x-envoy-", "cf-", "cdn-", "tailscale-", "ngrok-")

Reach = Literal["own", "encrypted", "open"]  # this machine's browser, HTTPS from elsewhere, or anything else


@dataclass
class _LastRequest:
    reach: Reach = "open"


def is_classroom() -> bool:
    return bool(os.environ.get(CLASSROOM_VARIABLE))


def is_open_to_others() -> bool:
    """Whether the server listens to other machines too. Then every visitor is a stranger."""
    return not _is_loopback(st.get_option("server.address"))


def is_shared() -> bool:
    """Whether the visitor may be someone other than this machine's user. A proxy or tunnel in front counts."""
    return is_classroom() or (st.runtime.exists() and is_open_to_others()) or _reach() != "own"


def may_type_keys() -> bool:
    """Whether a key typed on this page reaches the server unread."""
    return not is_shared() or _reach() != "open"


def is_direct(page: str, headers: Mapping[str, str], peer: str) -> bool:
    """Whether a request came straight from a browser on this machine. `page` is the address of the page that made it.

    A bare proxy adds no header, and its peer and its Host are ours. Only the page's address gives it away.
    """
    names = [name.lower() for name in headers]
    if "via" in names or any(mark in name for name in names for mark in _PROXY_MARKS):
        return False
    try:
        address = urlsplit(page)
    except ValueError:
        return False
    return address.netloc == headers.get("Host") and _is_loopback(address.hostname) and _is_loopback(peer)


def _reach() -> Reach:
    if headers := st.context.headers:
        page, peer = headers.get("Origin", ""), st.context.ip_address or "127.0.0.1"  # Streamlit hides that one
        reach: Reach = "own" if is_direct(page, headers, peer) else "encrypted" if page[:8] == "https://" else "open"
        session.state(_LastRequest).reach = reach
        return reach
    if get_script_run_ctx():  # the tab closed while its page ran, and what is still saved belongs to the same person
        return session.state(_LastRequest).reach
    return "open" if st.runtime.exists() else "own"  # a thread that serves nobody known, or a process with no server


def _is_loopback(address: str | None) -> bool:
    try:
        return address == "localhost" or ipaddress.ip_address((address or "").removeprefix("::ffff:")).is_loopback
    except ValueError:
        return False
