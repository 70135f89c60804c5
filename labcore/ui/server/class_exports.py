"""The files that an instructor downloads."""

from starlette.datastructures import QueryParams

from labcore.classroom import canvas, members, sheets
from labcore.classroom.board import board
from labcore.classroom.homework import assignments, gradebooks, rosters
from labcore.classroom.homework.marks import marks
from labcore.classroom.inputs import Refused
from labcore.store.class_tables import ClassRow
from labcore.store.database import database

MEDIA = {"csv": "text/csv", "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"}


def export(name: str, room: ClassRow, query: QueryParams, language: str) -> tuple[bytes, str]:
    """The file, and what to call it."""
    stem, _, kind = name.partition(".")
    if name == "canvas.csv":
        return _gates_for_canvas(room, query)
    if kind not in MEDIA or stem not in ("learners", "attempts", "homework"):
        raise Refused("bad_request")
    if stem == "homework":
        return _homework(room, query, kind)
    rows = sheets.by_learner(database(), room) if stem == "learners" else sheets.by_attempt(database(), room, language)
    return (sheets.as_csv if kind == "csv" else sheets.as_workbook)(rows), name


def _gates_for_canvas(room: ClassRow, query: QueryParams) -> tuple[bytes, str]:
    id_column, gates = query.get("id", canvas.DEFAULT_ID_COLUMN), query.getlist("gate")
    if id_column not in canvas.ID_COLUMNS:  # in another column, an id could be another student's
        raise Refused("bad_request")
    lines, zeros = board(database(), room.id), bool(gates) and query.get("zeros") == "1"
    sheet = canvas.gradebook(lines, gates or canvas.attempted(lines), id_column, zeros=zeros)
    return sheet, f"canvas-{gates[0]}.csv" if len(gates) == 1 else "canvas.csv"


def _homework(room: ClassRow, query: QueryParams, kind: str) -> tuple[bytes, str]:
    assignment = next((a for a in assignments.of_class(database(), room.id) if a.id == query.get("assignment")), None)
    if assignment is None:
        raise Refused("bad_request")
    found, stem = marks(database(), assignment, members.roster(database(), room.id)), f"homework-{assignment.id[:6]}"
    if kind == "xlsx":
        return sheets.as_workbook(gradebooks.in_full(assignment, found)), f"{stem}.xlsx"
    column = query.get("id", "")
    system = next((system for system, columns in gradebooks.ID_COLUMNS.items() if column in columns), None)
    if system is None:
        raise Refused("bad_request")
    known = gradebooks.identify(found, rosters.stored(database(), room.id), column).known
    rows = gradebooks.to_export(known, zeros=query.get("zeros") == "1")
    return gradebooks.gradebook(assignment, rows, column), f"{stem}-{system}.csv"
