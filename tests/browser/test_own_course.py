"""The manual's course: taught to two browsers, set as homework, and exported as a site."""

import json
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import openpyxl
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from labcore.store.progress_file import read_progress
from tests.browser.classroom_steps import PASSPHRASE, choose, go, join, press
from tests.browser.harness import ROOT, Server, painted, settled, unfold
from tests.own_course import manuals_course


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return manuals_course(tmp_path_factory.mktemp("own") / "course", "steps: [distillates]\ngates: [recall]\nsite: []")


@pytest.fixture(scope="module")
def lab(course):
    flags = "--classroom", "--host", "127.0.0.1", "--course", str(course)
    with Server(course.parent, *flags, env={"LAB_PASSPHRASE": PASSPHRASE}) as server:
        yield server
        assert "Traceback" not in server.log.read_text()


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def site(course):
    folder = course.parent / "www/under a/path"
    folder.mkdir(parents=True)
    (folder / "CNAME").write_text("mine")
    command = [sys.executable, "-m", "labcore", "site", str(folder), "--course", str(course)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and " of " in done.stderr and (folder / "CNAME").exists(), done.stderr
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=course.parent / "www")) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        host.url, host.folder = f"http://127.0.0.1:{host.server_port}/under%20a/path", folder
        yield host
        host.shutdown()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def open_own_class(page, title):
    page.get_by_label("Instructor passphrase", exact=True).fill(PASSPHRASE)
    press(page, "Sign in")
    classes, name = page.get_by_role("tab", name="Classes"), page.get_by_label("Class name")
    expect(classes.or_(name).first).to_be_visible()
    if classes.count():  # an earlier test has opened one
        classes.click()
    page.get_by_label("Class name").fill(title)
    press(page, "Open the class")
    expect(page.locator(".class-invitation")).to_contain_text(title)
    return page.locator(".class-code").inner_text()


def test_a_live_class_with_polls_from_the_projector(visit, lab):
    teacher = visit("/classroom", server=lab, viewport={"width": 1280, "height": 720})
    ana = visit(f"/classroom?code={open_own_class(teacher, 'Live group')}", server=lab)
    join(ana, "Ana")
    go(teacher, "/relay?present=true&present.hide=true")
    painted(teacher, "relay")
    press(teacher, "Follow me")
    teacher.get_by_role("radio", name="append").click()
    painted(ana, "append")

    press(teacher, "New poll")
    teacher.get_by_label("Your question about this run").fill("How many <b>notes</b>?")
    teacher.get_by_label("Its answers").fill("One\nTwo")
    press(teacher, "Ask it")
    ana.locator(".class-option", has_text="Two").click()
    card = teacher.locator(".class-poll")
    expect(card).to_contain_text("1 of 1 answered")
    panels = teacher.locator(".wb-panels").bounding_box()
    assert panels["x"] + panels["width"] <= card.bounding_box()["x"]

    press(teacher, "New poll")
    teacher.evaluate("document.cookie = 'lab_corpus=1; Path=/'")  # as after an upload
    with teacher.expect_request("**/class/ask?*") as asked:
        press(teacher, "Ask this prediction")
    assert asked.value.post_data_json["on_path"]
    expect(card).not_to_contain_text("<b>notes</b>")
    press(teacher, "Cancel")
    expect(ana.locator(".class-poll")).to_have_count(0)
    press(teacher, "Leave")
    expect(teacher.get_by_test_id("stHeader")).to_be_visible()
    assert "present.hide" in teacher.url
    expect(ana.locator(".wb-sentence > span").first).to_be_hidden()

    press(teacher, "New poll")
    teacher.locator(".class-ask p", has_text="How many <b>").get_by_role("button", name="Settle it").click()
    card.locator(".class-option", has_text="Two").click()
    expect(ana.locator(".class-poll")).to_contain_text("You predicted it.")
    expect(ana.locator(".wb-sentence > span").first).to_be_visible()
    press(teacher, "End the poll")

    embedded = teacher.context.new_page()
    embedded.goto(f"{lab.url}/reducers?embed=true")
    painted(embedded)
    assert embedded.locator(".class-bar").count() == 0 and "/relay" in ana.url
    embedded.close()


def test_a_half_written_poll_outlives_a_reload_and_is_asked_as_it_stands(visit, lab):
    teacher = visit("/classroom", server=lab)
    open_own_class(teacher, "Poll group")

    def open_form():
        settled(teacher)
        teacher.get_by_role("tab", name="Polls").click()
        settled(teacher)
        unfold(teacher.get_by_test_id("stExpander").filter(has_text="Or write your own"))

    open_form()
    teacher.get_by_label("Question", exact=True).fill("Which <i>reducer</i>?")
    teacher.get_by_label("Answers, one a line").fill("add")
    teacher.reload()
    open_form()
    expect(teacher.get_by_label("Answers, one a line")).to_have_value("add")
    teacher.get_by_label("Answers, one a line").fill("add\nnone at all")
    press(teacher, "Ask my question")
    expect(teacher.locator(".class-poll")).to_contain_text("Which <i>reducer</i>?")
    expect(teacher.locator(".class-option")).to_contain_text(["add", "none at all"])


def test_homework_from_the_roster_to_the_gradebook(visit, lab):
    teacher = visit("/classroom", server=lab, timezone_id="Europe/Madrid")
    code = open_own_class(teacher, "Homework group")
    ben = visit(f"/classroom?code={code}", server=lab, timezone_id="America/Lima")
    join(ben, "Ben", "typo")
    teacher.get_by_role("tab", name="Homework").click()
    teacher.get_by_label("Title", exact=True).fill("Week 1")
    teacher.get_by_label("Cap a list").fill("6,0")
    teacher.get_by_role("tab", name="Roster").click()  # what is half typed outlasts a tab, a language and a reload
    expect(teacher.locator("input[type=file]")).to_be_attached()
    teacher.get_by_role("tab", name="Homework").click()
    for language, label in (("ES", "Título"), ("EN", "Title")):
        teacher.locator(".lab-language").get_by_text(language).click()
        expect(teacher.get_by_role("textbox", name=label, exact=True)).to_have_value("Week 1")
        settled(teacher)
    teacher.get_by_label("Title", exact=True).fill("Week 1 ")
    teacher.reload()
    teacher.get_by_role("tab", name="Homework").click()
    expect(teacher.get_by_label("Title", exact=True)).to_have_value("Week 1 ")
    settled(teacher)
    teacher.get_by_role("button", name="Set the assignment").dblclick()
    expect(teacher.locator(".st-key-homework-marks")).to_contain_text("0 of 6")
    settled(teacher)
    unfold(teacher.locator('[class*="st-key-homework-new-"]'))
    expect(teacher.get_by_role("textbox", name="Title", exact=True)).to_have_value("")  # the next one starts afresh
    change = teacher.get_by_test_id("stExpander").filter(has_text="Change this assignment")
    unfold(change)
    change.get_by_label("Title", exact=True).fill("Week one")
    expect(change).to_contain_text("This is a draft.")
    press(teacher, "Save the changes")
    expect(teacher.locator('[class*="st-key-class_assignment_"] input').last).to_have_value("Week one")

    go(ben, "/gates")
    due = ben.locator(".homework-due")
    expect(due).to_contain_text("23:59 (Europe/Madrid) · for you")
    due.get_by_role("link", name="Cap a list").click()
    expect(ben.get_by_text("Your own variant, for")).to_be_visible()
    expect(ben.get_by_text("come back after the deadline")).to_be_visible()
    cap = ben.get_by_text("keep its last").inner_text().split()[-2]
    editor = ben.locator(".st-key-gate-form textarea")
    editor.fill(editor.input_value().replace("return current + new", f"return (current + new)[-{cap}:]"))
    ben.locator(".st-key-gate-grade button").click()
    expect(ben.locator(".st-key-heading")).to_contain_text("Passed")
    assert cap != "50"

    teacher.get_by_role("tab", name="Roster").click()
    roster = "Lista;;\r\n\r\nNombre;Apellidos;Número de ID\r\nAna;Núñez;007\r\nBen;Ibáñez;008\r\n".encode("cp1252")
    teacher.locator("input[type=file]").set_input_files({"name": "l.csv", "mimeType": "text/csv", "buffer": roster})
    expect(teacher.get_by_text("On the roster: 2. Joined: 1. Matched by their ID: 0.")).to_be_visible()
    choose(teacher, "class_listed", "Ben")
    press(teacher, "Give them this student's ID")
    expect(teacher.get_by_text("Matched by their ID: 1.")).to_be_visible()

    teacher.get_by_role("tab", name="Homework").click()
    expect(teacher.locator(".st-key-homework-marks")).to_contain_text("6 of 6")
    choose(teacher, "class_marked", "Ben")
    teacher.get_by_label("Mark", exact=True).fill("5,5")
    teacher.get_by_label("Why (the learner reads this)").fill("No comments")
    press(teacher, "Set this mark")
    expect(teacher.locator(".st-key-homework-marks")).to_contain_text("5.5 of 6")
    file = downloaded(teacher, teacher.get_by_text("Marks for Moodle"))
    assert file.read_text().splitlines() == ["ID number,Week one", "008,5.5"]
    with downloaded(teacher, teacher.get_by_text("Spreadsheet (.xlsx)").filter(visible=True)).open("rb") as book:
        assert [cell.value for cell in openpyxl.load_workbook(book).active[2]][:5] == [
            "Ben",
            "008",
            5.5,
            6,
            "No comments",
        ]

    teacher.get_by_role("tab", name="Settings").click()
    teacher.get_by_text("I understand that everything is deleted").click()
    press(teacher, "Delete the class")
    expect(ben.locator(".class-problem")).to_contain_text("Your class has been deleted")


def test_the_site_has_the_labs_own_figures(visit, lab, site):
    link = "?notes=append&extra_runner=true&lang=es"
    live, page = visit(f"/relay{link}", server=lab), visit("/relay/?workers=9&lang=es", server=site)
    painted(page)
    expect(page.get_by_text("Esto no se grabó")).to_contain_text("workers=9")
    page.get_by_role("radio", name="append").click()
    page.get_by_role("switch", name="extra_runner").click()
    for part in (".wb-sentence", ".wb-diff", ".wb-code"):
        shown = [painted(each, "extra_runner").locator(part).text_content() for each in (live, page)]
        assert shown[0] == shown[1]
    expect(page.locator(".wb-diagram [data-node=third]")).to_be_visible()
    page.go_back()
    expect(page.locator(".wb-diagram [data-node=third]")).to_have_count(0)

    (site.folder.parents[1] / "host.html").write_text(
        f'<iframe width=1200 height=700 src="{site.url}/relay/?embed=true">'
    )
    page.goto(f"http://localhost:{site.server_port}/host.html")
    expect(page.frame_locator("iframe").locator(".wb[data-painted]")).to_be_visible()


def test_the_sites_path_keeps_and_exports_progress(visit, site):
    page = visit("/", server=site, viewport={"width": 390, "height": 800}, color_scheme="dark")
    expect(page.get_by_text("Gates, homework and live classes.")).to_be_visible()
    page.get_by_role("link", name="Start the guided path").click()
    expect(page.locator(".path-exhibit[data-drawn]")).to_be_visible()
    assert [v["id"] for v in Axe().run(page).response["violations"] if v["impact"] in ("serious", "critical")] == []
    press(page, "Just show me")
    painted(page, "supervisor")
    expect(page.locator(".lab-tiles")).to_contain_text("Coverage")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    press(page, "Next")
    page.get_by_label("Three").check()
    press(page, "Commit and run")
    page.reload()
    expect(page.locator(".path-verdict")).to_contain_text("You said “Three”. The run says: One")
    page.get_by_role("radio", name="append").click()
    painted(page, "append")
    press(page, "Show me")
    expect(page.get_by_role("radio", name="replace")).to_be_checked()
    press(page, "Next")
    page.get_by_label("What is still unclear").fill("El año")
    file = downloaded(page, page.get_by_role("button", name="Export progress")).read_bytes()
    assert [(note.kind, note.key, note.value) for note in read_progress(file, "p.json", "en").notes] == [
        ("shown", "distillates", {}),
        ("prediction", "relay", {"option": "three", "right": False}),
        ("reflection", "unclear", {"text": "El año"}),
    ]


def test_a_site_replaces_nothing_but_an_earlier_site(tmp_path, site):
    (tmp_path / "index.html").write_text("mine")
    done = subprocess.run([sys.executable, "-m", "labcore", "site", str(tmp_path)], cwd=ROOT, capture_output=True)
    assert done.returncode == 2 and (tmp_path / "index.html").read_text() == "mine"
    assert json.loads((site.folder / "lab/files.json").read_text()) == ["index.html", "lab", "path", "relay"]


def test_handouts_are_light_pictures_and_a_sheet_with_no_controls(visit, lab, tmp_path):
    page = visit("/supervisor", server=lab, color_scheme="dark")
    painted(page)
    page.get_by_text("Handouts").click()
    for name in ("the graph", "this diff", "the curves"):
        picture = Image.open(downloaded(page, page.get_by_role("button", name=f"Picture of {name}"))).convert("RGB")
        assert picture.getpixel((2, 2)) == (255, 255, 255) and len(picture.getcolors(10**6)) > 100
        assert min(picture.size) > 300
    page.evaluate("window.print = () => {}")
    press(page, "Print them")
    page.pdf(path=tmp_path / "sheet.pdf")
    printed = " ".join(sheet.extract_text() for sheet in PdfReader(tmp_path / "sheet.pdf").pages)
    assert "create_supervisor" in printed and "app.invoke" in printed and "Run live" not in printed
