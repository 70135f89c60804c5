"""One module a graph: its Settings and its build(). This is the code that learners read."""

from importlib import import_module
from typing import Any

EXPERIMENTS = ("supervisor", "reducers", "state", "faults", "briefs", "architectures")


def experiment(name: str) -> Any:
    """The module, imported on first use."""
    return import_module(f"{__name__}.{name}")
