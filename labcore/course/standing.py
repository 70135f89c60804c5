"""Where a learner stands: what comes next, and how they did by concept and by rubric dimension."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from labcore.content import text
from labcore.course.steps import PathStep, step_for_gate, steps
from labcore.gates import catalog
from labcore.store.progress import Prediction, Progress

REFLECT = "reflect"  # the path's last stop
REFLECTIONS = ("brief", "unclear", "delegation")


class WeakSpot(NamedTuple):
    step: str
    why: str


@dataclass(frozen=True)
class Standing:
    predictions: dict[str, Prediction]
    passed: set[str]
    tried: set[str]
    reflections: dict[str, str]

    @classmethod
    def of(cls, progress: Progress) -> "Standing":
        attempts = [attempt for attempt in progress.attempts() if attempt.gate in catalog()]
        predictions = {step: made for step, made in progress.predictions().items() if step in steps()}
        passed = {attempt.gate for attempt in attempts if attempt.passed}
        return cls(predictions, passed, {attempt.gate for attempt in attempts}, progress.reflections())

    def next_step(self) -> str:
        """The first open step after the furthest one done, so that skipping ahead is respected."""
        ids = list(steps())
        furthest = max((at for at, step in enumerate(ids) if step in self.predictions), default=-1)
        return ids[furthest + 1] if furthest + 1 < len(ids) else REFLECT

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
        figures = {"right": sum(made), "made": len(made), "left": len(own) - len(made)}
        score = text("course.summary.score" if made else "course.summary.score_none", language, **figures)
        return text(f"course.{area}", language), score, passed if gates else "—"

    def weak_spots(self, language: str) -> list[WeakSpot]:
        missed = text("course.summary.missed", language)
        spots = [WeakSpot(step, missed) for step, made in self.predictions.items() if not made.right]
        for gate in sorted(self.tried - self.passed):
            if step := step_for_gate(gate):
                title = text(f"gate.{gate}.title", language)
                spots.append(WeakSpot(step, text("course.summary.failed", language, title=title)))
        return sorted(spots, key=lambda spot: list(steps()).index(spot.step))
