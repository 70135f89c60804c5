"""One learner's attempts, drafts, predictions and reflections."""

import secrets
import time
from collections.abc import Callable
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from sqlalchemy import select

from labcore.store.database import Database
from labcore.store.tables import AttemptRow, NoteRow

Kind = Literal["draft", "prediction", "reflection", "variant"]
NAME = r"^[^\x00-\x1f]+$"


class Attempt(BaseModel):
    model_config = ConfigDict(from_attributes=True)

    submission: str = Field(max_length=128, pattern=NAME)
    gate: str = Field(max_length=64, pattern=NAME)
    seed: int = Field(ge=0, lt=2**63)
    answer: dict[str, Any]
    passed: bool
    failed_checks: list[str]
    at: float = Field(ge=0, lt=2**33)


class Variant(BaseModel):
    """Where a learner stands in a gate. Seed 0 is the curriculum's own variant."""

    seed: int = Field(0, ge=0, lt=2**63)
    hints: int = Field(0, ge=0)
    revealed: list[int] = []  # the seeds whose solution was shown


class GateState(Variant):
    attempts: list[Attempt] = []

    @property
    def solution_seen(self) -> bool:
        return self.seed in self.revealed

    @property
    def passed(self) -> bool:
        return any(attempt.passed for attempt in self.attempts)


class Prediction(BaseModel):
    option: str
    right: bool


class Progress:
    def __init__(self, database: Database, learner: str) -> None:
        self.database, self.learner = database, learner

    def notes(self, kind: Kind) -> dict[str, dict[str, Any]]:
        query = select(NoteRow.key, NoteRow.value).filter_by(learner=self.learner, kind=kind)
        with self.database.read() as session:
            return {row.key: row.value for row in session.execute(query)}

    def note(self, kind: Kind, key: str) -> dict[str, Any] | None:
        with self.database.read() as session:
            row = session.get(NoteRow, (self.learner, kind, key))
            return row.value if row else None

    def _revise(self, kind: Kind, key: str, revised: Callable[[dict[str, Any]], dict[str, Any]]) -> dict[str, Any]:
        with self.database.write(self.learner) as session:
            row = session.get(NoteRow, (self.learner, kind, key))
            value = revised(row.value if row else {})
            session.merge(NoteRow(learner=self.learner, kind=kind, key=key, value=value, at=time.time()))
            return value

    def draft(self, key: str) -> dict[str, Any] | None:
        return self.note("draft", key)

    def save_draft(self, key: str, draft: dict[str, Any]) -> None:
        self._revise("draft", key, lambda _: draft)

    def reflections(self) -> dict[str, str]:
        return {key: note["text"] for key, note in self.notes("reflection").items()}

    def save_reflection(self, key: str, text: str) -> None:
        self._revise("reflection", key, lambda _: {"text": text})

    def predictions(self) -> dict[str, Prediction]:
        return {step: Prediction(**note) for step, note in self.notes("prediction").items()}

    def predict(self, step: str, option: str, right: bool) -> None:
        self._revise("prediction", step, lambda _: Prediction(option=option, right=right).model_dump())

    def attempts(self, gate: str | None = None) -> list[Attempt]:
        query = select(AttemptRow).filter_by(learner=self.learner).order_by(AttemptRow.at, AttemptRow.id)
        with self.database.read() as session:
            return [
                Attempt.model_validate(row) for row in session.scalars(query.filter_by(gate=gate) if gate else query)
            ]

    def gate(self, gate: str) -> GateState:
        return GateState(**self.note("variant", gate) or {}, attempts=self.attempts(gate))

    def add_attempt(
        self, gate: str, seed: int, answer: dict[str, Any], passed: bool, failed_checks: list[str], submission: str
    ) -> Attempt:
        """On disk when it returns. A submission that is sent twice is stored once."""
        with self.database.write(self.learner) as session:
            row = session.scalar(select(AttemptRow).filter_by(learner=self.learner, submission=submission))
            if row is None:
                variant = session.get(NoteRow, (self.learner, "variant", gate))
                earned = passed and seed not in Variant(**variant.value if variant else {}).revealed
                fields = {"gate": gate, "seed": seed, "answer": answer, "failed_checks": failed_checks}
                attempt = Attempt.model_validate(
                    {"submission": submission, "passed": earned, "at": time.time(), **fields}
                )
                session.add(row := AttemptRow(learner=self.learner, imported=False, **attempt.model_dump()))
            return Attempt.model_validate(row)

    def _revise_variant(self, gate: str, changes: Callable[[Variant], dict[str, Any]]) -> Variant:
        return Variant(**self._revise("variant", gate, lambda held: held | changes(Variant(**held))))

    def take_hint(self, gate: str) -> None:
        self._revise_variant(gate, lambda variant: {"hints": variant.hints + 1})

    def see_solution(self, gate: str) -> None:
        self._revise_variant(gate, lambda variant: {"revealed": sorted({*variant.revealed, variant.seed})})

    def new_variant(self, gate: str) -> None:
        # The first retry lands anywhere, so that neighbours differ. Later ones count up, so that none recurs.
        self._revise_variant(gate, lambda v: {"seed": (v.seed or secrets.randbelow(10**6)) + 1, "hints": 0})
