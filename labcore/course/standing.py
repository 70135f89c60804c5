"""Where a learner stands: what comes next, and how they did by concept and by rubric dimension."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, NamedTuple

from labcore.content import text
from labcore.course.steps import REFLECT, PathStep, step_for_check, step_for_gate, steps
from labcore.gates import catalog
from labcore.store.progress import Prediction, Progress

REFLECTIONS = ("brief", "unclear", "delegation")
Mark = Literal["right", "wrong", "shown", "open"]


class WeakSpot(NamedTuple):
    step: str
    why: str


@dataclass(frozen=True)
class Standing:
    predictions: dict[str, Prediction]
    shown: set[str]
    passed: set[str]
    tried: dict[str, list[str]]  # by gate, the checks that its last attempt failed
    reflections: dict[str, str]

    @classmethod
    def of(cls, progress: Progress) -> "Standing":
        attempts = [attempt for attempt in progress.attempts() if attempt.gate in catalog()]
        predictions = {step: made for step, made in progress.predictions().items() if step in steps()}
        passed = {attempt.gate for attempt in attempts if attempt.passed}
        tried = {attempt.gate: attempt.failed_checks for attempt in attempts}
        return cls(predictions, progress.shown() & steps().keys(), passed, tried, progress.reflections())

    @property
    def done(self) -> set[str]:
        return self.shown | self.predictions.keys()

    def mark(self, step: str) -> Mark:
        if made := self.predictions.get(step):
            return "right" if made.right else "wrong"
        return "shown" if step in self.shown else "open"

    def next_step(self) -> str:
        return next((step for step in steps() if step not in self.done), REFLECT)

    def by_concept(self, language: str) -> list[tuple[str, str, str]]:
        concepts: dict[str, list[PathStep]] = {}
        for step in steps().values():
            concepts.setdefault(step.concept, []).append(step)
        return [
            self._row(f"concept.{name}", own, [gate for step in own for gate in step.gates], language)
            for name, own in concepts.items()
        ]

    def by_dimension(self, language: str) -> list[tuple[str, str, str]]:
        return [
            self._row(
                f"dimension.{number}",
                [step for step in steps().values() if step.dimension == number],
                [gate.id for gate in catalog().values() if number in gate.dimensions],
                language,
            )
            for number in (2, 3)
        ]

    def _row(self, area: str, own: list[PathStep], gates: Collection[str], language: str) -> tuple[str, str, str]:
        made = [self.predictions[step.id].right for step in own if step.id in self.predictions]
        passed = text("course.summary.passed", language, passed=len(self.passed & set(gates)), total=len(gates))
        figures = {"right": sum(made), "made": len(made), "left": sum(step.id not in self.done for step in own)}
        score = text("course.summary.score" if made else "course.summary.score_none", language, **figures)
        return text(f"course.{area}", language), score, passed if gates else "—"

    def weak_spots(self, language: str) -> list[WeakSpot]:
        missed = text("course.summary.missed", language)
        spots = [WeakSpot(step, missed) for step, made in self.predictions.items() if not made.right]
        for gate in sorted(self.tried.keys() - self.passed):
            spots += _behind_checks(gate, self.tried[gate], language)
        return sorted(spots, key=lambda spot: list(steps()).index(spot.step))


def _behind_checks(gate: str, failed: list[str], language: str) -> list[WeakSpot]:
    """One for each step that teaches a check that failed."""
    title = text(f"gate.{gate}.title", language)
    labels: dict[str | None, list[str]] = {}
    for check in catalog()[gate].checks:
        if check in failed:
            labels.setdefault(step_for_check(gate, check), []).append(
                text(f"gate.{gate}.check.{check}.label", language)
            )
    whys = {
        step: text("course.summary.failed_check", language, title=title, checks="; ".join(own))
        for step, own in labels.items()
    }
    # An answer that was given after the solution had been seen fails no check, and is no pass.
    whys = whys or {step_for_gate(gate): text("course.summary.failed", language, title=title)}
    return [WeakSpot(step, why) for step, why in whys.items() if step]
