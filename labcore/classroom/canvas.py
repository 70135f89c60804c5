"""Marks as a file for Canvas's gradebook.

Canvas writes every cell that it is given over the mark that it has, and a blank erases it. The only way to leave a
mark alone is to leave its row or its column out.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from labcore.classroom.board import Line
from labcore.classroom.inputs import Refused
from labcore.classroom.sheets import Row, as_csv, text_cell
from labcore.classroom.student_ids import folded_id
from labcore.content import text
from labcore.gates import catalog

ID_COLUMNS = ("ID", "SIS User ID", "SIS Login ID")
DEFAULT_ID_COLUMN = "SIS Login ID"
_POINTS = "Points Possible"


class LeftOut(NamedTuple):
    line: Line
    why: str  # no_id, clash or unreadable


def column_title(gate: str) -> str:
    """Canvas finds the assignment by this, so it does not follow the page's language."""
    return text(f"gate.{gate}.title", "en")


def attempted(lines: Sequence[Line]) -> list[str]:
    return [gate for gate in catalog() if any(line.gates[gate].tries for line in lines)]


def sort_out(lines: Sequence[Line], id_column: str) -> tuple[list[Line], list[LeftOut]]:
    """Those whom Canvas can tell by their id, and the rest."""
    judged = list(zip(lines, id_faults([line.member.student_id for line in lines], id_column), strict=True))
    return [line for line, why in judged if not why], [LeftOut(line, why) for line, why in judged if why]


def id_faults(ids: Sequence[str], id_column: str) -> list[str | None]:
    """Why each cannot go in a gradebook's file, if so. Of two people with one id, neither can be trusted with it."""
    holders = Counter(_id_key(each, id_column) for each in ids)

    def fault(student_id: str) -> str | None:
        if not student_id:
            return "no_id"
        if not _arrives_whole(student_id, id_column):
            return "unreadable"
        return "clash" if holders[_id_key(student_id, id_column)] > 1 else None

    return list(map(fault, ids))


def _id_key(student_id: str, id_column: str) -> str:
    """Ids with one key are one person's. Canvas's own id is a number."""
    return folded_id(student_id).lstrip("0") if id_column == "ID" else folded_id(student_id)


def _arrives_whole(student_id: str, id_column: str) -> bool:
    """Canvas reads 12abc as its own id 12, and rewrites whatever looks like a number: 1.234.567 as 1234.567."""
    if id_column == "ID":
        return bool(re.fullmatch("0*[1-9][0-9]*", student_id))
    rewritten = re.fullmatch("[0-9.,]+%?", student_id) and not re.fullmatch(r"([0-9]*\.)?[0-9]+%?", student_id)
    return not (rewritten and id_column in ID_COLUMNS) and text_cell(student_id) == student_id


def gradebook(
    lines: Sequence[Line], gates: Collection[str], id_column: str = DEFAULT_ID_COLUMN, *, zeros: bool = False
) -> bytes:
    """One point a gate. It holds nothing but passes, unless `zeros` asks for a 0 wherever there is none."""
    columns = [gate for gate in attempted(lines) if gate in gates]
    marks = [(line, [int(line.gates[gate].passed) for gate in columns]) for line in sort_out(lines, id_column)[0]]
    marks = [(line, scores) for line, scores in marks if zeros or any(scores)]
    if not columns or not marks:
        raise Refused("no_marks")
    if not zeros and not all(all(scores) for _, scores in marks):
        raise Refused("one_gate")
    rows = [(line.member.name, line.member.student_id, scores) for line, scores in marks]
    return sheet(dict.fromkeys(map(column_title, columns), "1"), rows, id_column)


def sheet(possible: Mapping[str, str], marks: Iterable[tuple[str, str, Row]], id_column: str) -> bytes:
    """`possible` has the points of each assignment, by its title. A mark is a name, an id and their scores."""

    def row(name: str, student_id: str, scores: Row) -> Row:
        # Canvas falls back on the name when it does not know the id, and would give the mark to a namesake.
        student = f"{name} [{student_id}]".replace(_POINTS, _POINTS.lower())
        return [student, *(student_id if column == id_column else "" for column in ID_COLUMNS), "", *scores]

    header = ["Student", *ID_COLUMNS, "Section", *possible]
    return as_csv([header, [_POINTS, "", "", "", "", *possible.values()], *(row(*mark) for mark in marks)], "utf-8")
