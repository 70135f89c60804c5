"""Why the database cannot be used, and trying again until it can. Every page imports this, so it loads no driver."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress

RETRY_SECONDS = 2


class StoreUnavailable(Exception):
    """`key` names the content that explains it. `reason` is the driver's own words, which may name hosts and paths."""

    def __init__(self, key: str, reason: str = "", public_key: str = "") -> None:
        super().__init__(reason or key)
        self.key, self.reason = key, reason
        self.public_key = public_key or key  # content that has no need of the reason


def keep_trying(save: Callable[[], None]) -> None:
    """In the background, so that it does not depend on a tab staying open."""

    def until_saved() -> None:
        while True:
            time.sleep(RETRY_SECONDS)
            with suppress(StoreUnavailable):
                return save()

    threading.Thread(target=until_saved, name="unsaved work", daemon=True).start()
