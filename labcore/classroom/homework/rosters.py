"""A class's roster, and who on it each learner is."""

import re
from collections.abc import Sequence

from sqlalchemy import delete

from labcore.classroom.classes import changing
from labcore.classroom.homework.roster_files import Student
from labcore.classroom.student_ids import folded_id
from labcore.store.class_tables import MemberRow, RosterRow
from labcore.store.database import Database


def store(database: Database, class_id: str, students: Sequence[Student]) -> None:
    """It takes the place of the last one. No students is no roster."""
    with changing(database, class_id) as (session, _):
        session.execute(delete(RosterRow).filter_by(class_id=class_id))
        session.add(RosterRow(class_id=class_id, students=[list(student) for student in students]))


def stored(database: Database, class_id: str) -> list[Student]:
    with database.read() as session:
        row = session.get(RosterRow, class_id)
    return [Student(*each) for each in row.students] if row else []


def matched(members: Sequence[MemberRow], students: Sequence[Student]) -> dict[str, Student]:
    """By member. The id that they typed may be any of a student's, but only one student's. A name is not enough."""
    holders: dict[str, list[Student]] = {}
    for student in students:
        for key in set(map(match_key, student.ids.values())):
            holders.setdefault(key, []).append(student)
    found = {member.id: holders.get(match_key(member.student_id), []) for member in members if member.student_id}
    return {member_id: students[0] for member_id, students in found.items() if len(students) == 1}


def match_key(student_id: str) -> str:
    """A spreadsheet may have dropped the zeros."""
    return re.sub(r"^0+(?=\d+$)", "", folded_id(student_id))
