"""One learner on their own, from Home to a pass, through a restart and onto another machine."""

import json
from pathlib import Path

from playwright.sync_api import expect

from labcore.gates.grading import exercise
from labcore.store.database import Database
from labcore.store.progress import Progress
from labcore.store.progress_file import export_progress
from tests.browser.harness import Server, painted, settled

SAMPLE = Path(__file__).parents[1] / "samples/progress-format-1.json"
REFLECTION = "Who reads <b>this</b> key, ¿y cuándo?"


def button(page, name):
    return page.get_by_role("button", name=name)


def predict(page, option):
    page.locator(".st-key-prediction").get_by_text(option, exact=True).click()
    button(page, "Commit and run").click()


def download(page, name):
    settled(page)
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_bytes()


def upload(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "application/json", "buffer": content})


def stored(server):
    return json.loads(export_progress(Progress(Database(f"sqlite:///{server.folder / 'lab.db'}"), "local")))


def test_from_home_to_a_pass_that_outlives_the_server(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit("/", server=server)
        page.get_by_role("link", name="Start the guided path").click()
        expect(button(page, "Commit and run")).to_be_visible()
        expect(page.locator(".wb")).to_have_count(0)
        predict(page, "One")
        expect(page.get_by_text("You predicted it: One.")).to_be_visible()
        painted(page, "reducers")
        button(page, "Next").first.click()
        predict(page, "Both are kept")
        expect(page.get_by_text("The run says: The run fails.")).to_be_visible()

        painted(page, "reducers")
        page.get_by_role("link", name="Gate: Fix a write conflict").click()
        editor, checks = page.locator(".st-key-gate-form textarea"), page.locator(".st-key-gate-checks")
        task = exercise("fix-conflict", 0, "en")
        page.wait_for_selector(".code-layer")
        editor.fill(task.script(edges="in_turn"))
        button(page, "Grade my answer").click()
        expect(checks).to_contain_text("different supersteps")
        expect(painted(page, "gate-fix-conflict")).to_have_attribute("data-frame", "2")
        button(page, "Hint").click()
        expect(page.get_by_text("Hint 1.")).to_be_visible()
        editor.fill(answer := task.script() + "# mine")
        button(page, "Grade my answer").click()
        expect(checks).to_contain_text("Passed.")
        page.goto(server.url + "/path?at=reflect")
        page.get_by_label("What is still unclear to you?").fill(REFLECTION)
        expect(page.get_by_text("✓ Saved")).to_be_visible()
        page.goto("about:blank")

        server.stop()  # a kill, so nothing is written on the way out
        server.start()
        page = visit("/", server=server)
        expect(page.get_by_text("Steps done: 2 of")).to_contain_text("Gates passed: 1 of")
        page.get_by_role("link", name="Continue: The quiet loss").click()
        button(page, "Previous").click()
        expect(page.get_by_text("You said “Both are kept”")).to_be_visible()
        page.get_by_role("link", name="Gate: Fix a write conflict").click()
        expect(page.locator(".st-key-gate-form textarea")).to_have_value(answer)
        expect(page.get_by_text("Hint 1.")).to_be_visible()
        page.goto(server.url + "/path?at=reflect")
        expect(page.get_by_label("What is still unclear to you?")).to_have_value(REFLECTION)
        assert [attempt["failed_checks"] for attempt in stored(server)["attempts"]] == [["parallel"], []]

        page.goto(server.url + "/progress")
        summary = download(page, "Download the summary").decode()
        assert f"{server.url}/path?at=conflict" in summary and "&lt;b&gt;this" in summary
        page.get_by_role("link", name="Two writes, one key").click()
        expect(page.get_by_role("heading", name="Two writes, one key")).to_be_visible()
        painted(page)  # or the server stops under a page that is still loading


def test_progress_moves_to_another_machine_and_a_damaged_file_changes_nothing(visit, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("first")) as first:
        page = visit("/progress", server=first)
        upload(page, "old.json", SAMPLE.read_bytes())
        expect(page.get_by_text("Gates passed: 1 of")).to_be_visible()
        exported = download(page, "Export progress")
        page.goto("about:blank")

    with Server(tmp_path_factory.mktemp("second")) as second:
        page = visit("/path", server=second)
        predict(page, "One")
        painted(page)
        before = stored(second)
        page.goto(second.url + "/progress")
        # Its attempts are sound and its last note is not, so a careless import would stop halfway.
        spoilt = json.loads(exported)
        spoilt["notes"][-1]["at"] = "yesterday"
        for name, content, cause in (
            ("cut.json", exported[:300], "cut short"),
            ("spoilt.json", json.dumps(spoilt).encode(), "is damaged at notes"),
        ):
            upload(page, name, content)
            expect(page.get_by_role("alert").filter(has_text=cause)).to_contain_text("Nothing was changed.")
            assert stored(second) == before

        upload(page, "progress.json", exported)
        expect(page.get_by_text("Imported.")).to_be_visible()
        expect(page.get_by_text("Steps done: 2 of")).to_contain_text("Gates passed: 1 of")
        after, brought = stored(second), json.loads(exported)
        assert after["attempts"] == brought["attempts"]
        assert all(note in after["notes"] for note in before["notes"] + brought["notes"])
