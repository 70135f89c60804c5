"""Where the visitor stands in one gate: the variant, the draft and the last grade."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from labcore.classroom.homework.assignments import due_in, seed_of
from labcore.gates import Gate
from labcore.gates.grading import Exercise, Grade, exercise
from labcore.gates.verdicts import NotGraded
from labcore.sandbox import warm_up
from labcore.store.buffered import BufferedProgress
from labcore.store.class_tables import AssignmentRow
from labcore.store.outages import StoreUnavailable
from labcore.store.owners import MEMBER_PREFIX
from labcore.store.progress import Attempt, GateState
from labcore.store.work import GATE_DRAFT
from labcore.ui import session
from labcore.ui.features.gates.answers import read_answer
from labcore.ui.server.learner import progress
from labcore.ui.server.outage import StoreUse
from labcore.ui.session import language
from labcore.ui.widgets.editor import Draft


@dataclass
class Graded:
    exercise: Exercise
    shown_then: Any  # the draft's answer, as the browser had it
    grade: Grade
    count: int  # of this visit's grades, so that the workbench knows a new run from the last
    shown: str | None = None  # the check whose run is open
    just_opened: bool = False


@dataclass
class Visit:
    """A tab stays with the variant that it shows, even if another tab takes a new one."""

    variant: tuple[str, int] | None = None  # a gate and its seed
    graded: Graded | None = None
    homework: dict[str, AssignmentRow | None] = field(default_factory=dict)  # by gate, as last read
    id: str = field(default_factory=lambda: secrets.token_hex(8))


class Sitting:
    def __init__(self, gate: Gate, store: BufferedProgress) -> None:
        self.gate, self.store, self.visit = gate, store, session.state(Visit)
        self.homework = self._homework()
        if self.homework:
            self.visit.variant = gate.id, seed_of(store.learner, gate.id)
            store.set_variant(*self.visit.variant)
        latest = store.gate(gate.id)
        if session.drawing().arriving or self.visit.variant is None or self.visit.variant[0] != gate.id:
            self.visit.variant = gate.id, latest.seed
        self.seed = self.visit.variant[1]
        self.left_behind = self.seed != latest.seed
        self.state = self._standing()
        self.exercise = exercise(gate.id, self.seed, language())
        self.problem = ""
        start = self.exercise.start() | (self.attempts[-1].answer if self.locked else {})
        self.draft = Draft(f"{GATE_DRAFT}{gate.id}/{self.seed}", {"answer": start}, frozen=self.locked)
        self.answer, self.finished = read_answer(self.draft, self.exercise)

    def _homework(self) -> AssignmentRow | None:
        """Until its deadline, the learner has their own variant of the gate and no other."""
        if self.store.learner.startswith(MEMBER_PREFIX) and not session.state(StoreUse).failure:
            with suppress(StoreUnavailable):
                self.visit.homework[self.gate.id] = due_in(self.store.database, self.store.learner, self.gate.id)
        return self.visit.homework.get(self.gate.id)

    def _standing(self) -> GateState:
        state = self.store.gate(self.gate.id)
        if state.seed != self.seed:
            hints = state.earlier.hints if state.earlier and state.earlier.seed == self.seed else 0
            state = state.model_copy(update={"seed": self.seed, "hints": hints})
        return state

    @property
    def attempts(self) -> list[Attempt]:
        """Those on this variant."""
        return [attempt for attempt in self.state.attempts if attempt.seed == self.seed]

    @property
    def passed_here(self) -> bool:
        return any(attempt.passed for attempt in self.attempts)

    @property
    def unsaved(self) -> bool:
        return any(attempt.gate == self.gate.id for attempt in self.store.unsaved.attempts.values())

    @property
    def locked(self) -> bool:
        return self.gate.one_try and bool(self.attempts)

    @property
    def side_by_side(self) -> bool:
        return self.gate.kind in ("code", "brief") and all(part.type != "trace" for part in self.exercise.parts)

    @property
    def graded(self) -> Graded | None:
        kept = self.visit.graded
        return kept if kept and (kept.exercise.gate.id, kept.exercise.seed) == (self.gate.id, self.seed) else None

    def submit(self) -> None:
        """The grade is shown once its attempt is on disk, or else is shown as unsaved."""
        try:
            grade = self.exercise.grade(self.answer)
        except NotGraded as error:
            self.problem = str(error)
            return
        # The same answer sent twice in a visit is one attempt.
        sent = json.dumps([self.visit.id, self.gate.id, self.seed, self.answer], sort_keys=True)
        submission = hashlib.sha256(sent.encode()).hexdigest()
        self.store.add_attempt(self.gate.id, self.seed, self.answer, grade.passed, grade.failed_checks, submission)
        self.show(grade)
        self.state = self._standing()

    def show(self, grade: Grade) -> None:
        count = self.visit.graded.count + 1 if self.visit.graded else 1
        self.visit.graded = Graded(self.exercise, self.draft.value["answer"], grade, count)


def open_sitting(gate: Gate) -> Sitting:
    sitting = Sitting(gate, progress())
    if gate.kind == "code":
        warm_up()
    # A try that is used up keeps its feedback through a reload. A script, though, runs only after a press.
    stale = sitting.graded is None or sitting.graded.exercise.language != language()
    if sitting.locked and stale and gate.kind != "code":
        with suppress(NotGraded):
            sitting.show(sitting.exercise.grade(sitting.answer))
    return sitting
