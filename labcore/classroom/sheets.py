"""A class as CSV: by learner, by attempt, and as a gradebook for Canvas."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from sqlalchemy import select

from labcore.classroom.board import Line, answer_text, board, of_class
from labcore.classroom.members import roster
from labcore.content import text
from labcore.exports.curves_csv import safe_cell
from labcore.gates import catalog
from labcore.store.class_tables import ClassRow, PollRow, VoteRow
from labcore.store.database import Database
from labcore.store.tables import AttemptRow

CANVAS_IDS = ("ID", "SIS User ID", "SIS Login ID")
Row = Sequence[str | int]


def by_learner(database: Database, room: ClassRow) -> bytes:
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
    return _csv([header, *map(row, board(database, room.id))])


def by_attempt(database: Database, room: ClassRow) -> bytes:
    members = {member.id: member for member in roster(database, room.id)}

    def rows() -> Iterator[Row]:
        yield ["name", "student_id", "time", "gate", "variant", "passed", "graded_here", "failed_checks", "answer"]
        with database.read() as session:
            for made in session.scalars(of_class(room.id, AttemptRow).order_by(AttemptRow.at, AttemptRow.id)):
                if member := members.get(made.learner):
                    result = int(made.passed), int(not made.imported), " ".join(made.failed_checks)
                    what = _moment(made.at), made.gate, made.seed
                    yield [member.name, member.student_id, *what, *result, answer_text(made.answer)]

    return _csv(rows())


def for_canvas(database: Database, room: ClassRow, language: str, id_column: str = "SIS Login ID") -> bytes:
    """`id_column` is the one of Canvas's three ids that learners typed. An untried gate is left blank."""

    def row(line: Line) -> Row:
        ids = [line.member.student_id if column == id_column else "" for column in CANVAS_IDS]
        scores = [int(line.gates[gate].passed) if line.gates[gate].tries else "" for gate in catalog()]
        return [line.member.name, *ids, room.title, *scores]

    header = ["Student", *CANVAS_IDS, "Section", *(text(f"gate.{gate}.title", language) for gate in catalog())]
    possible: Row = ["Points Possible", "", "", "", "", *[1] * len(catalog())]
    return _csv([header, possible, *map(row, board(database, room.id))], "utf-8")


def _moment(at: float) -> str:
    return datetime.fromtimestamp(at, UTC).isoformat(timespec="seconds")


def _csv(rows: Iterable[Row], encoding: str = "utf-8-sig") -> bytes:
    """The byte order mark is for Excel, which misreads accents without it."""
    file = io.StringIO()
    csv.writer(file).writerows([_cell(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return file.getvalue().encode(encoding, errors="replace")


def _cell(written: str) -> str:
    """Excel in Spain splits at semicolons, inside quotes too, so what follows one can also start a formula."""
    return ";".join(map(safe_cell, written.replace("\x00", "").split(";")))
