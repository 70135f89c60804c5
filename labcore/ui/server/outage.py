"""A failure of the database, in words that this visitor may see."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from labcore.content import text
from labcore.store.outages import StoreUnavailable
from labcore.ui.server.access import is_shared
from labcore.ui.session import language, t

if TYPE_CHECKING:
    from labcore.store.buffered import BufferedProgress


@dataclass
class StoreUse:
    """A tab's dealings with the database."""

    failure: StoreUnavailable | None = None  # one that this run of the page has worked round
    progress: BufferedProgress | None = None  # that it last used


def public_words(failure: StoreUnavailable, language: str) -> str:
    return text(failure.public_key, language, reason=failure.reason)


def failure_words(failure: StoreUnavailable) -> str:
    if is_shared():
        return f"{public_words(failure, language())} {t('store.tell')}"
    return t(failure.key, reason=failure.reason)
