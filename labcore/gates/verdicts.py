"""What a grader says about one check."""

from dataclasses import dataclass, field
from typing import Any

from labcore.findings import Explanation
from labcore.trace.run import Failure, Run

LONGEST_QUOTE = 300


class NotGraded(Exception):
    """The answer could not be tried, so this is no attempt. The message says why, in the learner's language."""


@dataclass(frozen=True)
class Verdict:
    check: str
    reason: str | None = None  # None is a pass. Its words are at `gate.<id>.reason.<reason>` or `gates.reason.<reason>`
    values: dict[str, Any] = field(default_factory=dict)
    run: Run | None = None
    step: int | None = None  # index in Run.steps
    notes: tuple[str, ...] = ()  # what the learner should know, pass or fail
    findings: tuple[Explanation, ...] = ()  # that explain a failure, and are on no Run


def passed(check: str, run: Run | None = None, notes: tuple[str, ...] = ()) -> Verdict:
    return Verdict(check, run=run, notes=notes)


def failed(check: str, reason: str, run: Run | None = None, step: int | None = None, /, **values: Any) -> Verdict:
    return Verdict(check, reason, values, run, step)


def crashed(check: str, error: Failure, run: Run | None = None) -> Verdict:
    broken = [index for index, step in enumerate(run.steps) if step.error] if run else []
    detail = quote(error.message.partition("\nFor troubleshooting")[0])
    return failed(check, "crashed", run, broken[-1] if broken else None, error=quote(error.type), detail=detail)


def quote(value: Any) -> str:
    """A learner's value, short, on one line, and unable to close the code span that holds it."""
    words = " ".join(str(value).replace("`", "'").split())
    return words if len(words) <= LONGEST_QUOTE else f"{words[:LONGEST_QUOTE]}…"
