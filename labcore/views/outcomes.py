"""Runs of one assignment through several designs, cut down to the figures that are compared."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from labcore.trace.run import Run
from labcore.views import timeline
from labcore.views.cost import Price, Usage, usage_of
from labcore.views.narration.metrics import left_out_sentence

MEASURES = ("peak", "tokens", "calls", "seconds", "coverage", "cost", "cached_cost")
TIE = 0.02  # nearer to the best than this share is no real difference


@dataclass(frozen=True)
class Outcome:
    name: str
    subtopics: int
    error: str | None
    overflowed: bool
    peak: int  # the largest window of any agent, a refused one included
    usage: Usage
    seconds: float  # modelled
    seconds_in_turn: float  # if no call had overlapped another
    coverage: float | None  # None when no answer key speaks of the assignment
    left_out: str  # of a user's corpus, as a sentence
    busiest_worker: tuple[int, int] | None  # the largest window of an agent that replied, and its reply, in tokens

    @classmethod
    def of(cls, run: Run, name: str = "") -> Self:
        accepted = [call for call in run.calls if call.reply is not None]
        bars = timeline.modelled(run.model_copy(update={"calls": accepted}))
        peaks, replies = run.peaks(), run.evidence["distillates"]
        return cls(
            name=name or run.settings["architecture"],
            subtopics=run.settings["subtopics"],
            error=run.error.type if run.error else None,
            overflowed=any(finding.code == "context_overflow" for finding in run.findings),
            peak=max(peaks.values(), default=0),
            usage=usage_of(accepted),
            seconds=timeline.total_seconds(bars),
            seconds_in_turn=sum(bar.end - bar.start for bar in bars),
            coverage=run.metrics.get("coverage"),
            left_out=left_out_sentence(run, run.language),
            busiest_worker=max(
                ((peak, replies[name]) for name, peak in peaks.items() if name in replies), default=None
            ),
        )

    @property
    def finished(self) -> bool:
        return self.error is None

    @property
    def tokens(self) -> int:
        return self.usage.tokens

    def measure(self, name: str, price: Price) -> float | None:
        costs = {"cost": self.usage.dollars, "cached_cost": self.usage.dollars_with_cache}
        return costs[name](price) if name in costs else getattr(self if hasattr(self, name) else self.usage, name)


def best(outcomes: Iterable[Outcome], measure: str, price: Price) -> set[str]:
    """Among those that finished. Nobody is best when all tie."""
    outcomes = list(outcomes)
    measured = ((outcome.name, outcome.measure(measure, price)) for outcome in outcomes if outcome.finished)
    values = {name: value for name, value in measured if value is not None}
    top = (max if measure in ("coverage", "cached_share") else min)(values.values(), default=0)
    winners = {name for name, value in values.items() if abs(value - top) <= TIE * top}
    return winners if len(winners) < len(outcomes) else set()


def applicable(measures: Iterable[str], outcomes: Iterable[Outcome]) -> list[str]:
    outcomes = list(outcomes)
    return [name for name in measures if any(outcome.measure(name, Price()) is not None for outcome in outcomes)]


def first_overflows(outcomes: Iterable[Outcome]) -> dict[str, int | None]:
    """For each design, the fewest subtopics that did not fit."""
    sizes: dict[str, list[int]] = {}
    for outcome in outcomes:
        sizes.setdefault(outcome.name, []).extend([outcome.subtopics] if outcome.overflowed else [])
    return {name: min(overflowing, default=None) for name, overflowing in sizes.items()}
