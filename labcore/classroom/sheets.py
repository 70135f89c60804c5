"""A class as rows, for CSV or a workbook: by learner, and by attempt."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from sqlalchemy import select

from labcore.classroom.answers import in_words
from labcore.classroom.board import Line, board, of_class
from labcore.classroom.members import roster
from labcore.exports.curves_csv import safe_cell
from labcore.gates import catalog
from labcore.gates.screening import doubts_of
from labcore.store.class_tables import ClassRow, PollRow, VoteRow
from labcore.store.database import Database
from labcore.store.tables import AttemptRow

Row = Sequence[str | float]


def by_learner(database: Database, room: ClassRow) -> list[Row]:
    votes = select(VoteRow.member_id, VoteRow.option, PollRow.outcome).join(PollRow).where(PollRow.class_id == room.id)
    with database.read() as session:
        cast = session.execute(votes).all()
    answered = Counter(vote.member_id for vote in cast)
    right = Counter(vote.member_id for vote in cast if vote.option == vote.outcome)

    def row(line: Line) -> Row:
        member, standings = line.member, (line.gates[gate] for gate in catalog())
        gates = [figure for standing in standings for figure in (int(standing.passed), standing.tries)]
        polls = answered[member.id], right[member.id]
        return [member.name, member.student_id, _moment(member.at), line.passes, *polls, *gates]

    header = ["name", "student_id", "joined", "gates_passed", "polls_answered", "polls_right"]
    header += [f"{gate}_{figure}" for gate in catalog() for figure in ("passed", "tries")]
    return [header, *map(row, board(database, room.id))]


def by_attempt(database: Database, room: ClassRow, language: str) -> Iterator[Row]:
    members = {member.id: member for member in roster(database, room.id)}
    yield "name student_id time gate variant passed graded_here failed_checks answer review".split()
    with database.read() as session:
        attempts = session.scalars(of_class(room.id, AttemptRow).order_by(AttemptRow.at, AttemptRow.id)).all()
    for made in attempts:
        if member := members.get(made.learner):
            what = _moment(made.at), made.gate, made.seed
            result = int(made.passed), int(not made.imported), " ".join(made.failed_checks)
            doubted = ", ".join(doubt.what for doubt in doubts_of(made.gate, made.answer)) if made.passed else ""
            answer = in_words(made.gate, made.seed, made.answer, language)
            yield [member.name, member.student_id, *what, *result, answer, doubted]


def _moment(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def as_csv(rows: Iterable[Row], encoding: str = "utf-8-sig") -> bytes:
    """The byte order mark is for Excel, which misreads accents without it."""
    file = io.StringIO()
    csv.writer(file).writerows([text_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode(encoding, errors="replace")


def as_workbook(rows: Iterable[Row]) -> bytes:
    """Here an id is text, so it keeps the leading zeros that a spreadsheet drops from a CSV."""
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    sheet, file = Workbook().worksheets[0], io.BytesIO()
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            if isinstance(value, str):
                cell = sheet.cell(
                    number, column, ILLEGAL_CHARACTERS_RE.sub("", value.encode(errors="replace").decode())
                )
                cell.data_type, cell.number_format = "s", "@"  # never a formula
            else:
                sheet.cell(number, column, value)
    sheet.parent.save(file)
    return file.getvalue()


def text_cell(written: str) -> str:
    """Excel in Spain splits at semicolons, inside quotes too, so what follows one can also start a formula."""
    return ";".join(map(safe_cell, written.replace("\x00", "").split(";")))
