"""What a browser is known by."""

import hashlib


def device_of(cookie: str) -> str:
    """The cookie's hash, so that the database holds nothing that a browser could present."""
    return hashlib.sha256(cookie.encode(errors="replace")).hexdigest()
