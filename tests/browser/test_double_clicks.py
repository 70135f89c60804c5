"""A double click is one press, in a class. The editors' own tests have theirs."""

from playwright.sync_api import expect

from labcore.classroom import classes, polls
from labcore.store.database import Database
from tests.browser.classroom_steps import PASSPHRASE, class_server


def twice(page, name):
    """Slowly, so that the second click meets what the first has brought."""
    button = page.get_by_role("button", name=name).filter(visible=True).first
    button.hover()
    for count in (1, 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(250)


def test_an_instructor_who_clicks_everything_twice(visit, tmp_path):
    with class_server(tmp_path) as lab:
        page, database = visit("/classroom", server=lab), Database(f"sqlite:///{tmp_path / 'lab.db'}")
        page.get_by_label("Instructor passphrase", exact=True).fill(PASSPHRASE)
        twice(page, "Sign in")
        page.get_by_label("Class name").fill("Agents")
        page.get_by_role("button", name="Open the class").dblclick()
        expect(page.locator(".class-code")).to_be_visible()
        twice(page, "Hide names")
        expect(page.get_by_role("button", name="Show names")).to_be_visible()
        twice(page, "Follow me")
        expect(page.locator(".class-live")).to_be_visible()
        [room] = classes.all_classes(database)
        assert room.names_hidden and room.leading and room.summons == 1
        expect(page.get_by_test_id("stAlertContentError")).to_have_count(0)

        polls.ask_own(database, room.id, "Which?", ["One", "Two"], None)
        twice(page, "Close")
        page.locator(".class-option").last.click()  # it is still there to be settled
        expect(page.locator(".class-right")).to_contain_text("Two")
        page.get_by_role("tab", name="Polls").click()
        twice(page, "Ask the class")
        page.get_by_role("button", name="Run the graph").press("Enter")
        expect(page.get_by_role("button", name="End the poll")).to_be_visible()
        page.keyboard.press("Enter")
        expect(page.locator(".wb")).to_be_visible()
        assert [(poll.shown, poll.outcome is None) for poll, _ in polls.history(database, room.id)] == [
            (True, False),
            (False, False),
        ]
        page.goto("about:blank")
