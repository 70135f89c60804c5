"""Long texts stay on the server until a reader unfolds one. The key is the text's hash, so only its holder can ask."""

import hashlib
import threading

from cachetools import LRUCache

_texts: LRUCache[str, str] = LRUCache(maxsize=40_000_000, getsizeof=len)
_lock = threading.Lock()


def key_of(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:32]


def keep(text: str) -> str:
    key = key_of(text)
    if len(text) <= _texts.maxsize:
        with _lock:
            _texts[key] = text
    return key


def fetch(key: str) -> str | None:
    with _lock:
        return _texts.get(key)
