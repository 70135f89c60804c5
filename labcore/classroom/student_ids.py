"""The id by which a gradebook knows a learner. In a class, no two share one."""

import unicodedata

from sqlalchemy import select
from sqlalchemy.orm import Session

from labcore.classroom.inputs import Refused, one_line
from labcore.store.class_tables import MemberRow
from labcore.store.database import Database

ID_LENGTH = 60


def folded_id(student_id: str) -> str:
    """Ids that differ only in case or spacing are one person's, typed twice."""
    return "".join(unicodedata.normalize("NFKC", student_id).casefold().split())


def free_id(session: Session, class_id: str, typed: str, member_id: str = "") -> str:
    """The id as it is stored. For a transaction with the class as its subject."""
    student_id = one_line(typed, "student_id", ID_LENGTH, required=False)
    others = select(MemberRow.student_id).filter_by(class_id=class_id).where(MemberRow.id != member_id)
    if student_id and folded_id(student_id) in map(folded_id, session.scalars(others)):
        raise Refused("id_taken")
    return student_id


def set_student_id(database: Database, class_id: str, member_id: str, typed: str) -> str:
    """Returns the id as it is stored. An empty one takes the id away."""
    with database.write(class_id) as session:
        row = session.scalar(select(MemberRow).filter_by(id=member_id, class_id=class_id))
        if row is None:
            raise Refused("no_member")
        row.student_id = free_id(session, class_id, typed, member_id)
    return row.student_id
