"""One assignment's marks, as a file for Canvas, for Moodle or for a spreadsheet."""

from collections.abc import Sequence
from typing import NamedTuple

from labcore.classroom import canvas
from labcore.classroom.homework.assignments import possible
from labcore.classroom.homework.marks import Mark
from labcore.classroom.homework.roster_files import Student
from labcore.classroom.homework.rosters import match_key, matched
from labcore.classroom.inputs import Refused
from labcore.classroom.sheets import Row, as_csv
from labcore.store.class_tables import AssignmentRow

ID_COLUMNS = {
    "canvas": (canvas.DEFAULT_ID_COLUMN, "SIS User ID", "ID"),
    "moodle": ("ID number", "Email address", "Username"),
}


class Identified(NamedTuple):
    known: list[tuple[Mark, str]]  # with the id that the gradebook has for them
    left_out: list[tuple[Mark, str]]  # with why


def identify(marks: Sequence[Mark], roster: Sequence[Student], column: str) -> Identified:
    """With a roster, an id is written as the roster has it, and nobody else's is: an unknown one stops Moodle."""
    students = matched([mark.member for mark in marks], roster)
    has_column = any(column in student.ids for student in roster)

    def id_of(mark: Mark) -> str:
        student, typed = students.get(mark.member.id), mark.member.student_id
        if student is None:
            return "" if roster else typed
        if has_column:
            return student.ids.get(column, "")
        return next(each for each in student.ids.values() if match_key(each) == match_key(typed))

    ids, found = list(map(id_of, marks)), Identified([], [])
    for mark, written, why in zip(marks, ids, canvas.id_faults(ids, column), strict=True):
        if why:
            found.left_out.append((mark, "not_on_roster" if mark.member.student_id and not written else why))
        else:
            found.known.append((mark, written))
    return found


def to_export(known: Sequence[tuple[Mark, str]], *, zeros: bool) -> list[tuple[Mark, str]]:
    """A row replaces the mark that the gradebook has, so a 0 is written only if it was asked for or given by hand."""
    return [(mark, written) for mark, written in known if zeros or mark.points or mark.override]


def gradebook(assignment: AssignmentRow, rows: Sequence[tuple[Mark, str]], column: str) -> bytes:
    if not rows:
        raise Refused("no_marks")
    if column in canvas.ID_COLUMNS:
        scores = [(mark.member.name, written, [f"{mark.points:g}"]) for mark, written in rows]
        return canvas.sheet({assignment.title: f"{possible(assignment):g}"}, scores, column)
    # Moodle takes no row of possible points.
    return as_csv([[column, assignment.title], *([written, f"{mark.points:g}"] for mark, written in rows)], "utf-8")


def in_full(assignment: AssignmentRow, marks: Sequence[Mark]) -> list[Row]:
    def row(mark: Mark) -> Row:
        note = mark.override.note if mark.override else ""
        return [
            mark.member.name,
            mark.member.student_id,
            mark.points,
            possible(assignment),
            note,
            *mark.results.values(),
        ]

    return [["name", "student_id", "points", "possible", "override_note", *assignment.points], *map(row, marks)]
