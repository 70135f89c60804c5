"""The way back to the server: one line of JSON a message, sent at once so that a killed script loses little."""

import io
import json
import os
import sys
import tempfile
import threading
from collections.abc import Callable
from typing import Any

from labcore.sandbox.request import Request
from labcore.sandbox.result import LISTS, NoteCode


class Channel:
    """Takes over the standard streams: the script's input is empty, and what it prints becomes messages."""

    def __init__(self, request: Request, on_flood: Callable[[], None]) -> None:
        self.descriptor = os.dup(1)
        self._pipe = os.fdopen(self.descriptor, "wb")
        self._prefix = f"\n{request.token} ".encode()
        self._lock = threading.RLock()
        self._room = request.limits.output_characters
        self._on_flood = on_flood
        self._noted: set[tuple[str, str]] = set()
        # What programs that the script starts, and libraries in C, write to descriptors 1 and 2.
        self._below_python = tempfile.TemporaryFile()  # noqa: SIM115 (it lasts as long as the process)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        for descriptor in (1, 2):
            os.dup2(self._below_python.fileno(), descriptor)
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(_Printed(self, name, descriptor), "utf-8", "replace", "\n", write_through=True)
            for descriptor, name in ((1, "stdout"), (2, "stderr"))
        )
        self.send("began", None)

    def send(self, kind: str, body: Any) -> None:
        self.send_json(kind, json.dumps(body, ensure_ascii=False))

    def send_json(self, kind: str, body: str) -> None:
        with self._lock:
            self._pipe.write(self._prefix + f'["{kind}",{body}]\n'.encode(errors="replace"))
            self._pipe.flush()

    def note(self, code: NoteCode, detail: object = "") -> None:
        if (key := (code, str(detail) if code in LISTS else "")) not in self._noted:
            self._noted.add(key)
            self.send("note", [code, str(detail)])

    def print(self, stream: str, printed: str) -> None:
        with self._lock:
            if kept := printed[: max(self._room, 0)]:
                self.send(stream, kept)
            self._room -= len(printed)
        if self._room < 0:
            self._on_flood()

    def send_the_rest(self) -> None:
        self._below_python.seek(0)
        if rest := self._below_python.read(max(self._room, 0)):
            self.send("stdout", rest.decode(errors="replace"))


class _Printed(io.BytesIO):
    def __init__(self, channel: Channel, stream: str, descriptor: int) -> None:
        self._channel, self._descriptor, self.name = channel, descriptor, stream

    def write(self, data: Any) -> int:
        self._channel.print(self.name, bytes(data).decode(errors="replace"))
        return len(data)

    def fileno(self) -> int:
        return self._descriptor
