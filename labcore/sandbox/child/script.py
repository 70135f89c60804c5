"""Runs one script, from its request to the end of the process."""

import json
import linecache
import os
import platform
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from pydantic_core import to_json

from labcore.content import text
from labcore.sandbox.child import guards, newer_syntax, pauses, stand_ins, unrun_graph, workspace
from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.invocations import Invocations, LoopCutShort
from labcore.sandbox.child.notebook import Notebook, needs_network
from labcore.sandbox.replies import MAX_MESSAGE
from labcore.sandbox.request import Request
from labcore.sandbox.result import Reason, ScriptError
from labcore.trace.run import SCRIPT_NAME

_STOPS = {"output": "OutputLimit", "memory": "MemoryError", "input": "EOFError"}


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
        main = workspace.main_module(request, self._path.parent)
        stand_ins.install(request, self._channel, main, self._path.parent)
        guards.answer_input(request.answers, lambda prompt: self._ask("input", prompt), self.stop)
        guards.watch(request.limits, self.stop, self._invocations.send_open, self._channel.descriptor)
        try:
            namespace = vars(main)
            self._run_source(namespace)
            if request.project and request.project.graph:
                self._offer_named(request.project.graph, namespace)
            elif not self._invocations.count and (request.input is not None or not request.epilogue):
                self._offer_graph(namespace)
            if request.epilogue:
                self._run_epilogue(namespace)
            else:
                self._resume()
            vars(threading)["_shutdown"]()  # waits for the script's threads, as Python does
        except BaseException as error:
            guards.release_reserve()
            self._end(self._describe(error))
        self._end(None)

    def _run_source(self, namespace: dict[str, Any]) -> None:
        try:
            Notebook(self._request.source, str(self._path), namespace, self._channel).run()
        except SystemExit as leaving:
            if leaving.code not in (None, 0):
                raise
            self._channel.note("exit", self._line_of(leaving))
        except guards.NoKeyboard:
            if not self._request.epilogue:  # nobody sits at a script that is graded, so its own part ends here
                raise

    def _offer_graph(self, namespace: dict[str, Any]) -> None:
        found = unrun_graph.find_graph(namespace)
        if found is None:
            self._channel.note("no_graph")
        else:
            self._offer(*found)

    def _offer_named(self, name: str, namespace: dict[str, Any]) -> None:
        graph = unrun_graph.named_graph(namespace.get(name))
        if graph is None:
            self._end(ScriptError(type="NameError", message="", reason="no_such_graph", detail=name))
        self._offer(name, graph)

    def _offer(self, name: str, graph: Any) -> None:
        example = unrun_graph.example_input(graph, text("sandbox.greeting", self._request.language))
        self._channel.send("unrun_graph", {"name": name, "example": example})
        if self._request.input is not None:
            self._channel.note("input_used", name)
            unrun_graph.invoke(graph, self._request.input)

    def _resume(self) -> None:
        replies = self._request.replies[::-1]
        while (thread := self._invocations.paused) and (interrupt := thread.waiting()):
            if not replies:
                self._ask("interrupt", pauses.prompt(interrupt))
                return
            self._channel.note("resumed")
            thread.resume(interrupt, replies.pop())

    def _ask(self, kind: str, prompt: str) -> None:
        self._channel.send("question", {"kind": kind, "prompt": prompt[:MAX_MESSAGE]})

    def _run_epilogue(self, namespace: dict[str, Any]) -> None:
        self._in_epilogue = True
        self._invocations.begin_epilogue()
        namespace.pop("RESULT", None)
        exec(compile(self._request.epilogue, "<epilogue>", "exec", dont_inherit=True), namespace)
        written = to_json(namespace.get("RESULT"), fallback=str, inf_nan_mode="strings", bytes_mode="base64")
        self._channel.send("epilogue_result", json.loads(written))

    def _describe(self, error: BaseException) -> ScriptError:
        described = ScriptError(type=type(error).__name__, message="", line=self._line_of(error))
        with suppress(Exception):  # a script's own exception may fail to print
            described.message = str(error)[:MAX_MESSAGE]
        self._place_in_project(error, described)
        if isinstance(error, SyntaxError) and Path(error.filename or "").is_relative_to(self._path.parent):
            described.message = error.msg
            if error.filename == str(self._path):
                described.line = error.lineno or None
            if newer_syntax.is_newer(error, linecache.getlines(error.filename or "")):
                self._channel.note("newer_python", platform.python_version())
        elif isinstance(error, guards.NoKeyboard):
            described.type, described.reason = "EOFError", "input"
        elif isinstance(error, LoopCutShort):
            described.reason, described.detail = "loop", str(error.supersteps)
        elif isinstance(error, MemoryError):
            described.type, described.reason = "MemoryError", "memory"
        elif isinstance(error, SystemExit):
            described.reason, described.detail = "exit", repr(error.code)
        elif isinstance(error, ModuleNotFoundError):
            self._channel.note("missing_module", error.name)
        elif not self._request.grant and needs_network(error):
            self._channel.note("no_network")
        return described

    def _place_in_project(self, error: BaseException, described: ScriptError) -> None:
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
        own = [(Path(file), line) for file, line in places if Path(file).is_relative_to(self._path.parent)]
        if (
            own
            and self._request.project
            and own[-1][0].is_relative_to(root := self._path.parent / self._request.project.name)
        ):
            described.file, described.file_line = own[-1][0].relative_to(root).as_posix(), own[-1][1] or None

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
