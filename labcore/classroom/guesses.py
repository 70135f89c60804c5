"""Slows guessing.

A browser that keeps guessing wrong is told to wait, longer each time. A guesser can drop its cookie, so an address that
keeps guessing wrong is slowed too. A whole class may share that address, so its tries are not turned away: they queue.
"""

import hashlib
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from sqlalchemy import delete
from sqlalchemy.orm import Session

from labcore.classroom.inputs import Refused
from labcore.store.class_tables import GuessRow
from labcore.store.database import Database

FREE_FOR_A_BROWSER = 4
LONGEST_WAIT = 60  # seconds, as are the rest
FREE_FOR_AN_ADDRESS = 30
TURN = 0.25
LONGEST_QUEUE = 40
MEMORY = 900


class Caller(NamedTuple):
    device: str
    address: str = ""


class WrongGuess(Refused):
    pass


@contextmanager
def guess(database: Database, caller: Caller, secret: str) -> Iterator[None]:
    """Around the check of one try at a kind of secret. The block raises WrongGuess if it was wrong."""
    browser, address = (hashlib.sha256(f"{secret} {part}".encode()).hexdigest() for part in caller)
    time.sleep(_take_turn(database, browser, address))
    wrong = False
    try:
        yield
    except WrongGuess:
        wrong = True
        raise
    finally:
        with database.write("guesses") as session:
            if wrong:
                shared = _record(session, address)
                shared.wrong, shared.at = shared.wrong + 1, time.time()
            else:
                session.execute(delete(GuessRow).filter_by(source=browser))


def _take_turn(database: Database, browser: str, address: str) -> float:
    """Seconds until this try may be checked. It counts as wrong meanwhile, so that many tabs gain nothing."""
    with database.write("guesses") as session:
        now = time.time()
        session.execute(delete(GuessRow).where(GuessRow.at < now - MEMORY))
        own, shared = _record(session, browser), _record(session, address)
        if own.next_turn > now:
            raise Refused("wait", seconds=math.ceil(own.next_turn - now))
        own.wrong, own.at = own.wrong + 1, now
        if own.wrong > FREE_FOR_A_BROWSER:
            own.next_turn = now + min(LONGEST_WAIT, 2 ** (own.wrong - FREE_FOR_A_BROWSER + 1))
        if shared.wrong < FREE_FOR_AN_ADDRESS:
            return 0
        shared.next_turn = max(now, shared.next_turn) + TURN
        if shared.next_turn > now + LONGEST_QUEUE:
            raise Refused("wait", seconds=LONGEST_QUEUE)
        return shared.next_turn - now


def _record(session: Session, source: str) -> GuessRow:
    row = session.get(GuessRow, source)
    if row is None:
        session.add(row := GuessRow(source=source, wrong=0, next_turn=0, at=time.time()))
    return row
