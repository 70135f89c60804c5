"""Runs one script, from its request to the end of the process."""

import json
import os
import socket
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

from pydantic_core import to_json

from labcore.content import text
from labcore.sandbox.child import cells, guards, habits, idle
from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.invocations import Invocations
from labcore.sandbox.replies import MAX_MESSAGE
from labcore.sandbox.request import SCRIPT_NAME, Request
from labcore.sandbox.result import Reason, ScriptError

_STOPS = {"output": "OutputLimit", "memory": "MemoryError", "input": "EOFError"}
_OFFLINE = ("ConnectError", "ConnectionError", "APIConnectionError", "URLError")


def run_one() -> NoReturn:
    try:
        if line := sys.stdin.buffer.readline():
            Script(Request.model_validate_json(line)).run()
    finally:
        os._exit(1)


class Script:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._path = Path.cwd() / SCRIPT_NAME
        self._channel = Channel(request, on_flood=lambda: self.stop("output"))
        self._invocations = Invocations(request, self._channel)
        self._ending = threading.RLock()
        self._in_epilogue = False

    def run(self) -> NoReturn:
        request = self._request
        self._invocations.install()
        habits.install(request, self._channel)
        guards.watch(request.limits, self.stop, self._invocations.send_open, self._channel.descriptor)
        try:
            namespace = self._namespace()
            self._run_source(namespace)
            if not self._invocations.count and (request.input is not None or not request.epilogue):
                self._offer_graph(namespace)
            if request.epilogue:
                self._run_epilogue(namespace)
            vars(threading)["_shutdown"]()  # waits for the script's threads, as Python does
        except BaseException as error:
            guards.release_reserve()
            self._end(self._describe(error))
        self._end(None)

    def _namespace(self) -> dict[str, Any]:
        # A real file and a real module: `inspect`, dataclasses and Pydantic look a script's classes up in both.
        self._path.write_bytes(self._request.source.encode())
        module = ModuleType("__main__" if self._request.as_main else self._path.stem)
        module.__file__ = str(self._path)
        sys.modules[module.__name__] = module
        sys.argv = [SCRIPT_NAME]
        sys.path.insert(0, str(self._path.parent))
        return vars(module)

    def _run_source(self, namespace: dict[str, Any]) -> None:
        code, source, skipped = cells.compile_cells(self._request.source, str(self._path))
        self._channel.send("source", source)
        if skipped:
            self._channel.note("magic", ", ".join(map(str, skipped)))
        try:
            cells.execute(code, namespace)
        except SystemExit as leaving:
            if leaving.code not in (None, 0):
                raise
            self._channel.note("exit", self._line_of(leaving))

    def _offer_graph(self, namespace: dict[str, Any]) -> None:
        found = idle.find_graph(namespace)
        if found is None:
            self._channel.note("no_graph")
            return
        name, graph = found
        example = idle.example_input(graph, text("sandbox.greeting", self._request.language))
        self._channel.send("idle_graph", {"name": name, "example": example})
        if self._request.input is not None:
            self._channel.note("input_used", name)
            idle.invoke(graph, self._request.input)

    def _run_epilogue(self, namespace: dict[str, Any]) -> None:
        self._in_epilogue = True
        self._invocations.begin_epilogue()
        namespace.pop("RESULT", None)
        cells.execute(cells.compile_cells(self._request.epilogue, "<epilogue>")[0], namespace)
        written = to_json(namespace.get("RESULT"), fallback=str, inf_nan_mode="strings", bytes_mode="base64")
        self._channel.send("epilogue_result", json.loads(written))

    def _describe(self, error: BaseException) -> ScriptError:
        described = ScriptError(type=type(error).__name__, message="", line=self._line_of(error))
        with suppress(Exception):  # a script's own exception may fail to print
            described.message = str(error)[:MAX_MESSAGE]
        if isinstance(error, SyntaxError) and error.filename == str(self._path):
            described.message, described.line = error.msg, error.lineno or None
        elif isinstance(error, guards.NoKeyboard):
            described.type, described.reason = "EOFError", "input"
        elif isinstance(error, MemoryError):
            described.type, described.reason = "MemoryError", "memory"
        elif isinstance(error, SystemExit):
            described.reason, described.detail = "exit", repr(error.code)
        elif isinstance(error, ModuleNotFoundError):
            self._channel.note("missing_module", error.name)
        elif not self._request.grant and (
            described.type in _OFFLINE or isinstance(error, ConnectionError | socket.gaierror)
        ):
            self._channel.note("no_network")
        return described

    def _line_of(self, error: BaseException) -> int | None:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == str(self._path)]
        return lines[-1] or None if lines else None

    def _line_in(self, frame: FrameType | None) -> int | None:
        while frame is not None and frame.f_code.co_filename != str(self._path):
            frame = frame.f_back
        # A bare jump back to the top of a loop has no line of its own.
        return None if frame is None else frame.f_lineno or frame.f_code.co_firstlineno

    def stop(self, reason: Reason) -> NoReturn:
        """Ends the process from any thread. No exception is raised, so the script cannot catch it."""
        guards.release_reserve()
        frames = sys._current_frames()
        # This thread's own line first; then a node's, since the main thread only waits for those.
        threads = sorted(frames, key=lambda id: (id != threading.get_ident(), id == threading.main_thread().ident))
        line = next(filter(None, (self._line_in(frames[thread]) for thread in threads)), None)
        self._end(ScriptError(type=_STOPS.get(reason, "TimeLimit"), message="", reason=reason, line=line))

    def _end(self, error: ScriptError | None) -> NoReturn:
        with self._ending:
            try:
                if error:
                    error.in_epilogue = self._in_epilogue
                self._channel.send("end", error and error.model_dump())
                self._channel.send_the_rest()
                self._invocations.send_open()
            finally:
                os._exit(0)
