"""A learner's progress as one JSON file."""

import json
from typing import Any, Literal

from pydantic import BaseModel, Field, ValidationError

from labcore.content import text
from labcore.store.owners import owner_to_write
from labcore.store.progress import Progress
from labcore.store.work import Attempt, Note, Work, add_work
from labcore.textfiles import UnreadableFile, decode

KIND = "superstep-lab-progress"
FORMAT = 1
LIMIT = 10_000_000  # bytes


class ProgressFile(BaseModel):
    kind: Literal["superstep-lab-progress"]
    format: Literal[1]
    attempts: list[Attempt] = Field(max_length=10_000)
    notes: list[Note] = Field(max_length=10_000)


def export_progress(progress: Progress) -> str:
    work = progress.work()
    whole = {"kind": KIND, "format": FORMAT, "attempts": [*work.attempts.values()], "notes": [*work.notes.values()]}
    return json.dumps(whole, default=BaseModel.model_dump, ensure_ascii=False, indent=1)


def read_progress(data: bytes, name: str, language: str) -> ProgressFile:
    def refusal(cause: str, **values: Any) -> UnreadableFile:
        return UnreadableFile(text(f"store.file.{cause}", language, name=name, **values))

    written = decode(data, name, language, limit=LIMIT)
    try:
        stored = json.loads(written)
        json.dumps(stored, allow_nan=False, ensure_ascii=False).encode()  # what no database would take
    except (ValueError, RecursionError) as error:
        raise refusal("not_json", line=getattr(error, "lineno", 1)) from error
    if not isinstance(stored, dict) or stored.get("kind") != KIND:
        raise refusal("foreign")
    if isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
        raise refusal("newer")
    try:
        return ProgressFile.model_validate(stored)
    except ValidationError as error:
        raise refusal("damaged", place=".".join(map(str, error.errors()[0]["loc"]))[:80]) from error


def import_progress(progress: Progress, file: ProgressFile) -> int:
    """Merges in one transaction and deletes nothing: of two notes the newer stays. Returns how much was new."""
    with progress.database.write(progress.learner) as session:
        owner = owner_to_write(session, progress.learner)
        return add_work(session, owner, Work.of(file.attempts, file.notes), imported=True) if owner else 0
