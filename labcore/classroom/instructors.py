"""The passphrase, which is stored hashed, and the browsers that have given it."""

import hashlib
import hmac
import secrets
import time
from contextlib import suppress

from sqlalchemy import ColumnElement, delete, exists, select, update
from sqlalchemy.orm import Session

from labcore.classroom.classes import stop_leading
from labcore.classroom.guesses import Caller, WrongGuess, guess
from labcore.classroom.inputs import Refused, grouped, new_code, read_code
from labcore.store.class_tables import ClassRow, InstructorRow, PassphraseRow, SeatRow
from labcore.store.database import Database
from labcore.store.handover import hand_over
from labcore.store.owners import set_aside_at, teacher_at

SHORTEST_PASSPHRASE = 12
SIGNED_IN_SECONDS = 12 * 3600  # a lectern's computer is used by someone else tomorrow


def prepare_passphrase(database: Database, given: str | None = None, *, renew: bool = False) -> str | None:
    """Returns the passphrase, or None when the stored one stands. A change signs every instructor out."""
    if given and len(read_code(given)) < SHORTEST_PASSPHRASE:
        raise Refused("short_passphrase", limit=SHORTEST_PASSPHRASE)
    with database.write("passphrase") as session:
        stored = session.scalar(select(PassphraseRow))
        if stored and not renew and (not given or _matches(stored, given)):
            return given or None
        passphrase, salt = given or grouped(new_code(16)).lower(), secrets.token_hex(16)
        session.execute(delete(PassphraseRow))
        session.execute(delete(InstructorRow))
        _release_followers(session)
        session.add(PassphraseRow(salt=salt, digest=_digest(passphrase, salt)))
        return passphrase


def _digest(passphrase: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", read_code(passphrase).encode(), salt.encode(), 600_000).hex()


def _matches(stored: PassphraseRow, typed: str) -> bool:
    return hmac.compare_digest(stored.digest, _digest(typed, stored.salt))


def sign_in(database: Database, caller: Caller, typed: str, *, own_work: bool = True) -> None:
    """An instructor's answers are kept apart, so that no learner who joins at the lectern is given them."""
    with guess(database, caller, "passphrase"):
        with database.read() as session:
            stored = session.scalar(select(PassphraseRow))
        if stored is None or not _matches(stored, typed):
            raise WrongGuess("passphrase")
    with database.write("passphrase") as session:
        _release_followers(session)  # or signing in would take up yesterday's Follow me
        newest = session.scalar(select(ClassRow.id).order_by(ClassRow.at.desc()).limit(1))
        hand_over(session, caller.device, (teacher_at if own_work else set_aside_at)(caller.device))
        session.execute(delete(SeatRow).filter_by(device=caller.device))
        session.merge(InstructorRow(device=caller.device, class_id=newest, until=time.time() + SIGNED_IN_SECONDS))


def _led_by_nobody() -> ColumnElement[bool]:
    return ClassRow.leading & ~exists().where(InstructorRow.class_id == ClassRow.id, InstructorRow.until > time.time())


def _release_followers(session: Session) -> None:
    released = {"leading": False, "place": None, "revision": ClassRow.revision + 1}
    session.execute(update(ClassRow).where(_led_by_nobody()).values(released))


def end_abandoned_lead(database: Database, class_id: str) -> None:
    """A sign-in can end with no word from its instructor: it runs out, or a learner joins in that browser."""
    with database.read() as session:
        abandoned = session.scalar(select(ClassRow.id).filter_by(id=class_id).where(_led_by_nobody()))
    if abandoned:
        with database.write(class_id) as session:
            _release_followers(session)


def _step_down(database: Database, device: str, *, unless: str | None = None) -> None:
    """Nobody is left following an instructor who has gone."""
    if (teacher := instructor(database, device)) and teacher.class_id not in (None, unless):
        with suppress(Refused):  # the class has gone
            stop_leading(database, str(teacher.class_id))


def sign_out(database: Database, device: str) -> None:
    _step_down(database, device)
    with database.write("passphrase") as session:
        session.execute(delete(InstructorRow).filter_by(device=device))


def instructor(database: Database, device: str) -> InstructorRow | None:
    with database.read() as session:
        row = session.get(InstructorRow, device)
    return row if row and row.until > time.time() else None


def teach(database: Database, device: str, class_id: str) -> None:
    _step_down(database, device, unless=class_id)
    with database.write(class_id) as session:
        if session.get(ClassRow, class_id):
            session.execute(update(InstructorRow).filter_by(device=device).values(class_id=class_id))
