"""An answer in, a grade out."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from labcore.findings import Explanation
from labcore.gates.exercises import catalog
from labcore.gates.parts import AnyPart, parts_of
from labcore.gates.variants import Variant
from labcore.gates.verdicts import Verdict
from labcore.trace.run import Run

Answer = dict[str, Any]  # JSON, by the id of each part


@dataclass(frozen=True)
class Check:
    id: str
    label: str
    passed: bool
    reached: bool  # false when an earlier failure left nothing to check
    faults: list[Verdict]
    messages: list[str]  # one a fault, and then any notes; `backticks` mark code

    @property
    def evidence(self) -> Verdict | None:
        """The first fault that a Run shows."""
        return next((fault for fault in self.faults if fault.run and fault.run.steps), None)

    @property
    def examples(self) -> list[Explanation]:
        """The findings among its messages, one for each script that shows a fix."""
        return list({told.example: told for fault in self.faults for told in fault.findings}.values())


@dataclass(frozen=True)
class Grade:
    checks: list[Check]
    run: Run | None  # of the answer, to show when no check points at one

    @property
    def passed(self) -> bool:
        return all(check.passed for check in self.checks)

    @property
    def failed_checks(self) -> list[str]:
        return [check.id for check in self.checks if check.faults]


class Exercise(Variant):
    """A variant that can be answered."""

    @cached_property
    def parts(self) -> list[AnyPart]:
        return parts_of(self)

    def start(self) -> Answer:
        return {part.id: part.start for part in self.parts}

    def solution(self) -> Answer:
        return {part.id: part.solved(self) for part in self.parts}

    def grade(self, answer: Mapping[str, Any]) -> Grade:
        """Raises NotGraded when the answer cannot be tried."""
        verdicts = [verdict for part in self.parts for verdict in part.judge(answer.get(part.id), self)]
        checks = [self._check(name, [v for v in verdicts if v.check == name]) for name in self.gate.checks]
        return Grade(checks, next((verdict.run for verdict in verdicts if verdict.run and verdict.run.steps), None))

    def _check(self, name: str, verdicts: list[Verdict]) -> Check:
        faults = [verdict for verdict in verdicts if verdict.reason]
        messages = [self.say(f"reason.{fault.reason}", **fault.values) for fault in faults]
        messages += [f"{told.title}. {told.cause} {told.fix}" for fault in faults for told in fault.findings]
        messages += [note for verdict in verdicts for note in verdict.notes]
        return Check(
            name, self.say(f"check.{name}.label"), bool(verdicts) and not faults, bool(verdicts), faults, messages
        )


@lru_cache(maxsize=128)
def exercise(gate_id: str, seed: int, language: str) -> Exercise:
    """Shared, so treat it and its answers as read-only."""
    return Exercise(catalog()[gate_id], seed, language)
