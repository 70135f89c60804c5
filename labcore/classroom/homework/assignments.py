"""Homework: gates with points and a deadline, in a variant for each learner."""

import time
import zlib
from collections.abc import Mapping
from datetime import datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from sqlalchemy import delete, func, select

from labcore.classroom.classes import TITLE_LENGTH
from labcore.classroom.inputs import Refused, one_line
from labcore.gates import catalog
from labcore.store.class_tables import AssignmentRow, ClassRow, MemberRow, OverrideRow
from labcore.store.database import Database

MOST_POINTS = 1000  # for one gate
_FIRST_SEED = 2_000_000  # beyond those that "Try a new variant" reaches


def seed_of(member_id: str, gate: str) -> int:
    """It is the same in every assignment, so editing one takes no pass away."""
    return _FIRST_SEED + zlib.crc32(f"{member_id} {gate}".encode()) % 1_000_000


def possible(assignment: AssignmentRow) -> float:
    return round(sum(assignment.points.values()), 2)


def save(
    database: Database,
    class_id: str,
    assignment_id: str,
    title: str,
    points: Mapping[str, float],
    due: datetime,
    zone: str,
) -> AssignmentRow:
    """Sets an assignment, or changes it. `due` is what a clock in that zone shows."""
    row = AssignmentRow(id=assignment_id, class_id=class_id, zone=zone)
    row.title = one_line(title, "assignment_title", TITLE_LENGTH)
    row.points = {gate: round(points[gate], 2) for gate in catalog() if points.get(gate)}
    if not row.points or not all(0 < each <= MOST_POINTS for each in row.points.values()):
        raise Refused("points", limit=MOST_POINTS)
    try:
        row.due = due.replace(tzinfo=ZoneInfo(zone)).timestamp()
    except (ZoneInfoNotFoundError, ValueError, OSError) as error:
        raise Refused("deadline") from error
    with database.write(class_id) as session:
        if session.get(ClassRow, class_id) is None:
            raise Refused("gone")
        others = select(AssignmentRow.title).filter_by(class_id=class_id).where(AssignmentRow.id != assignment_id)
        if row.title.casefold() in map(str.casefold, session.scalars(others)):
            raise Refused("assignment_taken")  # a gradebook knows it by its title
        highest = session.scalar(select(func.max(OverrideRow.points)).filter_by(assignment_id=assignment_id)) or 0
        if highest > possible(row):
            raise Refused("below_mark", mark=highest, possible=possible(row))
        session.merge(row)
    return row


def withdraw(database: Database, class_id: str, assignment_id: str) -> None:
    """The learners' attempts stay."""
    with database.write(class_id) as session:
        session.execute(delete(AssignmentRow).filter_by(id=assignment_id, class_id=class_id))


def of_class(database: Database, class_id: str) -> list[AssignmentRow]:
    with database.read() as session:
        return list(session.scalars(select(AssignmentRow).filter_by(class_id=class_id).order_by(AssignmentRow.due)))


def due_in(database: Database, member_id: str, gate: str) -> AssignmentRow | None:
    """The next assignment that has this gate, until its deadline."""
    theirs = select(AssignmentRow).join(MemberRow, MemberRow.class_id == AssignmentRow.class_id)
    coming = theirs.where(MemberRow.id == member_id, AssignmentRow.due >= time.time()).order_by(AssignmentRow.due)
    with database.read() as session:
        return next((each for each in session.scalars(coming) if gate in each.points), None)


def deadline(assignment: AssignmentRow, zone: str | None = None) -> str:
    zone = zone or assignment.zone
    return f"{datetime.fromtimestamp(assignment.due, ZoneInfo(zone)):%Y-%m-%d %H:%M} ({zone})"
