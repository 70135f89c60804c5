"""Where the visitor stands in one gate: the variant, the draft and the last grade."""

import hashlib
import json
import secrets
from contextlib import suppress
from dataclasses import dataclass

import streamlit as st

from labcore.gates import Gate
from labcore.gates.grading import Answer, Exercise, Grade, exercise
from labcore.gates.verdicts import NotGraded
from labcore.sandbox import warm_up
from labcore.store.progress import Attempt, GateState, Progress
from labcore.ui.language import language
from labcore.ui.learner import progress

_GRADED, _EDITION = "gate-graded", "gate-edition"


@dataclass
class Graded:
    exercise: Exercise
    answer: Answer
    grade: Grade
    count: int  # of this visit's grades, so that the workbench knows a new run from the last
    shown: str | None = None  # the check whose run is open


class Desk:
    def __init__(self, gate: Gate, store: Progress) -> None:
        self.gate, self.store = gate, store
        self.state: GateState = store.gate(gate.id)
        self.exercise = exercise(gate.id, self.state.seed, language())
        self.problem = ""
        self.unfinished = False  # a question on the page has no answer yet
        draft = store.draft(self._draft_key) or {}
        saved = draft.get("answer") if draft.get("seed") == self.state.seed else None
        if self.locked:
            saved = self.attempts[-1].answer
        self.draft: Answer = self.exercise.start() | (saved if isinstance(saved, dict) else {})

    @property
    def _draft_key(self) -> str:
        return f"gate:{self.gate.id}"

    @property
    def attempts(self) -> list[Attempt]:
        """Those on this variant."""
        return [attempt for attempt in self.state.attempts if attempt.seed == self.state.seed]

    @property
    def passed_here(self) -> bool:
        return any(attempt.passed for attempt in self.attempts)

    @property
    def locked(self) -> bool:
        return self.gate.one_try and bool(self.attempts)

    @property
    def side_by_side(self) -> bool:
        return self.gate.kind in ("code", "brief") and all(part.type != "trace" for part in self.exercise.parts)

    @property
    def graded(self) -> Graded | None:
        kept: Graded | None = st.session_state.get(_GRADED)
        here = kept and (kept.exercise.gate.id, kept.exercise.seed) == (self.gate.id, self.state.seed)
        return kept if here else None

    def key(self, name: str) -> str:
        """For a widget, which begins anew from the draft with each variant, language and fresh start."""
        return f"gate-{self.gate.id}-{self.state.seed}-{language()}-{st.session_state.get(_EDITION, 0)}-{name}"

    def keep(self, answer: Answer) -> None:
        if answer != self.draft:
            self.store.save_draft(self._draft_key, {"seed": self.state.seed, "answer": answer})

    def start_over(self) -> None:
        self.store.save_draft(self._draft_key, {})
        st.session_state[_EDITION] = st.session_state.get(_EDITION, 0) + 1

    def submit(self, answer: Answer) -> None:
        """The grade is shown only once its attempt is on disk."""
        try:
            grade = self.exercise.grade(answer)
        except NotGraded as error:
            self.problem = str(error)
            return
        visit = st.session_state.setdefault("gate-visit", secrets.token_hex(8))
        # The same answer sent twice in a visit, as by a double click, is one attempt.
        sent = json.dumps([visit, self.gate.id, self.state.seed, answer], sort_keys=True)
        submission = hashlib.sha256(sent.encode()).hexdigest()
        self.store.add_attempt(self.gate.id, self.state.seed, answer, grade.passed, grade.failed_checks, submission)
        self.show(answer, grade)
        self.state = self.store.gate(self.gate.id)

    def show(self, answer: Answer, grade: Grade) -> None:
        last: Graded | None = st.session_state.get(_GRADED)
        st.session_state[_GRADED] = Graded(self.exercise, answer, grade, last.count + 1 if last else 1)


def open_desk(gate: Gate) -> Desk:
    desk = Desk(gate, progress())
    if gate.kind == "code":
        warm_up()
    # A try that is used up keeps its feedback through a reload. A script, though, runs only after a press.
    stale = desk.graded is None or desk.graded.exercise.language != language()
    if desk.locked and stale and gate.kind != "code":
        with suppress(NotGraded):
            desk.show(desk.draft, desk.exercise.grade(desk.draft))
    return desk
