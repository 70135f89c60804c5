"""A learner's progress as one JSON file."""

import json
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from sqlalchemy import select

from labcore.content import text
from labcore.store.progress import NAME, Attempt, Kind, Prediction, Progress, Variant
from labcore.store.tables import AttemptRow, NoteRow
from labcore.textfiles import UnreadableFile, decode

KIND = "superstep-lab-progress"
FORMAT = 1
LIMIT = 10_000_000  # bytes


class _Reflection(BaseModel):
    text: str


class Note(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    kind: Kind
    key: str = Field(max_length=128, pattern=NAME)
    value: dict[str, Any]
    at: float = Field(ge=0, lt=2**33)

    @model_validator(mode="after")
    def _holds_its_kind(self) -> Self:
        shapes: dict[str, type[BaseModel]] = {"variant": Variant, "prediction": Prediction, "reflection": _Reflection}
        if self.kind in shapes:
            self.value = shapes[self.kind].model_validate(self.value).model_dump()
        return self


class ProgressFile(BaseModel):
    kind: Literal["superstep-lab-progress"]
    format: Literal[1]
    attempts: list[Attempt] = Field(max_length=10_000)
    notes: list[Note] = Field(max_length=10_000)


def export_progress(progress: Progress) -> str:
    query = select(NoteRow).filter_by(learner=progress.learner).order_by(NoteRow.kind, NoteRow.key)
    with progress.database.read() as session:
        notes = [Note.model_validate(row) for row in session.scalars(query)]
    whole = {"kind": KIND, "format": FORMAT, "attempts": progress.attempts(), "notes": notes}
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
    learner, taken = progress.learner, 0
    with progress.database.write(learner) as session:
        known = set(session.scalars(select(AttemptRow.submission).filter_by(learner=learner)))
        for attempt in {a.submission: a for a in file.attempts if a.submission not in known}.values():
            session.add(AttemptRow(learner=learner, imported=True, **attempt.model_dump()))
            taken += 1
        for note in file.notes:
            held = session.get(NoteRow, (learner, note.kind, note.key))
            newer = held is None or note.at > held.at
            value = note.value if newer or held is None else held.value
            if held is not None and note.kind == "variant":
                # A solution that was seen stays seen.
                value = {**value, "revealed": sorted({*note.value["revealed"], *held.value.get("revealed", [])})}
            at = max(note.at, held.at if held else 0)
            session.merge(NoteRow(learner=learner, kind=note.kind, key=note.key, value=value, at=at))
            taken += newer
    return taken
