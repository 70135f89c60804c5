"""A script. The exercise's checks.py tries it in the sandbox (`probe`), and reads the Runs out here (`judge`)."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, Literal

from labcore import sandbox
from labcore.coursefiles import source_of
from labcore.findings import explain
from labcore.gates.parts.base import Part
from labcore.gates.probing import LABEL, checks_of
from labcore.gates.screening import doubts
from labcore.gates.variants import Variant
from labcore.gates.verdicts import NotGraded, Verdict, crashed, failed, quote
from labcore.sandbox import ScriptResult
from labcore.trace.run import Run

UNFINISHED = "todo"  # the option of a slot that only the starting script uses


def offered(variant: Variant) -> dict[str, list[str]]:
    """Each slot's options, in the order that the form shows them."""
    slots = variant.gate.slots.items()
    return {slot: variant.shuffled((name for name in options if name != UNFINISHED), slot) for slot, options in slots}


def assembled(indexes: Any, variant: Variant) -> str:
    """The script for one index a slot. Nothing else of the answer gets into it, which is why it can be trusted."""
    slots = offered(variant)
    if not isinstance(indexes, list) or len(indexes) != len(slots):
        raise NotGraded(variant.say("problem.choices"))
    chosen = {}
    for (slot, options), index in zip(slots.items(), indexes, strict=True):
        if type(index) is not int or not 0 <= index < len(options):
            raise NotGraded(variant.say("problem.choices"))
        chosen[slot] = options[index]
    return variant.script(**chosen)


class Code(Part):
    """The answer is the source, or a list of indexes for `assembled`."""

    type: Literal["code"]

    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        if answer is None:
            answer = ""
        doubted = doubts(answer) if isinstance(answer, str) else ()
        if grave := next((doubt for doubt in doubted if doubt.grave), None):
            yield failed(variant.gate.checks[0], "tampers", line=str(grave.line), what=quote(grave.what))
            return
        result = _traced(answer if isinstance(answer, str) else assembled(answer, variant), variant, answer)
        verdicts = list(self._verdicts(result, variant))
        # These have no Run to be shown on: a `...` left in the code, or an error while the graph was built.
        told = [explain(finding, variant.language) for finding in result.findings_outside_runs()]
        if told and (at := next((at for at, verdict in enumerate(verdicts) if verdict.reason), None)) is not None:
            verdicts[at] = replace(verdicts[at], findings=tuple(told))
        if doubted and verdicts and not any(verdict.reason for verdict in verdicts):
            note = variant.say("for_review", line=str(doubted[0].line), what=quote(doubted[0].what))
            verdicts[0] = replace(verdicts[0], notes=(*verdicts[0].notes, note))
        yield from verdicts

    def _verdicts(self, result: ScriptResult, variant: Variant) -> Iterator[Verdict]:
        first, runs = variant.gate.checks[0], _by_label(result.runs)
        outcome = result.epilogue_result if isinstance(result.epilogue_result, dict) else {}
        if error := result.error:
            if error.type == "NotRun":
                raise NotGraded(error.message)
            verdict = crashed(first, error, next((run for run in result.runs[-1:] if run.status != "done"), None))
            if error.line:
                verdict = replace(verdict, reason="crashed_at", values=verdict.values | {"line": str(error.line)})
            yield verdict
        elif "notes" not in outcome:
            yield failed(first, "not_defined", name=outcome.get("missing", "app"))
        else:
            try:
                checks = checks_of(_grader(variant.gate.folder), str(variant.gate.folder / "checks.py"))
                yield from checks.judge(runs, outcome["notes"], variant.values)
            except Exception as cause:  # a script can record shapes that no check expects
                logging.getLogger(__name__).info("A check could not read a script's Run", exc_info=True)
                yield failed(first, "unreadable", next(iter(runs.values()), None), cause=cause)


@cache
def _grader(folder: Path) -> str:
    return source_of(folder / "checks.py")


def _traced(source: str, variant: Variant, answer: Any) -> ScriptResult:
    arguments = f"globals(), {_grader(variant.gate.folder)!r}, {variant.values!r}"
    epilogue = f"from labcore.gates.probing import probe as _probe\nRESULT = _probe({arguments})"

    def trace(*, as_main: bool) -> ScriptResult:
        trusted = not isinstance(answer, str)
        return sandbox.trace_script(
            source, language=variant.language, epilogue=epilogue, trusted=trusted, as_main=as_main
        )

    # A script's own demonstration is skipped, unless that is where it builds its graph.
    result = trace(as_main=False)
    found_nothing = isinstance(result.epilogue_result, dict) and "missing" in result.epilogue_result
    return trace(as_main=True) if found_nothing and "__main__" in source else result


def _by_label(runs: list[Run]) -> dict[str, Run]:
    labelled = {}
    for run in runs:
        if run.graphs and run.graphs[0].name.startswith(LABEL):
            label, _, run.graphs[0].name = run.graphs[0].name.removeprefix(LABEL).partition(":")
            labelled[label] = run
    return labelled
