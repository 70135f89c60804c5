"""The file for Canvas, imported into a model of its gradebook, and the ids that it depends on."""

import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from copy import deepcopy

import pytest
from sqlalchemy import update

from labcore.classroom import canvas, classes, members
from labcore.classroom.board import Line, Standing, board
from labcore.classroom.guesses import Caller
from labcore.classroom.inputs import Refused
from labcore.classroom.student_ids import set_student_id
from labcore.gates import catalog
from labcore.store.class_tables import MemberRow
from tests.classroom.canvas_model import Student, import_file

GATES = ["fix-conflict", "recall", "mastery"]
TITLES = dict(zip(GATES, ["Fix a write conflict", "Five questions on orchestration", "Mastery check"], strict=True))


def line(name, student_id, results):
    made = Line(MemberRow(id=name, name=name, student_id=student_id))
    made.gates |= {gate: Standing(tries=1, passed=passed) for gate, passed in results.items()}
    return made


def test_the_model_does_the_harm_that_canvas_does():
    ana, eva = Student(12, "Ana", "", "an12", {"A": 1}), Student(13, "Eva", "", "ev13", {"A": 1})
    head = "Student,ID,SIS User ID,SIS Login ID,Section,A\n"
    assert import_file([ana, eva], f"{head}x,12abc,,,,\nx,,,ev13,,1\nEva,,,typo,,0\nx,,,AN12,,1".encode())
    assert (ana.marks, eva.marks) == ({}, {"A": 0})


def test_the_titles_are_those_that_gradebooks_already_hold():
    """Another title is another assignment. Rewording one of these needs an upgrade step."""
    assert {canvas.column_title(gate) for gate in catalog()} >= {
        *TITLES.values(),
        *("Choose a state pattern", "Design a hybrid state", "Plan, execute, review", "Isolate a subgraph"),
        *("Write a priority reducer", "Add a worker to a supervisor", "Brief the third worker"),
        "Redraw an overlapping split",
    }
    assert len({canvas.column_title(gate) for gate in catalog()}) == len(catalog())


def test_only_gates_that_were_chosen_and_attempted_get_a_column():
    lines = [line("Ana", "an12", {"recall": True, "mastery": False}), line("Eva", "ev13", {"mastery": True})]
    lines[0].gates["fix-conflict"].passed_elsewhere = True
    assert canvas.gradebook(lines, ["recall", "fix-conflict"], "SIS User ID").decode().splitlines() == [
        "Student,ID,SIS User ID,SIS Login ID,Section,Five questions on orchestration",
        "Points Possible,,,,,1",
        "Ana [an12],,an12,,,1",
    ]
    for gates, reason in ((["fix-conflict"], "no_marks"), ([], "no_marks"), (["recall", "mastery"], "one_gate")):
        with pytest.raises(Refused, match=reason):
            canvas.gradebook(lines, gates)


@pytest.mark.parametrize("id_column", canvas.ID_COLUMNS)
def test_an_import_gives_each_pass_to_its_learner_and_changes_no_other_mark(id_column):
    rng, given, zeroed = random.Random(17), 0, 0
    for _ in range(150):
        students = [Student(10 + n, rng.choice(["Ana", "Eva", f"N{n}"]), f"7.{n}", f"u{n}") for n in range(6)]
        lines, owners = [], {}
        for student in students:
            student.marks = {title: rng.choice([0, 0.5, 1]) for title in TITLES.values() if rng.random() < 0.7}
            right = {"ID": str(student.number), "SIS User ID": student.sis, "SIS Login ID": student.login}[id_column]
            # A slip must not reach another student, though Canvas would read some of these as one's id.
            slips = [
                "",
                right.upper(),
                f"0{right}",
                f"{right}9",
                "10abc",
                "1.1",
                "7,0",
                "7.1.",
                "=1",
                "Points Possible",
            ]
            for _ in range(rng.choice([0, 1, 1, 1, 2])):
                results = {gate: rng.random() < 0.6 for gate in GATES if rng.random() < 0.6}
                name = rng.choice([student.name, "Ana", "Points Possible"])
                lines.append(line(name, right if rng.random() < 0.7 else rng.choice(slips), results))
                owners[id(lines[-1])] = student.number, right
        known, left_out = canvas.sort_out(lines, id_column)
        assert len(known) + len(left_out) == len(lines)
        chosen, zeros = rng.sample(GATES, rng.choice([1, 1, 2, 3])), rng.random() < 0.3
        try:
            file = canvas.gradebook(lines, chosen, id_column, zeros=zeros)
        except Refused:
            assert len(chosen) > 1 or not any(each.gates[chosen[0]].passed for each in known)
            continue
        expected = deepcopy({student.number: student.marks for student in students})
        for each in known:
            number, right = owners[id(each)]
            if each.member.student_id in (right, f"0{right}" if id_column == "ID" else right):
                for gate in set(chosen) & set(canvas.attempted(lines)):
                    if each.gates[gate].passed or zeros:
                        expected[number][TITLES[gate]] = int(each.gates[gate].passed)
                        given, zeroed = given + each.gates[gate].passed, zeroed + (not each.gates[gate].passed)
        import_file(students, file)
        assert {student.number: student.marks for student in students} == expected
    assert given > 50 and zeroed > 50


def test_an_id_can_be_added_corrected_and_taken_away_but_not_shared(database, room, enrol):
    def ids():
        return [member.student_id for member in members.roster(database, room.id)]

    ana, eva = enrol("Ana", "an12"), enrol("Eva")
    for typed in ("an12", " AN 12\x00", "ａｎ１２"):
        with pytest.raises(Refused, match="id_taken"):
            enrol("Leo", typed)
        with pytest.raises(Refused, match="id_taken"):
            set_student_id(database, room.id, eva.id, typed)
    other = classes.open_class(database, "Other")
    members.join(database, Caller("elsewhere"), other.code, "Ana", "an12")
    with pytest.raises(Refused, match="no_member"):
        set_student_id(database, other.id, eva.id, "x")
    assert enrol("Ana", "an12").id == ana.id and ids() == ["an12", ""]
    set_student_id(database, room.id, ana.id, "AN12")
    set_student_id(database, room.id, eva.id, " ev13 ")
    assert ids() == ["AN12", "ev13"]
    set_student_id(database, room.id, ana.id, "")
    assert ids() == ["", "ev13"]


def test_of_many_who_take_one_id_at_once_one_gets_it(database, room, enrol):
    def take(member):
        with suppress(Refused):
            set_student_id(database, room.id, member.id, "wanted")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(take, [enrol(f"Learner {number}") for number in range(6)]))
    assert [member.student_id for member in members.roster(database, room.id)].count("wanted") == 1


def test_stored_duplicates_are_left_out_until_one_is_corrected(database, room, enrol):
    def left_out():
        return [(out.line.member.name, out.why) for out in canvas.sort_out(board(database, room.id), "SIS Login ID")[1]]

    enrol("Ana", "an12"), enrol("Leo"), enrol("Sol", "1.234.567")
    eva = enrol("Eva")
    with database.write(room.id) as session:
        session.execute(update(MemberRow).filter_by(id=eva.id).values(student_id="AN12"))
    assert left_out() == [("Ana", "clash"), ("Eva", "clash"), ("Leo", "no_id"), ("Sol", "unreadable")]
    set_student_id(database, room.id, eva.id, "ev13")
    assert left_out() == [("Leo", "no_id"), ("Sol", "unreadable")]
