"""What briefs led to, read from scored runs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from labcore.briefs.reading import ELEMENTS
from labcore.trace.run import Run

MEASURES = ("coverage", "largest_reply", "uncited_claims", "wrong_claims", "duplicate_reads", "tool_calls")


class Coverage(NamedTuple):
    subtopic: str
    found: int
    total: int

    @property
    def is_gap(self) -> bool:
        return self.found < self.total / 2


def coverage_by_subtopic(run: Run) -> list[Coverage]:
    facts: dict[str, list[bool]] = {}
    for fact in run.evidence.get("facts", []):
        facts.setdefault(fact["subtopic"], []).append(fact["found"])
    return [Coverage(subtopic, sum(found), len(found)) for subtopic, found in facts.items()]


@dataclass(frozen=True)
class Trial:
    """One run of the supervisor experiment, with some of the four elements."""

    elements: frozenset[str]
    measures: Mapping[str, float]  # those that apply to the run

    @classmethod
    def of(cls, run: Run) -> "Trial":
        replies = run.evidence["distillates"].values()
        measured = run.metrics | ({"largest_reply": max(replies)} if replies else {})
        elements = frozenset(element for element in ELEMENTS if run.settings[f"brief_{element}"])
        return cls(elements, {name: measured[name] for name in MEASURES if name in measured})


def bought_by(element: str, trials: Sequence[Trial]) -> dict[str, tuple[float | None, float | None]]:
    """Each measure with every element but this one, and with all four. Empty until both have run."""
    by_elements = {trial.elements: trial.measures for trial in trials}
    without, full = by_elements.get(frozenset(ELEMENTS) - {element}), by_elements.get(frozenset(ELEMENTS))
    return {name: (without.get(name), full.get(name)) for name in MEASURES} if without and full else {}
