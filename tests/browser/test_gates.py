import re
import sys

import pytest
from playwright.sync_api import expect

from labcore.briefs.faults import doubts
from labcore.gates.grading import exercise
from labcore.gates.parts.code import offered
from tests.browser.harness import Server, painted
from tests.gates.test_lessons_forms import UNDERSCORES

# A shared server with no bubblewrap, though it listens on the loopback address alone.
UNCONTAINED = """
import sys
from labcore.cli import main
from labcore.sandbox import jail
from labcore.ui.server import access
jail._working_jail, access.is_shared = lambda: None, lambda: True
sys.exit(main())
"""


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    """Its own, since these tests leave progress behind."""
    with Server(tmp_path_factory.mktemp("gates")) as running:
        yield running


def settled(page):
    page.wait_for_timeout(300)
    expect(page.locator('[data-testid="stApp"]')).to_have_attribute("data-test-script-state", "notRunning")


def tab_to(page, target, key="Tab"):
    """Reaches the element with the keyboard alone."""
    expect(target).to_be_attached()
    for _ in range(120):
        if target.evaluate("element => element.contains(document.activeElement)"):
            return
        if page.evaluate("document.activeElement.tagName") == "TEXTAREA":
            page.keyboard.press("Escape")
        page.keyboard.press(key)
    pytest.fail(f"The keyboard never reached {target}")


def press(page, name, key="Tab"):
    tab_to(page, page.get_by_role("button", name=name).first, key)
    page.keyboard.press("Enter")
    settled(page)


def pick(page, group, index):
    tab_to(page, group)
    page.keyboard.press("Space")
    for _ in range(index):
        page.keyboard.press("ArrowDown")
    expect(group.get_by_role("radio").nth(index)).to_be_checked()


def test_a_code_gate_by_keyboard(visit):
    page = visit("/gates")
    tab_to(page, page.get_by_role("link", name="Fix a write conflict"))
    page.keyboard.press("Enter")
    editor, checks = page.locator(".st-key-gate-form textarea"), page.locator(".st-key-gate-checks")
    page.wait_for_selector(".code-layer")
    press(page, "Grade my answer")
    expect(checks).to_contain_text("InvalidUpdateError")
    expect(painted(page, "gate-fix-conflict")).to_have_attribute("data-frame", "1")
    expect(page.locator(".st-key-gate-evidence").get_by_text("Give the key a reducer").first).to_be_hidden()
    press(page, "Open the run at this moment", "Shift+Tab")
    expect(page.locator(".wb input[type=range]")).to_be_focused()

    press(page, "Hint", "Shift+Tab")
    expect(page.get_by_text("Hint 1.")).to_be_visible()
    expect(page.get_by_text("Hint 2.")).to_have_count(0)
    expect(page.get_by_role("button", name="Hint")).to_be_focused()
    tab_to(page, editor)
    page.keyboard.press("Control+a")
    solution = exercise("fix-conflict", 0, "en").solution()["code"] + "# <b>mine</b>"
    page.keyboard.insert_text(solution)
    page.keyboard.press("Control+Enter")
    expect(checks).to_contain_text("Passed.")
    expect(page.get_by_text("One solution")).to_be_visible()
    page.reload()
    expect(editor).to_have_value(solution)
    press(page, "Try a new variant")
    expect(editor).not_to_have_value(solution)
    expect(page.get_by_text("Hint 1.")).to_have_count(0)
    page.get_by_role("link", name="All gates").click()
    expect(page.locator(".st-key-card-fix-conflict")).to_contain_text("Passed")


def test_a_quiz_by_keyboard_gives_one_try_a_variant(visit):
    page, task = visit("/gates?gate=recall"), exercise("recall", 0, "en")
    press(page, "Grade my answer")
    expect(page.get_by_text("Nothing was graded.")).to_be_visible()
    groups = page.locator(".st-key-gate-form [role=radiogroup]")
    tab_to(page, page.get_by_role("link", name="All gates"), "Shift+Tab")
    for at, part in enumerate(task.parts):
        option = part.right[0] if at else "nothing"
        pick(page, groups.nth(at), list(part.labels(task)).index(option))
    press(page, "Grade my answer")
    page.reload()
    expect(page.locator(".gate-outcome")).to_contain_text("4 of 5")
    expect(page.get_by_role("button", name="Grade my answer")).to_be_disabled()
    press(page, "Try a new variant")
    expect(page.get_by_role("button", name="Grade my answer")).to_be_enabled()
    expect(page.get_by_text("which of a worker's messages reach").filter(has_text='"last_message"')).to_have_count(0)


def test_mastery_by_keyboard(visit):
    page, task = visit("/gates?gate=mastery"), exercise("mastery", 0, "en")
    solution, (missing, *predictions) = task.solution(), task.parts[:5]
    painted(page)
    expect(page.locator(".wb-sentence > span").first).to_be_hidden()
    expect(page.get_by_role("button", name="Hint")).to_have_count(0)
    for option, label in missing.labels(task).items():
        if option in missing.right:
            tab_to(page, page.get_by_role("checkbox", name=label))
            page.keyboard.press("Space")
    groups = page.locator(".gate-question [role=radiogroup]").filter(visible=True)
    expect(groups).to_have_count(5)
    for at, part in enumerate(predictions):
        pick(page, groups.nth(at), min(map(list(part.labels(task)).index, part.right)))
    tab_to(page, page.locator(".st-key-gate-form textarea"))
    page.keyboard.insert_text(solution["briefs"]["b"])
    pick(page, groups.last, 0)
    tab_to(page, page.locator(".gate-question select"))
    for _ in range(solution[task.parts[-1].id]["message"]):
        page.keyboard.press("ArrowDown")
    press(page, "Grade my answer")
    expect(page.locator(".gate-outcome")).to_have_text("Passed.")


def test_a_brief_gate_warns_of_an_unclear_clause_and_says_what_the_worker_did(visit):
    archive = exercise("third-worker", 0, "en").archive
    odd = ["Mind the paperwork", "Keep an eye on the length", "The report, maybe", "Rumours, well", "Calls matter"]
    sound = "How much did Arrieta lend? Use buscar and leer. Two bullets with ids. Don't write the report."
    unclear = next(brief for words in odd if doubts(brief := f"{sound} {words}.", archive, "en"))
    page = visit("/gates?gate=third-worker")
    box = page.locator(".st-key-gate-form textarea")
    box.fill(unclear)
    expect(page.locator(".gate-doubts")).to_contain_text("The reader is unsure what")
    box.fill(sound)
    expect(page.locator(".gate-doubts")).to_be_empty()
    expect(box).to_be_focused()
    press(page, "Grade my answer")
    expect(page.locator(".gate-outcome")).to_have_text("Passed.")
    expect(page.locator(".gate-check", has_text="covered")).to_contain_text("That is the cost of a narrow question")


def test_seeing_the_solution_forfeits_the_variant(visit, tmp_path):
    with Server(tmp_path) as fresh:  # where the gate has not been passed
        page = visit("/gates?gate=third-worker&lang=es", server=fresh)
        page.get_by_role("button", name="Ver una solución").click()
        page.get_by_role("button", name="Verla de todos modos").click()
        page.locator(".st-key-gate-form textarea").fill(page.locator(".gate-quote").inner_text())
        page.get_by_role("button", name="Corregir mi respuesta").click()
        expect(page.locator(".gate-outcome")).to_contain_text("ya no puntúa")
        page.get_by_role("link", name="Todos los ejercicios").click()
        expect(page.locator(".st-key-card-third-worker")).to_contain_text("Intentos: 1")
        page.goto("about:blank")


def test_a_design_keeps_its_draft_and_is_graded(visit):
    page = visit("/gates?gate=design-hybrid")
    press(page, "Add a key")
    rows = page.locator(".st-key-gate-form input[type=text]")
    count = rows.count()
    rows.last.fill("half_typ")
    page.reload()
    expect(rows).to_have_count(count)
    expect(rows.last).to_have_value("half_typ")
    expect(rows.first).to_be_disabled()  # an agent's name
    expect(page.get_by_role("button", name="Add an agent")).to_have_count(0)
    rows.last.fill("whole")
    expect(page.get_by_test_id("stGraphVizChart")).to_contain_text("whole")
    press(page, "Grade my answer")
    expect(page.locator(".gate-outcome")).to_contain_text("Not yet")


def test_where_code_may_not_run_a_form_builds_it(visit, tmp_path):
    task = exercise("fix-conflict", 0, "en")
    with Server(tmp_path, command=(sys.executable, "-c", UNCONTAINED, "serve")) as uncontained:
        page = visit("/gates?gate=fix-conflict", server=uncontained)
        groups, options = page.locator(".st-key-gate-form [role=radiogroup]"), offered(task)
        expect(groups).to_have_count(2)
        expect(page.locator("textarea")).to_have_count(0)
        pick(page, groups.first, options["declaration"].index("add"))
        pick(page, groups.last, options["edges"].index("in_turn"))
        press(page, "Grade my answer")
        expect(page.locator(".st-key-gate-checks")).to_contain_text("different supersteps")
        groups.last.locator("label").nth(options["edges"].index("together")).click()
        press(page, "Grade my answer")
        expect(page.locator(".gate-outcome")).to_have_text("Passed.")


def test_design_hybrid_takes_a_typed_dict_and_keeps_it(visit):
    page = visit("/gates?gate=design-hybrid")
    box = page.get_by_label("Your TypedDict")
    box.fill("class State(TypedDict):\n    raw: list[")
    expect(page.get_by_test_id("stMain")).to_contain_text("cannot read line 2")
    box.fill(UNDERSCORES)
    page.get_by_role("button", name="Grade my answer").click()
    expect(page.locator(".gate-outcome")).to_have_text("Passed.")
    page.reload()
    expect(box).to_have_value(UNDERSCORES)
    expect(page.locator(".st-key-gate-form tr", has_text="_validation_rules")).to_contain_text("validator")
    box.fill("")
    expect(page.get_by_role("button", name="Add a key")).to_be_visible()


def test_a_findings_fix_and_its_example_show_once_the_answer_passes(visit):
    page = visit("/gates?gate=build-supervisor")
    stock = exercise("build-supervisor", 0, "en").solution()["code"].replace("*map(make_handoff, workers), ", "")
    link = page.locator(".st-key-gate-evidence a.lab-example:visible")
    for count, code in enumerate((stock.replace("[escribir_seccion]", "[]"), stock), 1):
        expect(link).to_have_count(0)
        page.locator(".st-key-gate-form textarea").fill(code)
        page.keyboard.press("Control+Enter")
        painted(page, f"gate-build-supervisor-{count}")
    expect(link.first).to_have_attribute("href", re.compile("start=worker_gets_history_not_brief"))


def test_on_a_phone_the_verdict_comes_under_the_button(visit):
    page = visit("/gates?gate=fix-conflict", viewport={"width": 390, "height": 844})
    button, verdict = page.locator(".st-key-gate-grade button"), page.locator(".gate-check").first
    expect(page.locator(".code-layer")).to_be_visible()
    button.click()
    painted(page)
    expect(button).to_be_in_viewport()
    assert 0 < verdict.bounding_box()["y"] - button.bounding_box()["y"] < 300
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth - main.clientWidth") <= 1
