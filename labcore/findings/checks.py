"""Keeps one rule's failure from hiding what the others find: a user's graph can hold shapes that no rule expects."""

import logging
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

Found = TypeVar("Found")


class Checks:
    def __init__(self) -> None:
        self.failed: list[str] = []  # the names of the rules that raised

    def attempt(self, rule: Callable[..., Iterable[Found]], *evidence: Any) -> list[Found]:
        """All that the rule found before it ended or raised."""
        found: list[Found] = []
        try:
            found.extend(rule(*evidence))
        except Exception:
            logging.getLogger(__name__).exception("The rule %s could not read a Run", rule.__name__)
            if rule.__name__ not in self.failed:
                self.failed.append(rule.__name__)
        return found
