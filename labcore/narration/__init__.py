"""Says what happened in a run, from its own figures. An experiment's words come from the module with its name."""

from importlib import import_module

from labcore.content import text
from labcore.experiments import EXPERIMENTS
from labcore.narration.provider import headline
from labcore.trace.run import Run


def sentence(run: Run, language: str) -> str:
    """Plain text, in which `backticks` mark code."""
    counts = {"steps": len(run.steps), "calls": len(run.calls)}
    if trouble := headline(run, language):
        return trouble
    if run.status in ("running", "stopped", "interrupted"):
        return text(f"narration.{run.status}", language, **counts)
    if run.experiment in EXPERIMENTS and (
        told := import_module(f"{__name__}.{run.experiment}").sentence(run, language)
    ):
        return told
    if run.error is not None:
        return text("narration.failed", language, error=run.error.type, **counts)
    nodes = {(*step.scope, node) for step in run.steps for node in step.nodes}
    first, last = (run.values.tokens(ref) for ref in _first_and_last_state(run)) if run.invocations else (0, 0)
    return text("narration.done", language, nodes=len(nodes), first=first, last=last, **counts)


def _first_and_last_state(run: Run) -> tuple[int, int]:
    states = [run.invocations[0].state, *(s.after for s in run.steps if not s.scope and s.after is not None)]
    return states[0], states[-1]
