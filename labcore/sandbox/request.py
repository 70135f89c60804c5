"""What the lab sends to a script's process."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from labcore.archive.documents import Document, Subtopic

MEGABYTE = 2**20
MAX_SOURCE_CHARACTERS = 200_000
MAX_MEMORY_MB = 2048
SCRATCH_MB = 64


class Limits(BaseModel):
    model_config = ConfigDict(frozen=True)

    seconds: float = 10  # by the clock, waiting included
    cpu_seconds: float = 5
    memory_mb: int = Field(1024, le=MAX_MEMORY_MB)  # beyond what the libraries take
    output_characters: int = 100_000
    supersteps: int = 1000  # of one invocation
    runs: int = 50  # later invocations still run, unrecorded
    record_mb: int = 16  # all the Runs together, as JSON


class Grant(BaseModel):
    """Gives one script the network and one key: the models that it asks for are this real one."""

    model_config = ConfigDict(frozen=True)

    key: str = Field(repr=False)
    model: str
    base_url: str | None = None


class Corpus(BaseModel):
    """A visitor's own documents, without their answer key."""

    language: str
    subtopics: tuple[Subtopic, ...]
    documents: dict[str, Document]


class Copy(BaseModel):
    """The files that lie around a script."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str
    files: dict[str, bytes]
    entry: str  # the script's own path among them
    graph: str = ""  # the name in the script that the user asked for


class Request(BaseModel):
    token: str  # marks this script's messages, so that nothing left by an earlier one is taken for them
    source: str
    language: str
    input: Any = None
    epilogue: str = ""
    as_main: bool = True
    watch_reads: bool = False
    limits: Limits
    grant: Grant | None = None
    corpus: Corpus | None = None
    project: Copy | None = None
    answers: list[str] = []  # for `input()`
    replies: list[Any] = []  # for `interrupt()`, once the script has ended

    def all_code(self) -> str:
        files = self.project.files if self.project else {}
        return self.source + "".join(
            data.decode(errors="replace") for path, data in files.items() if path[-3:] == ".py"
        )
