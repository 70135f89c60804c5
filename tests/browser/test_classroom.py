import csv
from contextlib import ExitStack

from playwright.sync_api import expect

from tests.browser.classroom_steps import choose, class_server, go, join, open_class, press
from tests.browser.harness import painted, settled

NAME = "=<b>Ana</b> **Ñ**"


def pass_the_gate(page):
    """Fails `fix-conflict` once, then passes it."""
    go(page, "/gates?gate=fix-conflict")
    editor = page.locator("textarea").first
    expect(page.locator(".code-layer")).to_be_visible()
    page.locator(".st-key-gate-grade button").click()
    painted(page)
    editor.fill(editor.input_value().replace("results: list[str]", "results: Annotated[list[str], operator.add]"))
    editor.press("Control+Enter")
    expect(page.locator(".st-key-heading")).to_contain_text("Passed")


def test_a_class_on_two_servers_from_joining_to_export(visit, tmp_path, postgres_url, bubblewrap):
    env = {"LAB_DATABASE_URL": postgres_url}  # test_own_course.py has one server, on SQLite
    with ExitStack() as running:
        first = running.enter_context(class_server(tmp_path / "first", **env))
        second = running.enter_context(class_server(tmp_path / "second", **env))
        teacher = visit("/classroom", server=first)
        code = open_class(teacher)
        ana = visit(f"/classroom?code={code}", server=second)
        eva = visit(f"/classroom?code={code}", server=first, locale="es-ES")
        personal_code = join(ana, NAME, "an12")
        join(eva, "Eva")

        # Follow: page, settings and step. Each keeps their language.
        press(teacher, "Follow me")
        go(teacher, "/reducers?reducer=add&rounds=5")
        painted(teacher, "rounds").locator(".wb-range").fill("2")
        for learner in (ana, eva):
            expect(painted(learner, '"rounds": "5"')).to_have_attribute("data-frame", "2")
        assert "lang=es" in eva.url
        press(ana, "Wander off")
        expect(ana.locator(".class-bar")).to_contain_text("Back to the instructor")
        teacher.get_by_role("radio", name="capped").click()
        painted(eva, "capped")
        assert "capped" not in ana.url
        press(ana, "Back to the instructor")
        painted(ana, "capped")

        # A poll, with a restart between the answers and the run.
        go(teacher, "/classroom")
        teacher.get_by_role("tab", name="Polls").click()
        press(teacher, "Ask the class")
        for learner, option in ((ana, 0), (eva, 1)):
            learner.locator(".class-option").nth(option).click()
            expect(learner.locator(".class-option").nth(option)).to_have_attribute("aria-pressed", "true")
        second.stop()
        second.start()
        expect(teacher.locator(".class-poll")).to_contain_text("2 of 2 answered")
        expect(ana.locator('[data-test-connection-state="CONNECTED"]')).to_be_attached(timeout=90_000)
        press(teacher, "Run the graph")
        expect(ana.locator(".class-poll")).to_contain_text("You predicted it")
        expect(eva.locator(".class-poll")).to_contain_text("Esta vez no")
        for page in (teacher, ana, eva):
            painted(page, '"writers": "3"')
        press(teacher, "End the poll")

        # A gate, the board and the export.
        go(teacher, "/classroom")
        pass_the_gate(ana)
        board = teacher.locator(".class-board")
        expect(board.locator("tbody tr", has_text=NAME).locator('[data-gate="fix-conflict"]')).to_have_text("✓ 2")
        expect(teacher.locator(".lab-table", has_text="Still stuck")).to_contain_text("It runs")
        press(teacher, "Hide names")
        expect(board).to_contain_text("Learner 2")
        expect(teacher.locator(".stApp")).not_to_contain_text("Ana")
        teacher.get_by_role("tab", name="Export").click()
        with teacher.expect_download() as download:
            teacher.get_by_text("CSV for Canvas").click()
        rows = list(csv.DictReader(download.value.path().read_text("utf-8").splitlines()))
        scores = [(row["Student"], row["SIS Login ID"], row["Fix a write conflict"]) for row in rows]
        assert scores == [("Points Possible", "", "1"), (f"'{NAME} [an12]", "an12", "1")]
        expect(teacher.get_by_text("left out of the file until their ID is corrected: 1")).to_be_visible()
        expect(teacher.locator(".stApp")).not_to_contain_text("Eva")

        # Another device has the same work, and no one else's.
        phone = visit("/classroom?instructor=true", server=first)
        phone.get_by_label("Personal code").fill(personal_code.lower())
        press(phone, "Resume")
        expect(phone.locator(".class-invitation")).to_contain_text(NAME)
        expect(phone.locator(".stApp")).not_to_contain_text("Eva")
        for page, passed in ((phone, 1), (eva, 0)):
            go(page, "/gates")
            expect(page.locator(".st-key-card-fix-conflict")).to_be_visible()
            expect(page.locator(".st-key-card-fix-conflict").get_by_text("✓")).to_have_count(passed)

        teacher.get_by_role("tab", name="Settings").click()
        teacher.get_by_text("I understand that everything is deleted").click()
        press(teacher, "Delete the class")
        expect(eva.locator(".class-bar")).to_contain_text("Unirme a la clase")
        assert "Traceback" not in first.log.read_text() + second.log.read_text()


def test_the_poll_that_was_chosen_is_the_one_asked_after_a_change_of_language(visit, tmp_path):
    with class_server(tmp_path) as server:
        teacher = visit("/classroom", server=server)
        open_class(teacher)
        settled(teacher)
        teacher.get_by_role("tab", name="Polls").click()
        settled(teacher)
        choose(teacher, "class_step", "A key for each agent")
        expect(teacher.get_by_role("tabpanel").filter(visible=True)).to_contain_text("findings_a")
        teacher.locator(".lab-language").get_by_text("ES").click()
        expect(teacher.locator(".st-key-class_step").get_by_role("combobox")).to_have_value("1 · Una clave por agente")
        settled(teacher)
        press(teacher, "Preguntar a la clase")
        expect(teacher.locator(".class-poll")).to_contain_text("findings_a")
        teacher.goto("about:blank")
