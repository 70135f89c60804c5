"""Words for the several Runs of one script or one block."""

from collections.abc import Sequence

from labcore.content import text
from labcore.trace.run import Run
from labcore.trace.threads import thread_of


def timeline_labels(timelines: Sequence[Run], language: str) -> list[str]:
    labels = []
    for number, run in enumerate(timelines, 1):
        parts, thread = [str(number)], thread_of(run)
        if thread and len(run.turns()) > 1:
            parts.append(text("timeline.thread", language, id=thread.id[:12], count=len(run.turns())))
        parts.append(text(f"playground.status.{run.status}", language))
        labels.append(" · ".join(parts) + " ⚠" * bool(run.findings))
    return labels


def most_telling(runs: Sequence[Run]) -> int:
    return next((at for at, run in enumerate(runs) if run.findings or run.error), len(runs) - 1)


def what_was_checked(runs: Sequence[Run], language: str) -> str:
    """For when there is no finding. A rule about models or threads reads nothing in a run that has none."""
    had = {
        "writes": True,
        "routes": True,
        "models": any(run.calls for run in runs),
        "threads": any(thread and thread.continued for thread in map(thread_of, runs)),
    }
    kinds = "; ".join(text(f"checked.{kind}", language) for kind in had if had[kind])
    unmet = [text(f"checked.no_{kind}", language) for kind in had if not had[kind]]
    return " ".join([text("checked.looked", language, kinds=kinds), *unmet, text("checked.no_proof", language)])
