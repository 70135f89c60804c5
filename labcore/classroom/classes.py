"""Opens, changes and deletes a class."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from labcore.classroom.inputs import Refused, new_code, one_line
from labcore.classroom.places import Place
from labcore.classroom.removals import leave_notices
from labcore.store.class_tables import ClassRow, MemberRow
from labcore.store.database import Database
from labcore.store.owners import MEMBER_PREFIX
from labcore.store.tables import AttemptRow, NoteRow

TITLE_LENGTH = 80


def new_id() -> str:
    return secrets.token_hex(16)


def open_class(database: Database, title: str, class_id: str | None = None) -> ClassRow:
    """Asked twice with one id, it opens one class."""
    title = one_line(title, "title", TITLE_LENGTH)
    with database.write("classes") as session:
        if class_id and (opened := session.get(ClassRow, class_id)):
            return opened
        taken = set(session.scalars(select(ClassRow.code)))
        while (code := new_code(6)) in taken:
            continue
        session.add(row := ClassRow(id=class_id or new_id(), code=code, title=title, at=time.time()))
    return row


def all_classes(database: Database) -> list[ClassRow]:
    with database.read() as session:
        return list(session.scalars(select(ClassRow).order_by(ClassRow.at.desc())))


def find_class(database: Database, class_id: str) -> ClassRow | None:
    with database.read() as session:
        return session.get(ClassRow, class_id)


@contextmanager
def changing(database: Database, class_id: str) -> Iterator[tuple[Session, ClassRow]]:
    """A transaction that learners' pages will hear of."""
    with database.write(class_id) as session:
        row = session.get(ClassRow, class_id)
        if row is None:
            raise Refused("gone")
        row.revision += 1
        yield session, row


def set_admitting(database: Database, class_id: str, admitting: bool) -> None:
    with changing(database, class_id) as (_, row):
        row.admitting = admitting


def set_names_hidden(database: Database, class_id: str, hidden: bool) -> None:
    with changing(database, class_id) as (_, row):
        row.names_hidden = hidden


def lead(database: Database, class_id: str, place: Place | None) -> None:
    """Calls everyone, wanderers too. With no place, they wait for the instructor's first move."""
    with changing(database, class_id) as (_, row):
        summon(row, place)


def summon(row: ClassRow, place: Place | None) -> None:
    row.leading, row.summons, row.place = True, row.summons + 1, place.model_dump() if place else None


def move(database: Database, class_id: str, place: Place) -> None:
    with changing(database, class_id) as (_, row):
        if row.leading:
            row.place = place.model_dump()


def stop_leading(database: Database, class_id: str) -> None:
    with changing(database, class_id) as (_, row):
        row.leading, row.place = False, None


def delete_class(database: Database, class_id: str) -> None:
    """Members, seats, polls, votes and homework go with it, and so do its members' attempts and notes."""
    with database.write(class_id) as session:
        leave_notices(session, "deleted", MemberRow.class_id == class_id)
        session.execute(delete(ClassRow).filter_by(id=class_id))
        delete_work_of_former_members(session)


def delete_work_of_former_members(session: Session) -> None:
    for table in (AttemptRow, NoteRow):
        former = table.learner.startswith(MEMBER_PREFIX) & table.learner.not_in(select(MemberRow.id))
        session.execute(delete(table).where(former))
