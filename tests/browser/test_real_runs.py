"""A run on a real model is paid for: it is never out of sight, never unstoppable and never lost."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import painted
from tests.browser.test_models import run_live, set_up, to_supervisor
from tests.browser.test_tools import WATCH_FOR_BLANKS
from tests.models.servers import ModelServer


@pytest.fixture
def provider():
    with ModelServer() as running:
        yield running


def test_a_reload_or_another_page_finds_the_run_and_its_stop(visit, server, provider):
    provider.behave = lambda turn: turn.agent == "worker" and turn.hang()
    page = set_up(visit, provider)
    to_supervisor(page)
    expect(page.get_by_text("Leaked documents")).to_be_visible()
    run_live(page)
    expect(page.locator(".wb")).to_contain_text("model calls: 2")
    expect(page.get_by_text("Leaked documents")).to_have_count(0)  # those were the simulated run's figures
    page.reload()
    expect(page.locator(".wb")).to_contain_text("model calls: 2")
    expect(page.locator(".st-key-stop button")).to_be_visible()
    expect(page.get_by_text("is under way")).to_have_count(0)
    expect(painted(visit("/supervisor"))).to_contain_text("simulated model")  # another browser

    page.goto(f"{server.url}/chooser")
    expect(page.get_by_text("8b is under way.")).to_be_visible()
    page.locator(".st-key-stop-elsewhere button").click()
    expect(page.get_by_text("is under way")).to_have_count(0)
    page.goto(f"{server.url}/supervisor")
    expect(page.locator(".wb")).to_contain_text("Stopped.")


def test_a_failed_second_run_leaves_the_finished_one(visit, provider):
    page = set_up(visit, provider)
    to_supervisor(page)
    page.evaluate(WATCH_FOR_BLANKS)
    run_live(page)
    expect(page.locator(".wb[data-status=done]")).to_contain_text("qwen3:8b")
    told = page.locator(".wb-sentence").inner_text()
    provider.behave = lambda turn: turn.refuse(401, "Incorrect key")
    run_live(page)
    expect(page.locator(".st-key-live-notes")).to_contain_text("Your latest run did not finish")
    expect(page.locator(".st-key-live-notes")).to_contain_text("Incorrect key")
    expect(page.locator(".wb-sentence")).to_have_text(told, use_inner_text=True)
    page.get_by_text("Show the run that did not finish").click()
    expect(page.locator(".wb-sentence")).to_contain_text("refused the key")
    assert page.evaluate("blanks") == []
    page.reload()
    expect(page.locator(".wb-sentence")).to_have_text(told, use_inner_text=True)
