"""Builds a result from the lines that a script's process wrote. The script could have written any of them."""

import re
from contextlib import suppress
from typing import Any

from pydantic_core import from_json

from labcore.sandbox.request import MAX_SOURCE_CHARACTERS, Request
from labcore.sandbox.result import LISTS, Note, NoteCode, Question, ScriptError, ScriptResult, UnrunGraph
from labcore.sandbox.sources import cell_starts
from labcore.sandbox.vetting import vetted_run
from labcore.sandbox.workers import EXITED
from labcore.trace.run import SCRIPT_NAME

MAX_MESSAGE = 4000
MAX_DETAIL = 400
# What `faulthandler` writes when the process is too stuck, or too broken, to report.
_FRAME = re.compile(rb'\s+File ".*[/\\]%b", line (\d{1,5}) ' % re.escape(SCRIPT_NAME).encode())


class Replies:
    def __init__(self, request: Request) -> None:
        self.source = request.source  # as it ran: with no notebook commands
        self._request = request
        self._prefix = f"{request.token} ".encode()
        self._result = ScriptResult(limits=request.limits)
        self._runs: dict[int, Any] = {}
        self._epilogue_from: int | None = None
        self._printed = {"stdout": bytearray(), "stderr": bytearray()}
        self._stuck_at: int | None = None
        self._status = "?"
        self._ended = False

    def take(self, line: bytes) -> None:
        if line.startswith(self._prefix):
            if (grant := self._request.grant) and len(grant.key) >= 8:
                line = line.replace(grant.key.encode(), b"***")
            with suppress(ValueError, TypeError):
                self._take_message(*from_json(line[len(self._prefix) :], allow_inf_nan=False))
        elif line.startswith(EXITED):
            self._status = line[len(EXITED) :][:8].decode(errors="replace").strip()
        elif self._stuck_at is None and (frame := _FRAME.match(line[:1000])):
            self._stuck_at = int(frame[1]) or None

    def _take_message(self, kind: Any, body: Any) -> None:
        result = self._result
        match kind, body:
            case "stdout" | "stderr", str():
                self._printed[kind] += body.encode()
            case "run", [int(number), dict(run)] if 0 <= number < 2 * self._request.limits.runs:
                self._runs[number] = run
            case "note", [code, str(detail)]:
                self._note(code, detail)
            case "source", str():
                self.source = body[:MAX_SOURCE_CHARACTERS]
            case "unrun_graph", dict():
                result.unrun_graph = UnrunGraph.model_validate(body)
            case "question", {"kind": asking, "prompt": str(prompt)} if result.question is None:
                result.question = Question(kind=asking, prompt=prompt[:MAX_MESSAGE])
            case "epilogue_from", int():
                self._epilogue_from = body
            case "epilogue_result", _:
                result.epilogue_result = body
            case "end", _:
                result.error = None if body is None else ScriptError.model_validate(body)
                self._ended = True

    def _note(self, code: NoteCode, detail: str = "") -> None:
        known = next((note for note in self._result.notes if note.code == code), None)
        if known is None:
            self._result.notes.append(Note(code=code, detail=detail[:MAX_DETAIL]))
        elif code in LISTS and not known.detail.endswith("…"):
            longer = f"{known.detail}, {detail}"
            known.detail = longer if len(longer) < MAX_DETAIL else f"{known.detail}…"

    def result(self, *, timed_out: bool) -> ScriptResult:
        result = self._result
        result.stdout, result.stderr = (
            printed.decode()[: result.limits.output_characters] for printed in self._printed.values()
        )
        if not self._ended and timed_out:
            result.error = ScriptError(type="TimeLimit", message="", reason="time", line=self._stuck_at)
        elif not self._ended:
            result.error = ScriptError(
                type="Crash", message="", reason="crash", detail=self._status, line=self._stuck_at
            )
        if error := result.error:
            error.type, error.detail = error.type[:MAX_DETAIL], error.detail[:MAX_DETAIL]
            error.message, error.file = error.message[:MAX_MESSAGE], error.file and error.file[:MAX_DETAIL]
            cells = cell_starts(self._request.source)
            error.cell = next((cells[start] for start in reversed(cells) if start <= (error.line or 0)), None)
        for number, data in sorted(self._runs.items()):
            try:
                run = vetted_run(data)
            except ValueError:
                self._note("unreadable")
                continue
            if run.status == "running":
                run.status = "stopped"
            run.language, run.source = self._request.language, self.source
            result.runs.append(run)
            result.epilogue_runs += self._epilogue_from is not None and number >= self._epilogue_from
        return result
