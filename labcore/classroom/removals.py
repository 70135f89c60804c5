"""The notice for a learner who was removed, or whose class was deleted."""

from typing import Literal

from sqlalchemy import ColumnElement, delete, select
from sqlalchemy.orm import Session

from labcore.store.class_tables import MemberRow, RemovalRow, SeatRow
from labcore.store.database import Database


def leave_notices(session: Session, reason: Literal["removed", "deleted"], *who: ColumnElement[bool]) -> None:
    for device in session.scalars(select(SeatRow.device).join(MemberRow).where(*who)).all():
        session.merge(RemovalRow(device=device, reason=reason))


def notice(database: Database, device: str) -> str | None:
    with database.read() as session:
        return session.scalar(select(RemovalRow.reason).filter_by(device=device))


def dismiss(database: Database, device: str) -> None:
    with database.write(device) as session:
        session.execute(delete(RemovalRow).filter_by(device=device))
