import contextlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import select

from labcore.classroom import classes, instructors, members, polls
from labcore.classroom.board import board
from labcore.classroom.guesses import Caller
from labcore.classroom.inputs import Refused, grouped
from labcore.store.database import Database
from labcore.store.progress import Progress
from labcore.store.tables import Base


def test_a_learner_joins_with_their_earlier_work_and_resumes_elsewhere(database, database_url, room):
    Progress(database, "laptop").save_reflection("unclear", "Before class")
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
        Progress(database, member.id).save_draft("recall", {"a": "b"})
        poll = polls.ask_own(database, member.class_id, "Which?", ["a", "b"], None)
        polls.vote(database, members.Seat(member.id, member.class_id), poll.id, 0)

    work(members.join(database, Caller("other"), classes.open_class(database, "Other").code, "Ana"))
    Progress(database, "local").save_draft("recall", {})
    before = contents() | {"classes": [row for row in contents()["classes"] if row.id != room.id]}
    work(enrol("Ana"))
    classes.delete_class(database, room.id)
    assert contents() == before and len(before["votes"]) == 1


def test_removing_a_learner_deletes_their_work_and_their_code(database, room, enrol):
    ana, eva = enrol("Ana"), enrol("Eva")
    Progress(database, ana.id).save_draft("recall", {})
    members.remove(database, classes.open_class(database, "Other").id, eva.id)
    members.remove(database, room.id, ana.id)
    assert [m.name for m in members.roster(database, room.id)] == ["Eva"] and members.seat(database, "Ana") is None
    assert Progress(database, ana.id).draft("recall") is None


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
