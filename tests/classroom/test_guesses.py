import time

import pytest
from sqlalchemy import select

from labcore.classroom import guesses, instructors, members
from labcore.classroom.guesses import Caller
from labcore.classroom.inputs import Refused
from labcore.store.class_tables import PassphraseRow
from labcore.store.database import Database


class Clock:
    def __init__(self):
        self.now = time.time()

    def time(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(guesses, "time", fake := Clock())
    return fake


def outcome(action, *arguments):
    try:
        action(*arguments)
    except Refused as refusal:
        return refusal.reason
    return "in"


def test_a_browser_that_keeps_guessing_waits_even_with_the_right_code(database, database_url, room, enrol, clock):
    guesser, code = Caller("guesser", "school"), enrol("Ana").code
    assert [outcome(members.resume, database, guesser, "WRONG") for _ in range(6)] == ["personal_code"] * 5 + ["wait"]
    members.join(database, guesser, room.code, "Eva")  # knowing one secret buys no tries at another
    assert outcome(members.resume, Database(database_url), guesser, code) == "wait"
    assert outcome(members.resume, database, Caller("neighbour", "school"), code) == "in"
    clock.sleep(guesses.LONGEST_WAIT)
    assert outcome(members.resume, database, guesser, code) == "in"


def test_dropping_the_cookie_is_slowed_and_the_class_at_that_address_still_joins(database, room, clock):
    began = clock.now
    for number in range(guesses.FREE_FOR_AN_ADDRESS + 8):
        assert outcome(members.join, database, Caller(f"new {number}", "school"), "WRONG", "x") == "class_code"
    assert clock.now - began == pytest.approx(8 * guesses.TURN)
    members.join(database, Caller("remote", "home"), room.code, "Remote")
    assert clock.now - began == pytest.approx(8 * guesses.TURN)
    assert {outcome(members.join, database, Caller(name, "school"), room.code, name) for name in "abcde"} == {"in"}


def test_the_passphrase_is_hashed_lasts_and_can_be_replaced(database, database_url):
    passphrase = instructors.prepare_passphrase(database)
    with database.read() as session:
        assert passphrase[:9] not in str(session.execute(select(PassphraseRow.__table__)).all())
    assert instructors.prepare_passphrase(second := Database(database_url)) is None
    assert outcome(instructors.sign_in, second, Caller("lectern"), "") == "passphrase"
    assert instructors.instructor(database, "lectern") is None
    instructors.sign_in(second, Caller("lectern"), f" {passphrase.upper()}\n")
    assert instructors.instructor(database, "lectern")
    assert instructors.prepare_passphrase(database, renew=True) not in (None, passphrase)
    assert instructors.instructor(database, "lectern") is None
    assert outcome(instructors.prepare_passphrase, database, "1234") == "short_passphrase"
