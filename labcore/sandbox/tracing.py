"""A script in, its Runs and findings out."""

import importlib
import logging
import secrets
import sys
from typing import Any

from labcore import findings
from labcore.sandbox import jail, workers
from labcore.sandbox.replies import Replies
from labcore.sandbox.request import MAX_SOURCE_CHARACTERS, Grant, Limits, Request
from labcore.sandbox.result import Reason, ScriptError, ScriptResult

GRANTED_LIMITS = Limits(seconds=180, cpu_seconds=30, supersteps=100)  # a real model is slow, and each step is paid for


def may_run(*, trusted: bool = False, network: bool = False) -> bool:
    """An app that others can reach runs their code only under bubblewrap, and never lends it the server's network."""
    # Asked here, so that no page can forget to. Without Streamlit there is no app, only the user's own command.
    shared = "streamlit" in sys.modules and importlib.import_module("labcore.ui.access").is_shared()
    return not shared or trusted or (jail.containment() == "bubblewrap" and not network)


def trace_script(
    source: str,
    *,
    language: str = "en",
    input: Any = None,
    epilogue: str = "",
    trusted: bool = False,
    as_main: bool = True,
    limits: Limits | None = None,
    grant: Grant | None = None,
) -> ScriptResult:
    """Runs the script in a process of its own. Whatever goes wrong there is part of the result, and is not raised.

    input: JSON data for the script's graph, used when the script builds one and runs none.
    epilogue: the lab's own Python, run in the script's namespace unless the script failed. Its `RESULT` comes back.
    trusted: the script is the lab's own, so it may run without bubblewrap wherever the app is bound.
    """
    limits = limits or (GRANTED_LIMITS if grant else Limits())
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
            as_main=as_main,
            limits=limits,
            grant=grant,
        )
        result = _run(request)
    if result.error:
        result.error.message = result.error.words(language, limits)
    for note in result.notes:
        note.text = note.words(language, limits)
    return result


def _not_run(reason: Reason, limits: Limits, detail: str = "") -> ScriptResult:
    return ScriptResult(error=ScriptError(type="NotRun", message="", reason=reason, detail=detail), limits=limits)


def _run(request: Request) -> ScriptResult:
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
    _add_findings(result, replies.source)
    return result


def _add_findings(result: ScriptResult, source: str) -> None:
    error = result.error
    outside = []
    try:
        for run in result.runs:
            run.findings = findings.find(run)
        findings.find_across(result.runs, source)
        if error and error.reason is None:
            outside = findings.find_in_error(error)
    except Exception:  # a script can record shapes that no rule expects, and its Runs are still worth showing
        logging.getLogger(__name__).exception("A rule could not read a script's Run")
    inside = [finding for run in result.runs for finding in run.findings]
    result.findings = inside + [finding for finding in outside if all(finding.code != seen.code for seen in inside)]
