"""What each learner has earned in an assignment."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import delete, select

from labcore.classroom.homework.assignments import possible, seed_of
from labcore.classroom.inputs import Refused, one_line
from labcore.gates.screening import doubts_of
from labcore.store.class_tables import AssignmentRow, MemberRow, OverrideRow
from labcore.store.database import Database
from labcore.store.tables import AttemptRow

NOTE_LENGTH = 500
# A gate shows the furthest that any attempt got.
RESULTS = ("open", "other_variant", "failed", "late", "review", "passed")


@dataclass
class Mark:
    member: MemberRow
    assignment: AssignmentRow
    override: OverrideRow | None
    results: dict[str, str]  # by gate
    answers: dict[str, AttemptRow] = field(default_factory=dict)  # the attempt behind each result

    @property
    def points(self) -> float:
        earned = sum(points for gate, points in self.assignment.points.items() if self.results[gate] == "passed")
        return round(self.override.points if self.override else earned, 2)

    @property
    def awaits_review(self) -> bool:
        return self.override is None and "review" in self.results.values()


def marks(database: Database, assignment: AssignmentRow, members: Sequence[MemberRow]) -> list[Mark]:
    """Only what this server graded counts, on the learner's own variant, by the deadline."""
    theirs = AttemptRow.learner.in_([member.id for member in members]), AttemptRow.gate.in_(assignment.points)
    with database.read() as session:
        attempts = session.scalars(
            select(AttemptRow).where(*theirs, ~AttemptRow.imported).order_by(AttemptRow.at)
        ).all()
        overrides = {
            row.member_id: row for row in session.scalars(select(OverrideRow).filter_by(assignment_id=assignment.id))
        }
    found = {
        member.id: Mark(member, assignment, overrides.get(member.id), dict.fromkeys(assignment.points, "open"))
        for member in members
    }
    for attempt in attempts:
        mark, result = found[attempt.learner], _result(attempt, assignment)
        if result != "open" and RESULTS.index(result) >= RESULTS.index(mark.results[attempt.gate]):
            mark.results[attempt.gate], mark.answers[attempt.gate] = result, attempt
    return list(found.values())


def _result(attempt: AttemptRow, assignment: AssignmentRow) -> str:
    if attempt.passed and attempt.at > assignment.due:
        return "late"
    if attempt.seed != seed_of(attempt.learner, attempt.gate):
        return "other_variant" if attempt.passed else "open"
    if not attempt.passed:
        return "failed"
    return "review" if doubts_of(attempt.gate, attempt.answer) else "passed"


def override(database: Database, assignment: AssignmentRow, member_id: str, points: float | None, note: str) -> None:
    """None gives back the mark that was earned."""
    with database.write(assignment.class_id) as session:
        member = session.scalar(select(MemberRow).filter_by(id=member_id, class_id=assignment.class_id))
        if member is None or session.get(AssignmentRow, assignment.id) is None:
            raise Refused("no_member")
        if points is None:
            session.execute(delete(OverrideRow).filter_by(assignment_id=assignment.id, member_id=member_id))
        elif not 0 <= points <= possible(assignment):
            raise Refused("mark", limit=possible(assignment))
        else:
            note = one_line(note, "note", NOTE_LENGTH)
            session.merge(OverrideRow(assignment_id=assignment.id, member_id=member_id, points=points, note=note))
