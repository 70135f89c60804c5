import csv
import io
import random

from labcore.classroom import canvas, sheets
from labcore.classroom.board import Stumble, board, stumbles
from labcore.store.progress import Progress
from labcore.store.progress_file import export_progress, import_progress, read_progress


def attempt(database, learner, *failed, code="pass"):
    progress = Progress(database, learner)
    progress.add_attempt("fix-conflict", 0, {"code": code}, not failed, list(failed), f"n{len(progress.attempts())}")


def read(sheet, **dialect):
    return list(csv.reader(io.StringIO(sheet.decode("utf-8-sig"), newline=""), **dialect))


def test_the_board_counts_learners_and_only_what_was_graded_here(database, room, enrol):
    ana, eva, leo = enrol("Ana"), enrol("Eva"), enrol("Leo")
    for _ in range(3):
        attempt(database, ana.id, "runs", "survive")
    attempt(database, ana.id, code="fixed")
    attempt(database, eva.id, "survive")
    attempt(database, "an outsider", "parallel")
    file = read_progress(export_progress(Progress(database, ana.id)).encode(), "ana.json", "en")
    import_progress(Progress(database, leo.id), file)
    lines = board(database, room.id)
    assert [(line.passes, line.gates["fix-conflict"].tries) for line in lines] == [(1, 4), (0, 1), (0, 0)]
    assert lines[0].last.answer == {"code": "fixed"} and lines[2].gates["fix-conflict"].passed_elsewhere
    assert stumbles(lines) == [Stumble("fix-conflict", "survive", 2, 1), Stumble("fix-conflict", "runs", 1, 0)]


def test_the_three_sheets_agree(database, room, enrol):
    ana, eva = enrol("Núñez, Ana", "an12"), enrol("Eva", "ev34")
    attempt(database, ana.id, "runs", code='a = 1\nprint("ñ")')
    attempt(database, ana.id)
    attempt(database, eva.id, "runs")
    assert read(canvas.gradebook(board(database, room.id), ["fix-conflict"], zeros=True)) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Fix a write conflict"],
        ["Points Possible", "", "", "", "", "1"],
        ["Eva [ev34]", "", "", "ev34", "", "0"],
        ["Núñez, Ana [an12]", "", "", "an12", "", "1"],
    ]
    header, *rows = read(sheets.as_csv(sheets.by_learner(database, room)))
    assert [row[header.index("fix-conflict_tries")] for row in rows] == ["1", "2"]
    assert [row[8] for row in read(sheets.as_csv(sheets.by_attempt(database, room, "en")))] == [
        "answer",
        'a = 1\nprint("ñ")',
        *["pass"] * 2,
    ]


def test_no_name_or_answer_becomes_a_formula(database, room, enrol):
    rng, pieces = random.Random(8), ["=1+1", "+", "-", "@", ";", ",", '"', " ", "\t", "\n", "\r", "ñ", "＝"]
    for number in range(25):
        typed = "".join(rng.choices(pieces, k=4))
        attempt(database, enrol(f"{typed}{number:02}", f"{typed}{number:02}").id, code=typed)
        attempt(database, enrol(f"{typed}x{number:02}", f"id{number}").id)
    marks = canvas.gradebook(board(database, room.id), ["fix-conflict"])
    for sheet in (
        sheets.as_csv(sheets.by_learner(database, room)),
        sheets.as_csv(sheets.by_attempt(database, room, "en")),
        marks,
    ):
        assert len(read(sheet)) >= 26 and len({len(row) for row in read(sheet)}) == 1
        cells = [part for row in read(sheet) for cell in row for part in cell.split(";")]
        assert [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@＝"))] == []
