"""Who a script is run for. A server says so for each page, and whoever it has not vouched for is a stranger."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_stranger: ContextVar[bool] = ContextVar("stranger")
_serving = Event()


def begin_serving() -> None:
    """Until then there is no app, only the user's own command or program."""
    _serving.set()


@contextmanager
def asked_by(*, stranger: bool) -> Iterator[None]:
    token = _stranger.set(stranger)
    try:
        yield
    finally:
        _stranger.reset(token)


def is_stranger() -> bool:
    return _stranger.get(_serving.is_set())
