"""Runs of one assignment through several architectures, cut down to the figures that are compared."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from labcore.trace.run import Run
from labcore.views import timeline

MEASURES = ("peak", "tokens", "calls", "seconds", "coverage", "cost")
TIE = 0.02  # nearer to the best than this share is no real difference


class Price(NamedTuple):
    """For a million tokens. The defaults are round examples."""

    input: float = 2.0
    output: float = 8.0


@dataclass(frozen=True)
class Entrant:
    architecture: str
    subtopics: int
    error: str | None
    overflowed: bool
    peak: int  # the largest window of any agent, a refused one included
    input_tokens: int
    output_tokens: int
    calls: int
    seconds: float  # modelled
    seconds_in_turn: float  # if no call had overlapped another
    coverage: float
    busiest_reply: int  # what the agent with the largest window returned, in tokens

    @classmethod
    def of(cls, run: Run) -> Self:
        accepted = [call for call in run.calls if call.reply is not None]
        bars = timeline.modelled(run.model_copy(update={"calls": accepted}))
        peaks = run.peaks()
        return cls(
            architecture=run.settings["architecture"],
            subtopics=run.settings["subtopics"],
            error=run.error.type if run.error else None,
            overflowed=any(finding.code == "context_overflow" for finding in run.findings),
            peak=max(peaks.values(), default=0),
            input_tokens=sum(call.context_tokens for call in accepted),
            output_tokens=sum(call.output_tokens for call in accepted),
            calls=len(accepted),
            seconds=timeline.total_seconds(bars),
            seconds_in_turn=sum(bar.end - bar.start for bar in bars),
            coverage=run.metrics.get("coverage", 0),
            busiest_reply=run.evidence["distillates"].get(max(peaks, key=peaks.__getitem__, default=""), 0),
        )

    @property
    def finished(self) -> bool:
        return self.error is None

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def measure(self, name: str, price: Price) -> float:
        if name == "cost":
            return (self.input_tokens * price.input + self.output_tokens * price.output) / 1_000_000
        return getattr(self, name)


def best(entrants: Iterable[Entrant], measure: str, price: Price) -> set[str]:
    """Among those that finished. Nobody is best when all five tie."""
    entrants = list(entrants)
    values = {entrant.architecture: entrant.measure(measure, price) for entrant in entrants if entrant.finished}
    top = (max if measure == "coverage" else min)(values.values(), default=0)
    winners = {name for name, value in values.items() if abs(value - top) <= TIE * top}
    return winners if len(winners) < len(entrants) else set()


def first_overflows(entrants: Iterable[Entrant]) -> dict[str, int | None]:
    """For each architecture, the fewest subtopics that did not fit."""
    sizes: dict[str, list[int]] = {}
    for entrant in entrants:
        sizes.setdefault(entrant.architecture, []).extend([entrant.subtopics] if entrant.overflowed else [])
    return {name: min(overflowing, default=None) for name, overflowing in sizes.items()}
