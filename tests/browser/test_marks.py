"""A mark, from a shared browser to the file for Canvas, and through a failure of the database."""

import pytest
from playwright.sync_api import expect

from labcore.classroom import classes, members
from labcore.classroom.board import board
from labcore.classroom.guesses import Caller
from labcore.gates.grading import exercise
from labcore.store.database import Database
from labcore.store.progress import Progress
from tests import outages
from tests.browser.classroom_steps import class_server, go, join, open_class, press
from tests.browser.harness import painted

GATE = "/gates?gate=third-worker"
[BRIEF] = exercise("third-worker", 0, "en").solution()["briefs"].values()


@pytest.fixture
def lab(tmp_path, postgres_url):
    with class_server(tmp_path, LAB_DATABASE_URL=postgres_url) as server:
        server.database = Database(postgres_url)
        yield server
        assert "Traceback" not in server.log.read_text()


def editor(page):
    return page.locator(".st-key-gate-form textarea")


def grade(page, brief):
    editor(page).fill(brief)
    page.locator(".st-key-gate-grade button").click()


def test_a_pass_on_a_shared_computer_reaches_canvas_under_its_learners_id(visit, lab):
    teacher = visit("/classroom", server=lab)
    code = open_class(teacher)
    [room] = classes.all_classes(lab.database)
    ana = members.join(lab.database, Caller("laptop"), code, "Ana")
    first = visit(GATE, server=lab)
    grade(first, BRIEF)
    expect(first.locator(".st-key-heading")).to_contain_text("Passed")

    second = first.context.new_page()
    second.goto(f"{lab.url}/classroom?code={code}")
    expect(second.get_by_text("Gates passed: 1")).to_be_visible()
    second.get_by_label("Personal code").fill(ana.code)
    second.get_by_role("button", name="Resume").dblclick()
    second.get_by_role("button", name="Leave on this device").click()
    second.locator(".st-key-class_leave button").filter(visible=True).click()
    second.get_by_label("Class code").fill(code)
    join(second, "Ben", "be34")

    # Ana's first tab is still open, with her answer in it.
    first.bring_to_front()
    first.locator(".st-key-gate-grade button").click()
    expect(first.get_by_text("their answers were taken off it")).to_be_visible()
    expect(editor(first)).not_to_have_value(BRIEF)
    lines = board(lab.database, room.id)
    assert [line.passes for line in lines] == [1, 0] and not Progress(lab.database, lines[1].member.id).work()

    second.get_by_label("Student ID").fill("be35")
    press(second, "Save the ID")
    expect(second.get_by_text("✓ Saved")).to_be_visible()
    teacher.get_by_role("tab", name="Export").click()
    expect(teacher.locator(".lab-table", has_text="No ID")).to_contain_text("Ana")
    expect(teacher.get_by_text("CSV for Canvas")).to_have_count(0)
    teacher.locator(".st-key-class_mend").get_by_role("combobox").click()
    teacher.get_by_role("option", name="Ana").click()
    for typed, told in (("BE35", "already has that student ID"), ("an12", "Brief the third worker (passes: 1)")):
        teacher.get_by_role("textbox", name="Student ID").fill(typed)
        press(teacher, "Save the ID")
        expect(teacher.get_by_text(told)).to_be_visible()
    with teacher.expect_download() as download:
        teacher.get_by_text("CSV for Canvas").click()
    file = download.value.path().read_text("utf-8")
    assert file.splitlines()[2:] == ["Ana [an12],,,an12,,1"]
    assert teacher.request.get(f"{lab.url}/lab/class/canvas.csv?lang=es").text().splitlines() == file.splitlines()

    teacher.get_by_text("Give them 0").click()
    teacher.locator(".st-key-class_gates").get_by_text("Brief the third worker").click()
    expect(teacher.get_by_text("Zeros in this file: 1")).to_be_visible()
    link = teacher.locator(".class-download", has_text="Canvas").evaluate("link => link.href")
    assert teacher.request.get(link).text().splitlines()[2:] == ["Ana [an12],,,an12,,1", "Ben [be35],,,be35,,0"]


def test_a_class_goes_on_through_a_stopped_database(visit, lab, postgres_url):
    teacher = visit("/classroom", server=lab)
    ana = visit(f"/classroom?code={open_class(teacher)}", server=lab)
    join(ana, "Ana")
    go(ana, GATE)
    expect(editor(ana)).to_be_visible()
    with outages.stopped(postgres_url):
        press(ana, "Hint")
        expect(ana.get_by_text("Hint 1.")).to_be_visible()
        grade(ana, BRIEF)
        checks = ana.locator(".st-key-gate-checks")
        expect(checks).to_contain_text("Passed.")
        expect(checks).to_contain_text("This grade is not saved yet")
        ana.reload()
        expect(editor(ana)).to_have_value(BRIEF)
        stranger = visit("/", server=lab, locale="es-ES")
        painted(stranger)
        for page, told in ((ana, "is not answering"), (teacher, "is not answering"), (stranger, "no responde")):
            expect(page.get_by_text(told).first).to_be_visible()
            assert postgres_url.rpartition("/")[2] not in page.content()
        for action in ("state", "attempts.csv"):
            answer = teacher.request.get(f"{lab.url}/lab/class/{action}")
            assert answer.status == 503 and "is not answering" in answer.text() and "127." not in answer.text()
    expect(teacher.locator('[data-gate="third-worker"]')).to_have_text("✓ 1")
    for page in (ana, teacher, stranger):
        expect(page.get_by_text("base de datos" if page is stranger else "database")).to_have_count(0)
    expect(editor(ana)).to_have_value(BRIEF)
    expect(ana.get_by_text("Hint 1.")).to_be_visible()

    editor(ana).press("Control+End")
    ana.evaluate(r"""document.execCommand("insertText", false, " 🐝 cut at \ud83d")""")
    ana.locator(".st-key-gate-grade button").click()
    expect(teacher.locator('[data-gate="third-worker"]')).to_have_text("✓ 2")
    expect(teacher.locator('[data-testid="stCode"]')).to_contain_text("🐝 cut at \ufffd")
