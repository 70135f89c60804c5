"""One learner's attempts, drafts, predictions and reflections."""

import secrets
import time
from collections.abc import Callable
from typing import Any

from labcore.store.database import Database
from labcore.store.drafts import Edit, Stored, edited, read_draft
from labcore.store.owners import owner_to_write
from labcore.store.tables import AttemptRow, NoteRow
from labcore.store.work import Attempt, Kind, Note, Prediction, Variant, Work, read_work

__all__ = ["Attempt", "Change", "GateState", "Prediction", "Progress"]

Change = Callable[[Work], Work]  # from what a learner has, what to add to it


class GateState(Variant):
    attempts: list[Attempt] = []

    @property
    def solution_seen(self) -> bool:
        return self.seed in self.revealed

    @property
    def passed(self) -> bool:
        return any(attempt.passed for attempt in self.attempts)


class Progress:
    """Everything is read through `work` and written through `change`."""

    def __init__(self, database: Database, learner: str) -> None:
        self.database, self.learner = database, learner

    def work(self) -> Work:
        with self.database.read() as session:
            return read_work(session, self.learner)

    def change(self, change: Change) -> Work:
        """On disk when it returns. Gives all of the learner's work as it then is."""
        with self.database.write(self.learner) as session:
            owner = owner_to_write(session, self.learner)
            held = read_work(session, owner or self.learner)
            added = change(held)
            if owner:
                session.add_all(
                    AttemptRow(learner=owner, imported=False, **attempt.model_dump())
                    for attempt in added.attempts.values()
                )
                for note in added.notes.values():
                    session.merge(NoteRow(learner=owner, **note.model_dump()))
            return held | added

    def notes(self, kind: Kind) -> dict[str, dict[str, Any]]:
        return {note.key: note.value for note in self.work().notes.values() if note.kind == kind}

    def _put(self, kind: Kind, key: str, value: dict[str, Any]) -> None:
        self.change(lambda _: Work.of(notes=[Note(kind=kind, key=key, value=value, at=time.time())]))

    def draft(self, name: str) -> Stored:
        return read_draft(self.work(), name)

    def save_draft(self, name: str, edit: Edit) -> Stored:
        return read_draft(self.change(lambda held: edited(held, name, edit)), name)

    def reflections(self) -> dict[str, str]:
        return {key: note["text"] for key, note in self.notes("reflection").items()}

    def predictions(self) -> dict[str, Prediction]:
        return {step: Prediction(**note) for step, note in self.notes("prediction").items()}

    def predict(self, step: str, option: str, right: bool) -> None:
        self._put("prediction", step, Prediction(option=option, right=right).model_dump())

    def shown(self) -> set[str]:
        """The steps whose run the learner asked to see without predicting."""
        return set(self.notes("shown"))

    def show(self, step: str) -> None:
        self._put("shown", step, {})

    def attempts(self, gate: str | None = None) -> list[Attempt]:
        return [attempt for attempt in self.work().attempts.values() if gate in (None, attempt.gate)]

    def gate(self, gate: str) -> GateState:
        return GateState(**self.work().variant(gate).model_dump(), attempts=self.attempts(gate))

    def add_attempt(
        self, gate: str, seed: int, answer: dict[str, Any], passed: bool, failed_checks: list[str], submission: str
    ) -> Attempt:
        """A submission that is sent twice is stored once."""

        def attempt(held: Work) -> Work:
            earned = passed and seed not in held.variant(gate).revealed
            fields = {"gate": gate, "seed": seed, "answer": answer, "failed_checks": failed_checks}
            made = Attempt.model_validate({"submission": submission, "passed": earned, "at": time.time(), **fields})
            return Work() if submission in held.attempts else Work.of([made])

        return self.change(attempt).attempts[submission]

    def _revise_variant(self, gate: str, shown: Variant | None, changes: Callable[[Variant], dict[str, Any]]) -> None:
        """`shown` is the variant as the learner's page had it. A press that was meant for another does nothing."""

        def revised(held: Work) -> Work:
            variant = held.variant(gate)
            if shown and shown.seed != variant.seed:
                return Work()
            value = variant.model_dump() | changes(variant)
            return Work.of(notes=[Note(kind="variant", key=gate, value=value, at=time.time())])

        self.change(revised)

    def take_hint(self, gate: str, shown: Variant | None = None) -> None:
        self._revise_variant(gate, shown, lambda v: {"hints": max(v.hints, (shown or v).hints + 1)})

    def see_solution(self, gate: str, shown: Variant | None = None) -> None:
        self._revise_variant(gate, None, lambda v: {"revealed": sorted({*v.revealed, (shown or v).seed})})

    def new_variant(self, gate: str, shown: Variant | None = None) -> None:
        def following(variant: Variant) -> dict[str, Any]:
            # The first retry lands anywhere, so that neighbours differ. Later ones count up, so that none recurs.
            seed = (variant.seed or secrets.randbelow(10**6)) + 1
            return {"seed": seed, "hints": 0, "earlier": variant.model_dump(include={"seed", "hints"})}

        self._revise_variant(gate, shown, following)

    def set_variant(self, gate: str, seed: int) -> None:
        def given(variant: Variant) -> dict[str, Any]:
            left = variant.model_dump(include={"seed", "hints"})
            return {} if variant.seed == seed else {"seed": seed, "hints": 0, "earlier": left}

        if self.work().variant(gate).seed != seed:
            self._revise_variant(gate, None, given)

    def earlier_variant(self, gate: str, shown: Variant | None = None) -> None:
        """Takes back `new_variant`. Asked again, it returns to the new one, so that neither's draft is out of reach."""

        def swapped(variant: Variant) -> dict[str, Any]:
            left = variant.model_dump(include={"seed", "hints"})
            return variant.earlier.model_dump() | {"earlier": left} if variant.earlier else {}

        self._revise_variant(gate, shown, swapped)
