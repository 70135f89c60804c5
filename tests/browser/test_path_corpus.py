from playwright.sync_api import expect

from tests.browser.harness import Server, painted


def test_a_step_runs_on_the_archive_that_its_answer_is_about(visit, tmp_path):
    for subtopic in ("bees", "goats"):
        (tmp_path / "own" / subtopic).mkdir(parents=True)
        (tmp_path / "own" / subtopic / "notes.txt").write_text(f"The farm kept forty {subtopic} through the winter.")
    with Server(tmp_path, "--corpus", str(tmp_path / "own")) as server:
        page = visit("/path?at=parent-command", server=server)
        page.get_by_role("button", name="Just show me").click()
        expect(page.get_by_text("16 did.")).to_be_visible()
        expect(painted(page).locator(".wb-sentence")).to_contain_text("window: 16")
        expect(page.locator(".st-key-step-notices")).to_contain_text("not your documents")
        page.goto("about:blank")
