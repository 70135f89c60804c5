"""What an import does to a Canvas gradebook, as far as marks go."""

import csv
import io
import re
from dataclasses import dataclass, field


@dataclass
class Student:
    number: int
    name: str
    sis: str
    login: str
    marks: dict[str, float] = field(default_factory=dict)  # by the assignment's title


def as_read(cell):
    """A cell of digits, commas and points is taken for a number, whose last separator is the decimal one."""
    if not re.fullmatch(r"-?[0-9.,]+%?", cell):
        return cell
    *whole, last = re.split("[.,]", cell.rstrip(".,"))
    return f"{''.join(whole)}.{last}" if whole else last


def find(students, name, number, sis, login):
    """By each id in turn, letter case included, and failing those by name. Its own id is read as far as its digits."""
    digits = re.match("[0-9]*", number)[0]
    ways = ("number", int(digits or 0)), ("sis", sis), ("login", login), ("name", name)
    return next((s for attribute, value in ways for s in students if value and getattr(s, attribute) == value), None)


def import_file(students, file):
    """A blank erases, and the last row for a student wins. Returns the rows that matched no one."""
    header, *rows = ([as_read(cell) for cell in row] for row in csv.reader(io.StringIO(file.decode("utf-8-sig"))))
    assert header[:5] == ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"]
    unmatched = []
    for row in rows:
        if "Points Possible" in row[0]:
            assert set(row[5:]) == {"1"} and not any(row[1:5])
        elif student := find(students, *row[:4]):
            for title, cell in zip(header[5:], row[5:], strict=True):
                student.marks.pop(title, None)
                student.marks |= {title: float(cell)} if cell else {}
        else:
            unmatched.append(row)
    return unmatched
