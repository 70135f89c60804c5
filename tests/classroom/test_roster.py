import io
import random
from pathlib import Path

import openpyxl
import pytest

from labcore.classroom.homework.roster_files import Student, read_students
from labcore.classroom.inputs import Refused

PEOPLE = [("Ana María", "Núñez", "00712"), ("Seán", "O'Neil, Jr.", "00803")]
CLEAN = [Student(f"{first} {last}", {"ID number": number}) for first, last, number in PEOPLE]


@pytest.mark.parametrize("seed", range(40))
def test_a_roster_as_a_spreadsheet_saves_it_reads_like_a_clean_one(seed):
    chance = random.Random(seed)
    mark, encoding = chance.choice(",;\t"), chance.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"])
    header = chance.choice([("First name", "Last name", "ID number"), ("NOMBRE ", "Apellido(s)", "Matrícula")])
    rows = [*chance.choice([[], [("Grupo 2, año 1", "", "")], [("Lista",), ()]]), header]
    for person in PEOPLE:
        rows += [person, *chance.choice([[], [()], [("", "", "")]])]
    lines = [mark.join(f'"{cell}"' if mark in cell else cell for cell in row) for row in rows]
    assert read_students(chance.choice(["\n", "\r\n", "\r"]).join(lines).encode(encoding)) == CLEAN


def test_a_workbook_keeps_the_zeros_that_it_shows():
    book, file = openpyxl.Workbook(), io.BytesIO()
    sheet = book.create_sheet()
    for row in [("Class list",), (), ("Name", "Surname", "ID"), *((a, b, int(c)) for a, b, c in PEOPLE)]:
        sheet.append(row)
    for cell in sheet["C"]:
        cell.number_format = "00000"
    book.save(file)
    assert read_students(file.getvalue()) == CLEAN


@pytest.mark.parametrize("name", ["roster.ods", "roster.xls"])
def test_other_workbooks_keep_theirs_too(name):
    """As LibreOffice saves them, with a first sheet of notes, a merged title, a comment and empty rows."""
    data = (Path(__file__).parent / "rosters" / name).read_bytes()
    assert read_students(data) == CLEAN
    with pytest.raises(Refused, match="roster_unreadable"):
        read_students(data[: len(data) // 2])


def test_canvass_export_has_rows_that_are_nobody():
    written = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (41)
,,,,,Manual Posting
    Points Possible,,,,,10.00
"Núñez, Ana",31,00712,an12,A,9
"Student, Test",99,,5fe1,A,
"""
    ids = {"ID": "31", "SIS User ID": "00712", "SIS Login ID": "an12"}
    assert read_students(written.encode()) == [Student("Núñez, Ana", ids)]


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "roster_columns"),
        (b"Ana\nBen\n", "roster_columns"),
        (b"PK\x03\x04 cut short", "roster_unreadable"),
        (b"\xd0\xcf\x11\xe0\0\0\0\1\0\0\0", "roster_unreadable"),
        (b"Name,ID\n" + b"".join(b"A,%d\n" % number for number in range(501)), "roster_large"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_what_is_no_roster_is_refused(data, reason):
    with pytest.raises(Refused, match=reason):
        read_students(data)
