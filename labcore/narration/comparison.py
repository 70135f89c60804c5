"""The sentences for a fork, and for the step where two runs part."""

from labcore.content import text
from labcore.narration import sentence
from labcore.trace.run import Run
from labcore.views.parting import Parting

_LONGEST_NAME = 120


def run_sentence(run: Run, language: str) -> str:
    """The run's sentence, which for a fork also says where it branched."""
    fork = run.evidence.get("fork")
    if fork is None:
        return sentence(run, language)
    # An experiment with no metrics explains its state by its nodes' writes, which an edit makes untrue.
    told = sentence(run if run.metrics else run.model_copy(update={"experiment": None}), language)
    return f"{text('fork.told', language, number=fork['superstep'])} {told}"


def parting_sentence(parting: Parting | None, language: str) -> str:
    if parting is None:
        return text("compare.parting.never", language)
    cause = text(f"compare.parting.{parting.cause}", language, who=_code(parting.who))
    place = text("compare.parting.place", language, place=_code(parting.place)) if parting.place else ""
    return f"{text('compare.parting.at', language, step=parting.frame)} {cause} {place}".strip()


def _code(name: str) -> str:
    short = name[:_LONGEST_NAME] + ("…" if name[_LONGEST_NAME:] else "")
    return "`" + short.replace("`", "'") + "`"
