"""A learner's attempts and notes as values, and how they are read from the tables and added to them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from sqlalchemy import select
from sqlalchemy.orm import Session

from labcore.store.tables import AttemptRow, NoteRow

Kind = Literal["draft", "prediction", "reflection", "shown", "variant"]
NAME = r"^[^\x00-\x1f]+$"
GATE_DRAFT, REFLECTION_DRAFT = "gate:", "reflection:"  # how their drafts' names begin
HISTORY = "history"  # in the value of a draft or a reflection: see drafts.py


class Attempt(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    submission: str = Field(max_length=128, pattern=NAME)
    gate: str = Field(max_length=64, pattern=NAME)
    seed: int = Field(ge=0, lt=2**63)
    answer: dict[str, Any]
    passed: bool
    failed_checks: list[str]
    at: float = Field(ge=0, lt=2**33)


class EarlierVariant(BaseModel):
    seed: int = Field(ge=0, lt=2**63)
    hints: int = Field(ge=0)


class Variant(BaseModel):
    """Where a learner stands in a gate. Seed 0 is the curriculum's own variant."""

    seed: int = Field(0, ge=0, lt=2**63)
    hints: int = Field(0, ge=0)
    revealed: list[int] = []  # the seeds whose solution was shown
    earlier: EarlierVariant | None = None  # the one to go back to


class Prediction(BaseModel):
    option: str
    right: bool


class _Reflection(BaseModel):
    text: str
    history: Any = None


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
            self.value = shapes[self.kind].model_validate(self.value).model_dump(exclude_none=True)
        return self

    @property
    def fields(self) -> dict[str, Any]:
        """What the learner wrote."""
        return {name: value for name, value in self.value.items() if name != HISTORY}

    def set_aside(self) -> "Note":
        """As another version of its draft, which the editor offers."""
        name = REFLECTION_DRAFT * (self.kind == "reflection") + self.key
        return Note(kind="draft", key=f"{name[:100]}@{self.at}", value=self.fields, at=self.at)


@dataclass(frozen=True)
class Work:
    attempts: dict[str, Attempt] = field(default_factory=dict)  # by submission, oldest first
    notes: dict[tuple[str, str], Note] = field(default_factory=dict)  # by kind and key

    @classmethod
    def of(cls, attempts: Iterable[Attempt] = (), notes: Iterable[Note] = ()) -> "Work":
        return cls({made.submission: made for made in attempts}, {(note.kind, note.key): note for note in notes})

    def __bool__(self) -> bool:
        return bool(self.attempts or self.notes)

    def __or__(self, later: "Work") -> "Work":
        return Work(self.attempts | later.attempts, self.notes | later.notes)

    def variant(self, gate: str) -> Variant:
        note = self.notes.get(("variant", gate))
        return Variant(**note.value if note else {})


def read_work(session: Session, learner: str) -> Work:
    attempts = session.scalars(select(AttemptRow).filter_by(learner=learner).order_by(AttemptRow.at, AttemptRow.id))
    made = [Attempt.model_validate(row) for row in attempts]
    notes = session.scalars(select(NoteRow).filter_by(learner=learner).order_by(NoteRow.kind, NoteRow.key))
    return Work.of(made, map(Note.model_validate, notes))


def add_work(session: Session, learner: str, work: Work, *, imported: bool = False) -> int:
    """Adding it twice changes nothing, and of two notes the newer stays. Returns how much was new."""
    known, taken = set(session.scalars(select(AttemptRow.submission).filter_by(learner=learner))), 0
    for attempt in work.attempts.values():
        if attempt.submission not in known:
            session.add(AttemptRow(learner=learner, imported=imported, **attempt.model_dump()))
            taken += 1
    for note in work.notes.values():
        held = session.get(NoteRow, (learner, note.kind, note.key))
        newer = held is None or note.at > held.at
        value = note.value if newer or held is None else held.value
        if held is not None and note.kind == "variant":
            # A solution that was seen stays seen.
            value = {**value, "revealed": sorted({*note.value["revealed"], *held.value.get("revealed", [])})}
        if imported and newer and held is not None and note.kind in ("draft", "reflection") and "@" not in note.key:
            replaced = Note.model_validate(held)
            if replaced.fields not in ({}, note.fields):
                session.merge(NoteRow(learner=learner, **replaced.set_aside().model_dump()))
        at = max(note.at, held.at if held else 0)
        session.merge(NoteRow(learner=learner, kind=note.kind, key=note.key, value=value, at=at))
        taken += newer
    return taken
