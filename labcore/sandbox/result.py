"""What came of a script."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from labcore.content import text
from labcore.sandbox.request import MAX_SOURCE_CHARACTERS, Limits
from labcore.trace.run import Failure, Finding, Run

Line = Annotated[int, Field(ge=1, le=MAX_SOURCE_CHARACTERS)]
Reason = Literal["time", "cpu", "sleep", "memory", "output", "input", "exit", "crash", "refused", "busy", "too_long"]
NoteCode = Literal[
    "simulated_model",
    "real_model",
    "chat_only",
    "dotenv",
    "secret",
    "picture",
    "magic",
    "supersteps",
    "cut_short",
    "runs",
    "record_size",
    "unreadable",
    "exit",
    "input_used",
    "no_graph",
    "missing_module",
    "no_network",
]
_ESCAPES = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def without_escapes(printed: str) -> str:
    """Drops colour codes, which are noise on a page, and control characters, which could drive a terminal."""
    return _ESCAPES.sub("", printed)


class ScriptError(Failure):
    line: Line | None = None  # in the script
    reason: Reason | None = None  # set when the message is the lab's, and not Python's
    detail: str = ""  # the value that the lab's message quotes
    in_epilogue: bool = False

    def heading(self, language: str) -> str:
        return text("sandbox.at_line", language, type=self.type, line=str(self.line)) if self.line else self.type

    def words(self, language: str, limits: Limits) -> str:
        if self.reason is None:
            return self.message
        values = {**limits.model_dump(), "detail": self.detail, "characters": MAX_SOURCE_CHARACTERS}
        return text(f"sandbox.error.{self.reason}", language, **values)


class Note(BaseModel):
    """Something that the lab did differently from plain Python, or that explains the result."""

    code: NoteCode
    detail: str = ""
    text: str = ""

    def words(self, language: str, limits: Limits) -> str:
        return text(f"sandbox.note.{self.code}", language, detail=self.detail, **limits.model_dump())


class IdleGraph(BaseModel):
    """A graph that the script built and never ran."""

    name: str
    example: dict[str, Any] = {}  # an input of the right shape


class ScriptResult(BaseModel):
    runs: list[Run] = []  # one a top-level invocation, in the order that they began
    stdout: str = ""
    stderr: str = ""
    error: ScriptError | None = None
    findings: list[Finding] = []  # those of every run, then those of an error raised outside any run
    notes: list[Note] = []
    idle_graph: IdleGraph | None = None
    epilogue_result: Any = None
    epilogue_runs: int = 0  # how many of the last runs the epilogue made
    limits: Limits = Limits()

    def findings_outside_runs(self) -> list[Finding]:
        return self.findings[sum(len(run.findings) for run in self.runs) :]
