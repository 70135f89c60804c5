"""A script in, its Runs and findings out."""

import re
import secrets
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from labcore import findings
from labcore.archive.documents import Archive
from labcore.sandbox import audience, jail, workers
from labcore.sandbox.entries import Start
from labcore.sandbox.replies import Replies
from labcore.sandbox.request import MAX_SOURCE_CHARACTERS, Copy, Corpus, Grant, Limits, Request
from labcore.sandbox.result import Note, Reason, ScriptError, ScriptResult
from labcore.sandbox.scoring import add_metrics
from labcore.sandbox.sources import cell_starts

GRANTED_LIMITS = Limits(seconds=180, cpu_seconds=30, supersteps=100)  # a real model is slow, and each step is paid for

NOTEBOOK_LIMITS = Limits(seconds=30, cpu_seconds=20, output_characters=500_000)  # each of its cells is a small script
_MISSED = ("FileNotFoundError", "ModuleNotFoundError")


def limits_for(source: str) -> Limits:
    return NOTEBOOK_LIMITS if cell_starts(source) else Limits()


def may_run(*, trusted: bool = False, network: bool = False) -> bool:
    """An app that others can reach runs their code only under bubblewrap, and never lends it the server's network."""
    return not audience.is_stranger() or trusted or (jail.containment() == "bubblewrap" and not network)


def trace_script(
    source: str,
    *,
    language: str = "en",
    input: Any = None,
    epilogue: str = "",
    trusted: bool = False,
    as_main: bool = True,
    watch_reads: bool = False,
    limits: Limits | None = None,
    grant: Grant | None = None,
    uploaded: Archive | None = None,
    start: Start | None = None,
    answers: Sequence[str] = (),
    replies: Sequence[Any] = (),
) -> ScriptResult:
    """Runs the script in a process of its own. Whatever goes wrong there is part of the result, and is not raised.

    input: JSON data for the script's graph, used when the script builds one and runs none.
    epilogue: the lab's own Python, run in the script's namespace unless the script failed. Its `RESULT` comes back.
    trusted: the script is the lab's own, so it may run without bubblewrap wherever the app is bound.
    uploaded: the documents that `archive_tools` gives a script which names a folder.
    start: the project of which the script gets a copy, and the script's place in it.
    answers: what `input()` returns, in order.
    replies: what `interrupt()` returns, in order, if the script ends with a graph paused.
    """
    limits = limits or (GRANTED_LIMITS if grant else limits_for(source))
    if len(source) > MAX_SOURCE_CHARACTERS:
        result = _not_run("too_long", limits)
    elif not may_run(trusted=trusted, network=grant is not None):
        result = _not_run("refused", limits)
    else:
        request = Request(
            token=secrets.token_hex(8),
            source=source.removeprefix("\ufeff").encode(errors="replace").decode(),
            language=language,
            input=input,
            epilogue=epilogue,
            as_main=as_main and not (start and start.entry.graph),
            watch_reads=watch_reads,
            limits=limits,
            grant=grant,
            project=_copy(start) if start else None,
            answers=[answer.encode(errors="replace").decode() for answer in answers],
            replies=list(replies),
        )
        if uploaded and "archive_tools" in source:
            request.corpus = Corpus.model_validate(uploaded, from_attributes=True)
        result = _run(request, uploaded)
        if start:
            result.notes[:0] = _project_notes(start, result)
    if result.error:
        result.error.message = result.error.words(language, limits)
    for note in result.notes:
        note.text = note.words(language, limits)
    return result


def _copy(start: Start) -> Copy:
    name = re.sub(r"[^\w-]", "_", start.project.name)[:60] or "project"
    return Copy(name=name, files=start.project.files, entry=start.entry.file, graph=start.entry.graph)


def _project_notes(start: Start, result: ScriptResult) -> Iterator[Note]:
    def listed(names: Sequence[object]) -> str:
        return ", ".join(map(str, names[:10])) + "…" * (len(names) > 10)

    if start.whole:
        yield Note(code="entry", detail=str(start.entry._replace(label="")))
    if start.others:
        yield Note(code="other_entries", detail=listed(start.others))
    if start.project.left_out and (start.whole or (result.error and result.error.type in _MISSED)):
        yield Note(code="left_out", detail=listed(start.project.left_out))


def _not_run(reason: Reason, limits: Limits, detail: str = "") -> ScriptResult:
    return ScriptResult(error=ScriptError(type="NotRun", message="", reason=reason, detail=detail), limits=limits)


def _run(request: Request, uploaded: Archive | None) -> ScriptResult:
    replies = Replies(request)
    try:
        with workers.borrow(network=request.grant is not None) as worker:
            for line in worker.exchange(request):
                replies.take(line)
            timed_out = worker.timed_out
    except workers.Busy:
        return _not_run("busy", request.limits)
    except (workers.StartFailed, OSError) as error:
        return _not_run("crash", request.limits, str(error))
    result = replies.result(timed_out=timed_out)
    _examine(result, replies.source, uploaded)
    return result


def _examine(result: ScriptResult, source: str, uploaded: Archive | None) -> None:
    error, checks = result.error, findings.Checks()
    for run in result.runs:
        with suppress(LookupError, TypeError, AttributeError):  # a script's own tools may have the lab's names
            add_metrics(run, uploaded)
        run.findings = findings.find(run, checks)
    findings.find_across(result.runs, source, checks)
    for joined in result.timelines if any(run.metrics for run in result.runs) else ():
        if len(joined.turns()) > 1:
            with suppress(LookupError, TypeError, AttributeError):
                add_metrics(joined, uploaded)
    outside = checks.attempt(findings.find_in_error, error) if error and error.reason is None else []
    outside += checks.attempt(findings.placeholder_left, source)
    if checks.failed:
        result.notes.append(Note(code="unchecked", detail=", ".join(checks.failed)))
    inside = [finding for run in result.runs for finding in run.findings]
    result.findings = inside + [finding for finding in outside if all(finding.code != seen.code for seen in inside)]
