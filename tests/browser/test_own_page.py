"""The workbench with no server: as a file, and in a notebook's frame."""

import pytest
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from playwright.sync_api import expect

from labcore import record, recording
from labcore.cli import main
from tests.browser.harness import Visitor, painted
from tests.trace.teams import ASK, THREAD, incident_team


@pytest.fixture
def offline(chromium, tmp_path):
    visitor = Visitor(chromium, offline=True)

    def open_page(html):
        (tmp_path / "page.html").write_text(html, "utf-8")
        visitor.page.goto((tmp_path / "page.html").as_uri())
        return visitor.page

    yield open_page
    assert not visitor.leave()


def test_a_threads_page_goes_from_turn_to_turn_and_holds_its_long_texts(offline):
    asks = HumanInTheLoopMiddleware({"ask_metrics": True})
    app = incident_team(raw=True, checkpointer=InMemorySaver(), middleware=[asks])
    with recording() as recorded:
        app.invoke(ASK, THREAD)
        app.invoke(Command(resume={"decisions": [{"type": "approve"}]}), THREAD)
        app.invoke({"messages": [("user", "What now?")]}, THREAD)
        incident_team(raw=False).invoke(ASK)
    page = offline(recorded.html())
    bench = painted(page)
    expect(bench.locator(".wb-turns button")).to_have_text(["Turn 1 · paused", "Resumed", "Turn 2"])
    expect(bench.locator(".wb-pause-mark")).to_have_count(2)
    expect(bench.locator('.wb-diff [data-code="raw_output_returned"]')).to_be_visible()
    bench.get_by_text("Look inside").click()
    page.locator("dialog .wb-window-row").last.get_by_text("more", exact=True).click()
    expect(page.locator("dialog .wb-whole")).to_contain_text("/orders/3493")
    page.keyboard.press("Escape")
    bench.get_by_role("button", name="Turn 2").click()
    expect(bench.locator(".wb-diff")).to_contain_text("What now?")
    page.keyboard.press("ArrowRight")
    expect(bench.locator(".wb-diagram .node.wb-lit")).to_have_attribute("data-node", "model")
    page.get_by_role("button", name="2 · finished").click()
    expect(painted(page, "1").locator(".wb-turns button")).to_have_count(0)


def test_two_runs_in_one_notebook_are_scrubbed_apart(offline):
    cell = record(incident_team(raw=False), ASK)._repr_html_()
    page = offline(f"<meta charset=utf-8>{cell}{cell}")
    first, second = (page.locator("iframe").nth(at).content_frame for at in (0, 1))
    expect(second.locator(".wb[data-painted]")).to_be_visible()
    position = second.locator(".wb-counter").inner_text()
    first.get_by_label("Previous moment").click()
    expect(first.locator(".wb-counter")).not_to_have_text(position)
    expect(second.locator(".wb-counter")).to_have_text(position)


def test_an_experiments_page_has_its_code_and_its_language(offline, tmp_path):
    assert main(["run", "reducers", "--lang", "es", "--html", str(tmp_path / "run.html")]) == 0
    bench = painted(offline((tmp_path / "run.html").read_text("utf-8")))
    expect(bench.locator(".wb-code")).to_contain_text("class State")
    expect(bench.locator(".wb-diff")).to_contain_text("chocan")
    expect(bench.locator(".wb-diagram .wb-failed")).to_have_count(2)
