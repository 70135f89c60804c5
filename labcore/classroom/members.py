"""Joining a class, resuming on another device, and a member's share of the host's key."""

import secrets
import time
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.orm import Session

from labcore.classroom.classes import changing, delete_work_of_former_members
from labcore.classroom.guesses import Caller, WrongGuess, guess
from labcore.classroom.inputs import Refused, new_code, one_line, read_code
from labcore.classroom.removals import leave_notices
from labcore.classroom.student_ids import free_id
from labcore.store.class_tables import ClassRow, InstructorRow, MemberRow, RemovalRow, SeatRow
from labcore.store.database import Database
from labcore.store.handover import hand_over
from labcore.store.owners import MEMBER_PREFIX, owner_at, set_aside_at, wait_turn

NAME_LENGTH = 60
LARGEST_CLASS = 500
_SEAT = select(MemberRow.id, MemberRow.class_id).join(SeatRow).where(SeatRow.device == bindparam("device"))


class Seat(NamedTuple):
    member_id: str
    class_id: str


def seat(database: Database, device: str) -> Seat | None:
    with database.read() as session:  # asked on every request, so it skips the ORM
        row = session.connection().execute(_SEAT, {"device": device}).first()
    return Seat(*row) if row else None


def member(database: Database, device: str) -> MemberRow | None:
    with database.read() as session:
        return session.scalar(select(MemberRow).join(SeatRow).where(SeatRow.device == device))


def roster(database: Database, class_id: str) -> list[MemberRow]:
    with database.read() as session:
        return sorted(session.scalars(select(MemberRow).filter_by(class_id=class_id)), key=lambda m: m.folded_name)


def headcount(session: Session, class_id: str) -> int:
    return session.scalar(select(func.count()).select_from(MemberRow).filter_by(class_id=class_id)) or 0


def join(
    database: Database, caller: Caller, code: str, name: str, student_id: str = "", *, own_work: bool = True
) -> MemberRow:
    """What this browser did before becomes the member's, unless they say that it is not their own work."""
    name = one_line(name, "name", NAME_LENGTH)
    with guess(database, caller, "class code"), database.read() as session:
        class_id = session.scalar(select(ClassRow.id).filter_by(code=read_code(code)))
        if class_id is None:
            raise WrongGuess("class_code")
    with database.write(class_id) as session:
        namesake = session.scalar(select(MemberRow).filter_by(class_id=class_id, folded_name=name.casefold()))
        if namesake and session.scalar(select(SeatRow).filter_by(device=caller.device, member_id=namesake.id)):
            return namesake  # the form was sent twice
        if not session.scalar(select(ClassRow.admitting).filter_by(id=class_id)):
            raise Refused("closed")
        if namesake:
            raise Refused("name_taken")
        if headcount(session, class_id) >= LARGEST_CLASS:
            raise Refused("full", limit=LARGEST_CLASS)
        row = MemberRow(id=MEMBER_PREFIX + secrets.token_hex(16), class_id=class_id, code=new_code(12), at=time.time())
        row.name, row.folded_name, row.student_id = name, name.casefold(), free_id(session, class_id, student_id)
        session.add(row)
        session.flush()
        _sit(session, caller.device, row.id, own_work)
    return row


def resume(database: Database, caller: Caller, personal_code: str, *, own_work: bool = True) -> MemberRow:
    """What this browser did before is merged with the member's work, as in `join`."""
    with guess(database, caller, "personal code"), database.write(caller.device) as session:
        row = session.scalar(select(MemberRow).filter_by(code=read_code(personal_code)))
        if row is None:
            raise WrongGuess("personal_code")
        _sit(session, caller.device, row.id, own_work)
    return row


def _sit(session: Session, device: str, member_id: str, own_work: bool) -> None:
    hand_over(session, device, member_id if own_work else set_aside_at(device))
    session.execute(delete(InstructorRow).filter_by(device=device))
    session.execute(delete(RemovalRow).filter_by(device=device))
    session.merge(SeatRow(device=device, member_id=member_id))


def claim_set_aside(database: Database, device: str) -> None:
    """Gives this browser's member the work that an earlier person here said was not theirs."""
    with database.write(device) as session:
        if (owner := owner_at(session, device)) != device:
            hand_over(session, set_aside_at(device), owner)


def leave(database: Database, device: str) -> None:
    """Only this browser leaves. The member and their work stay."""
    with database.write(device) as session:
        session.execute(delete(SeatRow).filter_by(device=device))


def remove(database: Database, class_id: str, member_id: str) -> None:
    with changing(database, class_id) as (session, _):
        wait_turn(session, member_id)  # or an answer that is being saved would be left behind
        leave_notices(session, "removed", MemberRow.id == member_id, MemberRow.class_id == class_id)
        session.execute(delete(MemberRow).filter_by(id=member_id, class_id=class_id))
        delete_work_of_former_members(session)


def grant_tokens(database: Database, class_id: str, tokens: int) -> None:
    """Each present member may spend this many from now on. A later one gets none, so joining again earns nothing."""
    with database.write(class_id) as session:
        granted = MemberRow.tokens_spent + tokens
        session.execute(update(MemberRow).filter_by(class_id=class_id).values(tokens_granted=granted))


def tokens_left(database: Database, member_id: str) -> int:
    with database.read() as session:
        row = session.get(MemberRow, member_id)
    return max(0, row.tokens_granted - row.tokens_spent) if row else 0


def spend_tokens(database: Database, member_id: str, tokens: int) -> None:
    with database.write(member_id) as session:
        session.execute(update(MemberRow).filter_by(id=member_id).values(tokens_spent=MemberRow.tokens_spent + tokens))
