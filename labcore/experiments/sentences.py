"""Says what happened in a run, from its own figures. An experiment may have words of its own."""

from labcore.content import text
from labcore.experiments import experiments
from labcore.trace.run import Run
from labcore.views.narration.metrics import left_out_sentence
from labcore.views.narration.provider import headline
from labcore.views.narration.windows import windows_sentence


def sentence(run: Run, language: str) -> str:
    """Plain text, in which `backticks` mark code."""
    parts = [_outcome(run, language), left_out_sentence(run, language)]
    if run.experiment is None:
        parts = [_thread(run, language), *parts, windows_sentence(run, language)]
    return " ".join(filter(None, parts))


def _thread(run: Run, language: str) -> str:
    turns = [run.invocations[index] for index in run.turns()]
    counts = {"invocations": len(turns), "pauses": sum(turn.paused for turn in turns)}
    return text("narration.thread", language, **counts) if len(turns) > 1 else ""


def run_sentence(run: Run, language: str) -> str:
    """The run's sentence, which for a fork also says where it branched."""
    fork = run.evidence.get("fork")
    if fork is None:
        return sentence(run, language)
    # An experiment with no metrics explains its state by its nodes' writes, which an edit makes untrue.
    told = sentence(run if run.metrics else run.model_copy(update={"experiment": None}), language)
    return f"{text('fork.told', language, number=fork['superstep'])} {told}"


def _outcome(run: Run, language: str) -> str:
    counts = {"steps": len(run.steps), "calls": len(run.calls)}
    if trouble := headline(run, language):
        return trouble
    if run.status in ("running", "stopped", "interrupted"):
        return text(f"narration.{run.status}", language, **counts)
    if run.experiment in experiments() and (told := experiments()[run.experiment].sentence(run, language)):
        return told
    if run.error is not None:
        return text("narration.failed", language, error=run.error.type, **counts)
    if run.calls and run.experiment is None:  # its windows say more than its state's size
        return ""
    nodes = {(*step.scope, node) for step in run.steps for node in step.nodes}
    first, last = (run.values.tokens(ref) for ref in _first_and_last_state(run)) if run.invocations else (0, 0)
    return text("narration.done", language, nodes=len(nodes), first=first, last=last, **counts)


def _first_and_last_state(run: Run) -> tuple[int, int]:
    states = [run.invocations[0].state, *(s.after for s in run.steps if not s.scope and s.after is not None)]
    return states[0], states[-1]
