import contextlib
import io
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

import openpyxl
import pytest

from labcore.classroom import classes, members, removals, sheets
from labcore.classroom.answers import in_words
from labcore.classroom.board import board
from labcore.classroom.homework import assignments, gradebooks, rosters
from labcore.classroom.homework.marks import marks, override
from labcore.classroom.homework.roster_files import Student
from labcore.classroom.inputs import Refused, read_points
from labcore.gates.grading import exercise
from labcore.store.database import Database
from labcore.store.progress import Progress

POINTS, LATER = {"fix-conflict": 6, "recall": 1.5}, datetime(2100, 7, 1, 23, 59)


@pytest.fixture
def homework(database, room):
    return assignments.save(database, room.id, "a1", "Tarea 1", POINTS, LATER, "Europe/Madrid")


def answer(database, member, gate, code="pass", seed=None, passed=True):
    seed = assignments.seed_of(member.id, gate) if seed is None else seed
    Progress(database, member.id).add_attempt(gate, seed, {"code": code}, passed, [], f"{gate} {seed} {code}")


def marked(database, homework):
    return marks(database, homework, members.roster(database, homework.class_id))


def test_a_deadline_is_in_its_own_zone(homework):
    assert datetime.fromtimestamp(homework.due, UTC).hour == 21
    assert assignments.deadline(homework, "America/Lima") == "2100-07-01 16:59 (America/Lima)"


def test_only_a_plain_pass_of_ones_own_variant_in_time_earns_points(database, room, enrol, homework):
    ana, ben, cai = map(enrol, ("Ana", "Ben", "Cai"))
    answer(database, ana, "fix-conflict")
    answer(database, ana, "recall", passed=False)
    answer(database, ben, "fix-conflict", seed=assignments.seed_of(ana.id, "fix-conflict"))
    answer(database, cai, "fix-conflict", code="import gc")
    assert [(mark.points, *mark.results.values()) for mark in marked(database, homework)] == [
        (6, "passed", "failed"),
        (0, "other_variant", "open"),
        (0, "review", "open"),
    ]
    assert not board(database, room.id)[2].gates["fix-conflict"].passed
    assert assignments.due_in(database, ana.id, "recall").id == homework.id
    over = assignments.save(database, room.id, "a1", "Tarea 1", POINTS, datetime(2020, 1, 1), "UTC")
    assert [(mark.points, mark.results["fix-conflict"]) for mark in marked(database, over)] == [(0, "late")] * 3
    assert assignments.due_in(database, ana.id, "recall") is None


def test_an_override_needs_a_note_and_can_be_taken_back(database, enrol, homework):
    ana = enrol("Ana")
    for points, note in ((8, "Too many"), (5, " ")):
        with pytest.raises(Refused):
            override(database, homework, ana.id, points, note)
    override(database, homework, ana.id, 7.5, "Shown in class")
    assert marked(database, homework)[0].points == 7.5
    override(database, homework, ana.id, None, "")
    assert marked(database, homework)[0].points == 0


def test_an_assignment_is_never_worth_less_than_a_mark_in_it(database, room, enrol, homework):
    override(database, homework, enrol("Ana").id, 7, "Shown in class")
    with pytest.raises(Refused, match="below_mark"):
        assignments.save(database, room.id, "a1", "Tarea 1", {"recall": 6.5}, LATER, "UTC")
    assert assignments.of_class(database, room.id)[0].points == POINTS


def test_points_take_a_decimal_comma_and_nothing_that_could_be_thousands():
    assert list(map(read_points, ("7,5", " 7.25 ", ",5", "10", ""))) == [7.5, 7.25, 0.5, 10, 0]
    for typed in ("1,000", "1.000", "-1", "nan", "7/10", ","):
        with pytest.raises(Refused, match="number"):
            read_points(typed)


def test_each_gradebook_gets_the_rosters_ids_and_nobody_that_it_does_not_know(database, room, enrol, homework):
    typed = {"Ana": "AN12", "Ben": "803", "Cai": "nobody", "Dee": "", "Eva": "ev1", "Eve": "00900", "Fay": "fa1"}
    for name, student_id in typed.items():
        answer(database, enrol(name, student_id), "recall", passed=name != "Fay")
    listed = [("an12", "00712"), ("be34", "00803"), ("ev1", "00900"), ("fa1", "00950")]
    roster = [Student(login, {"SIS Login ID": login, "ID number": number}) for login, number in listed]

    def file(column, zeros=False):
        known, left_out = gradebooks.identify(marked(database, homework), roster, column)
        assert [why for _, why in left_out] == ["not_on_roster", "no_id", "clash", "clash"]
        return gradebooks.gradebook(homework, gradebooks.to_export(known, zeros=zeros), column).decode().splitlines()

    assert file("ID number") == ["ID number,Tarea 1", "00712,1.5", "00803,1.5"]
    assert file("SIS Login ID", zeros=True) == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Tarea 1",
        "Points Possible,,,,,7.5",
        "Ana [an12],,,an12,,1.5",
        "Ben [be34],,,be34,,1.5",
        "Fay [fa1],,,fa1,,0",
    ]


def test_a_workbook_keeps_zeros_and_accents_and_runs_no_formula(database, room, enrol):
    enrol("=Ñ+1", "00712")
    book = openpyxl.load_workbook(io.BytesIO(sheets.as_workbook(sheets.by_learner(database, room))))
    assert [(cell.value, cell.data_type) for cell in book.active[2][:2]] == [("=Ñ+1", "s"), ("00712", "s")]


def test_a_quiz_answer_is_shown_in_the_words_that_the_learner_saw():
    task = exercise("recall", 3, "es")
    told, part = in_words("recall", 3, task.solution(), "es"), task.parts[0]
    assert f"{part.question(task)}\n→ {part.labels(task)[part.right[0]]}" in told


def test_whoever_is_removed_is_told_until_they_join_again(database, room, enrol):
    members.remove(database, room.id, enrol("Ana").id)
    assert removals.notice(database, "Ana") == "removed"
    enrol("Ana")
    assert removals.notice(database, "Ana") is None
    classes.delete_class(database, room.id)
    assert removals.notice(database, "Ana") == "deleted"


def test_the_stored_sample_still_opens(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript((Path(__file__).parents[1] / "samples/database-3.sql").read_text(encoding="utf-8"))
    database = Database(f"sqlite:///{tmp_path / 'old.db'}")
    [room] = classes.all_classes(database)
    [mark] = marked(database, *assignments.of_class(database, room.id))
    assert (mark.points, mark.override.note, mark.results) == (4.5, "Shown in class", {"fix-conflict": "passed"})
    assert rosters.stored(database, room.id) == [Student("Ñ, Learner", {"SIS Login ID": "s1"})]
