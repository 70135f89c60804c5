"""Counts one run's tokens against its budget, and ends its calls when the run must end."""

import threading
from typing import Protocol

from labcore.trace.recorder import Stopped


class BudgetSpent(Stopped): ...


class Allowance(Protocol):
    """Tokens that several runs draw on at once."""

    def left(self) -> int: ...
    def spend(self, tokens: int) -> None: ...


class Meter:
    def __init__(self, budget: int, allowance: Allowance | None = None) -> None:
        self.budget = budget if allowance is None else min(budget, allowance.left())
        self.used = 0  # calls under way included
        self.cause: Exception | None = None
        self._allowance = allowance
        self._lock = threading.Lock()
        self._halted = threading.Event()

    def halt(self, cause: Exception) -> None:
        """The first cause is the run's. Calls that other workers have under way end as stopped."""
        with self._lock:
            self.cause = self.cause or cause
        self._halted.set()

    def wait(self, seconds: float = 0) -> None:
        if self._halted.wait(seconds):
            raise Stopped("The run was stopped.")

    def begin(self, tokens: int) -> None:
        """Before a call is sent, so that one that does not fit is never paid for."""
        if self._allowance is not None and self._allowance.left() < tokens:
            self.exhaust()
        self.charge(tokens)

    def charge(self, tokens: int) -> None:
        self.wait()
        with self._lock:
            fits = self.used + tokens <= self.budget
            self.used += tokens if fits else 0
        if not fits:
            self.exhaust()

    def settle(self, charged: int, actual: int) -> None:
        """Puts a finished call's real size in place of the estimate."""
        with self._lock:
            self.used += actual - charged
        if self._allowance is not None and actual:
            self._allowance.spend(actual)

    def exhaust(self) -> None:
        error = BudgetSpent(f"The budget of {self.budget} tokens does not allow more.")
        self.halt(error)
        raise error
