"""The passphrase, which is stored hashed, and the browsers that have given it."""

import hashlib
import hmac
import secrets
import time

from sqlalchemy import delete, select, update

from labcore.classroom.guesses import Caller, WrongGuess, guess
from labcore.classroom.inputs import Refused, grouped, new_code, read_code
from labcore.store.class_tables import ClassRow, InstructorRow, PassphraseRow, SeatRow
from labcore.store.database import Database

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
        session.add(PassphraseRow(salt=salt, digest=_digest(passphrase, salt)))
        return passphrase


def _digest(passphrase: str, salt: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", read_code(passphrase).encode(), salt.encode(), 600_000).hex()


def _matches(stored: PassphraseRow, typed: str) -> bool:
    return hmac.compare_digest(stored.digest, _digest(typed, stored.salt))


def sign_in(database: Database, caller: Caller, typed: str) -> None:
    with guess(database, caller, "passphrase"):
        with database.read() as session:
            stored = session.scalar(select(PassphraseRow))
        if stored is None or not _matches(stored, typed):
            raise WrongGuess("passphrase")
    with database.write("passphrase") as session:
        newest = session.scalar(select(ClassRow.id).order_by(ClassRow.at.desc()).limit(1))
        session.execute(delete(SeatRow).filter_by(device=caller.device))
        session.merge(InstructorRow(device=caller.device, class_id=newest, until=time.time() + SIGNED_IN_SECONDS))


def sign_out(database: Database, device: str) -> None:
    with database.write("passphrase") as session:
        session.execute(delete(InstructorRow).filter_by(device=device))


def instructor(database: Database, device: str) -> InstructorRow | None:
    with database.read() as session:
        row = session.get(InstructorRow, device)
    return row if row and row.until > time.time() else None


def teach(database: Database, device: str, class_id: str) -> None:
    with database.write(class_id) as session:
        if session.get(ClassRow, class_id):
            session.execute(update(InstructorRow).filter_by(device=device).values(class_id=class_id))
