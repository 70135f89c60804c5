"""Whose work a browser's is: its own until someone joins, resumes or signs in there, and from then on theirs."""

import time
import zlib

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from labcore.store.class_tables import InstructorRow, MemberRow, SeatRow

MEMBER_PREFIX = "member-"


def teacher_at(device: str) -> str:
    """The `learner` of what an instructor does while signed in."""
    return f"teacher-{device[:56]}"


def set_aside_at(device: str) -> str:
    """The `learner` of work that someone found in a browser, and said was not theirs."""
    return f"aside-{device[:56]}"


def owner_at(session: Session, device: str) -> str:
    if member_id := session.scalar(select(SeatRow.member_id).filter_by(device=device)):
        return member_id
    teacher = session.get(InstructorRow, device)
    return teacher_at(device) if teacher and teacher.until > time.time() else device


def owner_to_write(session: Session, learner: str) -> str | None:
    """For a transaction with `learner` as its subject. None for a member who has been removed.

    A browser may have been claimed while its answer was being graded, or while the database was away.
    """
    owner = owner_at(session, learner)
    wait_turn(session, owner)
    return None if owner.startswith(MEMBER_PREFIX) and session.get(MemberRow, owner) is None else owner


def wait_turn(session: Session, subject: str) -> None:
    """Until the transaction ends. Take a class before a browser, and a browser before its owner."""
    if session.get_bind().dialect.name == "postgresql":  # SQLite has one writer in all
        session.execute(select(func.pg_advisory_xact_lock(zlib.crc32(subject.encode()))))
