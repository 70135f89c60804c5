import asyncio
import contextlib
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import select

from labcore.classroom import classes, instructors, members, polls
from labcore.classroom.board import board
from labcore.classroom.feed import Feed
from labcore.classroom.guesses import Caller
from labcore.classroom.inputs import Refused, grouped
from labcore.classroom.places import Place
from labcore.store.database import Database
from labcore.store.progress import Progress
from labcore.store.tables import Base
from tests.classroom.lectern import at_the_lectern
from tests.store.writing import write_draft, write_reflection


def test_a_learner_joins_with_their_earlier_work_and_resumes_elsewhere(database, database_url, room):
    write_reflection(Progress(database, "laptop"), "unclear", "Before class")
    ana = members.join(database, Caller("laptop"), f" {grouped(room.code).lower()} ", "  Ana\u202e  Núñez\x00 ")
    assert ana.name == "Ana Núñez"
    assert members.join(database, Caller("laptop"), room.code, "Ana Núñez").id == ana.id
    restarted = Database(database_url)
    members.resume(restarted, Caller("phone"), grouped(ana.code).lower())
    assert members.seat(restarted, "phone") == members.seat(restarted, "laptop") == (ana.id, room.id)
    assert Progress(restarted, ana.id).reflections() == {"unclear": "Before class"}
    members.leave(restarted, "laptop")
    assert members.seat(restarted, "laptop") is None and Progress(restarted, "laptop").reflections() == {}


def test_each_refusal_to_join_says_why(database, room, enrol, monkeypatch):
    def reason(code, name):
        with pytest.raises(Refused) as refusal:
            members.join(database, Caller("new"), code, name)
        assert refusal.value.words("en") != refusal.value.words("es")
        return refusal.value.reason

    enrol("José")
    assert [reason(room.code, name) for name in ("JOSE\u0301", " \u200b ", "x" * 61)] == ["name_taken", "name", "name"]
    assert reason("'; --\x00", "Eva") == "class_code"
    monkeypatch.setattr(members, "LARGEST_CLASS", 1)
    assert reason(room.code, "Eva") == "full"
    classes.set_admitting(database, room.id, False)
    assert reason(room.code, "Eva") == "closed"


def test_deleting_a_class_leaves_nothing_of_it_and_all_of_another(database, room, enrol):
    def contents():
        with database.read() as session:
            return {name: session.execute(select(table)).all() for name, table in Base.metadata.tables.items()}

    def work(member):
        Progress(database, member.id).add_attempt("recall", 0, {"a": "b"}, True, [], "one")
        write_draft(Progress(database, member.id), "recall", {"a": "b"})
        poll = polls.ask_own(database, member.class_id, "Which?", ["a", "b"], None)
        polls.vote(database, members.Seat(member.id, member.class_id), poll.id, 0)

    work(members.join(database, Caller("other"), classes.open_class(database, "Other").code, "Ana"))
    write_draft(Progress(database, "local"), "recall", {})
    before = contents() | {"classes": [row for row in contents()["classes"] if row.id != room.id]}
    work(enrol("Ana"))
    classes.delete_class(database, room.id)
    assert contents() == before | {"removals": [("Ana", "deleted")]} and len(before["votes"]) == 1


def test_removing_a_learner_deletes_their_work_and_their_code(database, room, enrol):
    ana, eva = enrol("Ana"), enrol("Eva")
    write_draft(Progress(database, ana.id), "recall", {})
    members.remove(database, classes.open_class(database, "Other").id, eva.id)
    members.remove(database, room.id, ana.id)
    assert [m.name for m in members.roster(database, room.id)] == ["Eva"] and members.seat(database, "Ana") is None
    assert Progress(database, ana.id).draft("recall").value == {}


def test_a_grant_is_spent_exactly_and_reaches_only_those_present(database, room, enrol):
    ana = enrol("Ana")
    assert members.tokens_left(database, ana.id) == 0
    members.grant_tokens(database, room.id, 1000)
    with ThreadPoolExecutor(10) as pool:
        list(pool.map(lambda _: members.spend_tokens(database, ana.id, 30), range(20)))
    assert (members.tokens_left(database, ana.id), members.tokens_left(database, enrol("Late").id)) == (400, 0)
    members.grant_tokens(database, room.id, 0)
    assert members.tokens_left(database, ana.id) == 0


def test_the_stored_sample_still_opens(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parents[1] / "samples/database-2.sql").read_text(encoding="utf-8"))
    database = Database(f"sqlite:///{tmp_path / 'old.db'}")
    instructors.sign_in(database, Caller("lectern"), "a sample passphrase")
    class_id = instructors.instructor(database, "lectern").class_id
    [line] = board(database, class_id)
    assert (line.member.name, line.passes, members.seat(database, "laptop").class_id) == ("Learner Ñ", 1, class_id)
    assert [counts for _, counts in polls.history(database, class_id)] == [[0, 1]]


def test_follow_me_ends_when_its_instructor_goes(database, room):
    at_the_lectern(database, room)
    other = classes.open_class(database, "Another")
    ways = {
        room: lambda: instructors.teach(database, "lectern", other.id),
        other: lambda: instructors.sign_out(database, "lectern"),
    }
    for led, go in ways.items():
        classes.lead(database, led.id, None)
        instructors.teach(database, "lectern", led.id)
        assert classes.find_class(database, led.id).leading
        go()
        assert not classes.find_class(database, led.id).leading


@pytest.mark.parametrize("ending", ["runs out", "runs out and is renewed", "a learner joins there"])
def test_follow_me_ends_with_a_sign_in_that_nobody_ended(database, room, enrol, monkeypatch, ending):
    def told():
        return asyncio.run(Feed(database).for_learner(members.seat(database, "Ana"), "en", -1, 0))

    enrol("Ana")
    at_the_lectern(database, room)
    classes.lead(database, room.id, Place(page="reducers"))
    assert told()["leading"]
    if ending == "a learner joins there":
        enrol("lectern")
    else:
        tomorrow = time.time() + instructors.SIGNED_IN_SECONDS + 1
        monkeypatch.setattr(time, "time", lambda: tomorrow)
    if ending == "runs out and is renewed":
        at_the_lectern(database, room)
    assert (told()["leading"], told()["place"]) == (False, None)
