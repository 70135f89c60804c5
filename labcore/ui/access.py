"""Who can reach this server, and what they may spend."""

import ipaddress
import os
from importlib import import_module
from typing import Any

import streamlit as st

CLASSROOM_VARIABLE = "LAB_CLASSROOM"  # set by `serve --classroom`
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-Ip")


def is_classroom() -> bool:
    return bool(os.environ.get(CLASSROOM_VARIABLE))


def is_shared() -> bool:
    """Whether someone other than this machine's user can open the app. A proxy or tunnel in front of it counts."""
    if is_classroom() or not _is_loopback(st.get_option("server.address")):
        return True
    headers = st.context.headers
    # A Host that is not ours means a proxy, or a web page that has pointed its own name at this machine.
    host = headers.get("Host", "localhost")
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    return any(header in headers for header in _PROXY_HEADERS) or not _is_loopback(name)


def _is_loopback(address: str | None) -> bool:
    try:
        return address == "localhost" or ipaddress.ip_address(address or "").is_loopback
    except ValueError:
        return False


def granted_tokens() -> int:
    """How many tokens of the host's key this visitor may still spend on a shared server."""
    return _purse().tokens_left() if is_classroom() else 0


def spend_tokens(tokens: int) -> None:
    """Counts tokens against the visitor's grant."""
    if is_classroom():
        _purse().spend_tokens(tokens)


def _purse() -> Any:
    return import_module("labcore.ui.learner")  # late, so that a lab with no class never loads the database for this
