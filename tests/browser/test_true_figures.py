"""Each figure and label on a page belongs to the run that it stands beside."""

import re

from playwright.sync_api import expect

from tests.browser.harness import Server, painted
from tests.browser.test_tools import tool


def digits(locator):
    return re.sub(r"\D", "", locator.inner_text())


def shown_row(page):
    return page.locator(".lineup tr", has_text="in the workbench")


def test_the_table_and_the_sweep_read_the_visitors_documents(visit, tmp_path):
    for name, count in (("bees", 40), ("orchard", 86)):
        (tmp_path / "notes" / name).mkdir(parents=True)
        (tmp_path / "notes" / name / "survey.md").write_text(f"The {name} survey of 1998 counted {count} in all. " * 9)
    with Server(tmp_path, "--corpus", "notes") as server:
        page = visit("/architectures", server=server)
        total = re.search(r"calls and ≈([\d,]+) tokens", painted(page).locator(".wb-sentence").inner_text())[1]
        expect(shown_row(page).locator('[data-measure="tokens"]')).to_contain_text(total)
        expect(page.locator('.lineup [data-measure="coverage"]')).to_have_count(0)  # there is no answer key
        page.get_by_role("button", name="Run the sweep").click()
        expect(page.locator(".st-key-lineup-sweep .js-plotly-plot")).to_have_count(3)
        page.get_by_text("The sweep as a table").click()
        rows = page.locator(".st-key-lineup-sweep tr", has_text="Supervisor")
        expect(rows.filter(has_text=total)).to_have_count(1)


def test_a_fork_has_its_own_row_and_its_edit_is_credited_to_it(visit):
    page = visit("/architectures?subtopics=1")
    painted(page)
    before = digits(shown_row(page).locator('[data-measure="tokens"]'))
    tool(page, "Fork")
    page.locator(".wb-range").fill(page.locator(".wb-range").get_attribute("max"))
    expect(page.locator("textarea")).to_have_value(re.compile(r"doc-|\[\w+-\d+\]"))
    page.locator("textarea").fill("Nothing was found.")
    page.get_by_role("button", name="Continue from here").click()
    painted(page, "fork")
    expect(shown_row(page)).to_contain_text("Fork")
    assert digits(shown_row(page).locator('[data-measure="tokens"]')) != before
    assert digits(page.locator('.lineup [data-design="supervisor"] [data-measure="tokens"]').first) == before
    page.locator(".wb-range").fill(page.locator(".wb-range").get_attribute("max"))
    page.locator(".wb-row", has_text="↓ after").first.locator(".wb-earlier").first.click()
    expect(page.locator(".wb-kept", has_text="Nothing was found.")).to_contain_text("edited in the fork")


def test_a_replaced_message_is_in_sight_above_the_one_that_it_replaced(visit):
    page = visit("/reducers?reducer=add_messages&writers=3&rounds=3")
    painted(page)
    replaced = 0
    for step in range(1, int(page.locator(".wb-range").get_attribute("max")) + 1):
        page.locator(".wb-range").fill(str(step))
        for old in page.locator(".wb-evicted", has=page.locator(".wb-message")).all():
            name = re.search(r"id=\S+", old.inner_text())[0]
            expect(old.locator("xpath=preceding-sibling::*[1]")).to_have_class(re.compile("wb-added"))
            expect(old.locator("xpath=preceding-sibling::*[1]")).to_contain_text(name)
            replaced += 1
    assert replaced


def test_a_run_that_chance_decides_is_drawn_again(visit):
    page = visit("/supervisor?handoff=history&parallel_tool_calls=true&workers=3")
    order = page.get_by_text("picked this order by chance")
    first = order.inner_text()
    for _ in range(40):
        page.get_by_role("button", name="Run again").click()
        page.wait_for_timeout(300)
        page.wait_for_selector('[data-test-script-state="notRunning"]')
        if order.inner_text() != first:
            break
    assert order.inner_text() != first
