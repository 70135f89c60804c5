"""Reads a list of students, as Canvas or Moodle exports it or a spreadsheet saves it."""

import re
import unicodedata
from typing import NamedTuple

from labcore.classroom.homework.spreadsheets import Table, tables_in
from labcore.classroom.inputs import Refused, one_line
from labcore.classroom.members import LARGEST_CLASS

LARGEST_FILE = 2_000_000  # bytes
_CELL = 200  # characters
# What a column holds, by its heading without accents or signs. The ids have the names that the gradebooks give them.
_HEADINGS = {
    "name": r"(student|full|display) ?name|student|estudiante|alumn[oa]( a)?|nombre completo|nombres? y apellidos?"
    r"|apellidos? y nombres?|apellidos? nombres?|nombre del? (alumn|estudiant)\w+",
    "first": r"(first|given) ?name|name|nombres?( s)?",
    "last": r"(last|family) ?name|surname|apellidos?( s)?|(primer|segundo) apellido|apellido (\d|[pm]aterno)",
    "ID": r"id",
    "SIS User ID": r"sis user id|sis id|id de usuario (del? )?sis",
    "SIS Login ID": r"sis login id|login id|id de inicio de sesion (del? )?sis",
    "ID number": r"id number|numero de id|(student|learner) ?(id|number|no)|id del? (alumn|estudiant)\w+"
    r"|matricula|dni|nia|niu|rut|legajo|codigo|cedula|carnet|expediente",
    "Email address": r"e ?mail( address)?|(direccion de )?correo( electronico)?",
    "Username": r"user ?name|(nombre de )?usuario",
}
_NAMES = ("name", "first", "last")
_NOBODY = re.compile(r"points possible|puntos posibles|student, test|test student|estudiante de prueba", re.IGNORECASE)


class Student(NamedTuple):
    name: str
    ids: dict[str, str]  # by the gradebook's name for each


def read_students(data: bytes) -> list[Student]:
    if len(data) > LARGEST_FILE:
        raise Refused("roster_large", megabytes=LARGEST_FILE // 10**6, limit=LARGEST_CLASS)
    try:
        tables = tables_in(data)
    except Exception as error:  # a damaged workbook can raise nearly anything
        raise Refused("roster_unreadable") from error
    students = max(map(_students, tables), key=len, default=[])
    if not students:
        raise Refused("roster_columns")
    if len(students) > LARGEST_CLASS:
        raise Refused("roster_large", megabytes=LARGEST_FILE // 10**6, limit=LARGEST_CLASS)
    return students


def _kind(heading: str) -> str | None:
    plain = unicodedata.normalize("NFKD", heading).encode("ascii", "ignore").decode().lower()
    words = " ".join(re.findall("[a-z0-9]+", plain))
    return next((kind for kind, pattern in _HEADINGS.items() if re.fullmatch(pattern, words)), None)


def _students(rows: Table) -> list[Student]:
    for at, row in enumerate(rows[:50]):
        kinds = list(map(_kind, row))
        if {*kinds} & {*_NAMES} and {*kinds} - {*_NAMES, None}:
            if not any(kind and kind.startswith("SIS") for kind in kinds):  # only Canvas's "ID" is Canvas's own
                kinds = ["ID number" if kind == "ID" and "ID number" not in kinds else kind for kind in kinds]
            found = (_student(kinds, cells) for cells in rows[at + 1 :] if cells != row)
            return list({str(each): each for each in found if each}.values())
    return []


def _student(kinds: list[str | None], row: list[str]) -> Student | None:
    # A spreadsheet keeps leading zeros as ="007" or '007.
    plain = (re.sub(r"""^="(.*)"$|^'(?=\d)""", r"\1", cell.strip())[:_CELL] for cell in row)
    cells = [
        (kind, one_line(cell, "name", _CELL, required=False)) for kind, cell in zip(kinds, plain, strict=False) if kind
    ]
    whole, first, last = (" ".join(cell for kind, cell in cells if kind == part and cell) for part in _NAMES)
    name, ids = whole or f"{first} {last}".strip(), {kind: cell for kind, cell in cells if kind not in _NAMES and cell}
    return Student(name, ids) if name and ids and not _NOBODY.fullmatch(name) else None
