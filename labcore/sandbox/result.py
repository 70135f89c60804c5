"""What came of a script."""

import re
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from labcore.content import text
from labcore.sandbox.obstacles import refusal
from labcore.sandbox.request import MAX_SOURCE_CHARACTERS, Limits
from labcore.trace.run import Failure, Finding, Run
from labcore.trace.threads import timelines

Line = Annotated[int, Field(ge=1, le=MAX_SOURCE_CHARACTERS)]
Reason = Literal[
    "time",
    "cpu",
    "sleep",
    "loop",
    "memory",
    "output",
    "input",
    "exit",
    "crash",
    "refused",
    "busy",
    "too_long",
    "no_such_graph",
]
NoteCode = Literal[
    "simulated_model",
    "real_model",
    "embeddings",
    "web",
    "tokens",
    "stand_in",
    "hub",
    "moved",
    "variables",
    "command",
    "pasted",
    "passed_over",
    "passed_over_too",
    "resumed",
    "entry",
    "other_entries",
    "left_out",
    "newer_python",
    "dotenv",
    "secret",
    "picture",
    "magic",
    "supersteps",
    "cut_short",
    "runs",
    "record_size",
    "unreadable",
    "unchecked",
    "exit",
    "input_used",
    "no_graph",
    "missing_module",
    "no_network",
]
# One note of these kinds lists every detail. Any other keeps its first.
LISTS = (
    *("simulated_model", "embeddings", "web", "stand_in", "moved", "variables"),
    *("magic", "command", "passed_over", "passed_over_too"),
)
_UNSEEN = ("passed_over", "runs", "record_size", "unreadable", "unchecked", "cut_short", "supersteps")
_ESCAPES = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def without_escapes(printed: str) -> str:
    """Drops colour codes, which are noise on a page, and control characters, which could drive a terminal."""
    return _ESCAPES.sub("", printed)


class ScriptError(Failure):
    line: Line | None = None  # in the script
    cell: int | None = None  # of a notebook, counting its code cells
    file: str | None = None  # another file of the project, where the error arose
    file_line: Line | None = None
    reason: Reason | None = None  # set when the message is the lab's, and not Python's
    detail: str = ""  # the value that the lab's message quotes
    in_epilogue: bool = False

    def heading(self, language: str) -> str:
        heading = text("sandbox.at_cell", language, type=self.type, cell=str(self.cell)) if self.cell else self.type
        if self.line:
            heading = text("sandbox.at_line", language, type=heading, line=str(self.line))
        if self.file:
            heading = text("sandbox.at_file", language, type=heading, file=self.file, line=str(self.file_line))
        return heading

    def words(self, language: str, limits: Limits) -> str:
        if self.reason is None:
            return self.message
        if self.reason == "refused":
            return refusal(language)
        values = {**limits.model_dump(), "detail": self.detail, "characters": MAX_SOURCE_CHARACTERS}
        return text(f"sandbox.error.{self.reason}", language, **values)


class Note(BaseModel):
    """Something that the lab did differently from plain Python, or that explains the result."""

    code: NoteCode
    detail: str = ""
    text: str = ""

    def words(self, language: str, limits: Limits) -> str:
        return text(f"sandbox.note.{self.code}", language, detail=self.detail, **limits.model_dump())


class UnrunGraph(BaseModel):
    """A graph that the script built and never ran."""

    name: str
    example: dict[str, Any] = {}  # an input of the right shape


class Question(BaseModel):
    """What the script was waiting for when it ended."""

    kind: Literal["input", "interrupt"]
    prompt: str


class ScriptResult(BaseModel):
    runs: list[Run] = []  # one a top-level invocation, in the order that they began
    stdout: str = ""
    stderr: str = ""
    error: ScriptError | None = None
    findings: list[Finding] = []  # those of every run, then those of an error outside any run, and of the code
    notes: list[Note] = []
    unrun_graph: UnrunGraph | None = None
    question: Question | None = None
    epilogue_result: Any = None
    epilogue_runs: int = 0  # how many of the last runs the epilogue made
    limits: Limits = Limits()

    @cached_property
    def timelines(self) -> list[Run]:
        """The runs, with those of each thread joined into one."""
        return timelines(self.runs)

    def is_clean(self) -> bool:
        failed = self.error or any(run.error for run in self.runs)
        return bool(self.runs) and not self.findings and not failed and self.is_wholly_checked()

    def is_wholly_checked(self) -> bool:
        """Whether every rule read every invocation, so that no finding means no known fault."""
        return all(note.code not in _UNSEEN for note in self.notes)

    def findings_outside_runs(self) -> list[Finding]:
        return self.findings[sum(len(run.findings) for run in self.runs) :]
