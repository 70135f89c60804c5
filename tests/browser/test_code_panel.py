"""The Code panel, and the ways out of it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import painted
from tests.helpers import script_of


def peak(page):
    return int(re.search(r"[\d,]+", page.locator(".wb-chart-title span").first.inner_text())[0].replace(",", ""))


def test_a_flip_marks_its_line_and_editing_it_back_makes_the_curve_fall(visit):
    page = visit("/supervisor")
    painted(page)
    low = peak(page)
    assert page.locator(".wb-line").all_text_contents() == script_of("supervisor").splitlines()
    expect(page.locator(".wb-changed, .wb-before")).to_have_count(0)

    page.get_by_role("radio", name="full_history").click()
    painted(page, "full_history")
    expect(page.locator(".wb-changed")).to_have_text(re.compile(r'^\s*output_mode="full_history",'))
    expect(page.locator(".wb-changed")).to_be_in_viewport(ratio=1)
    expect(page.locator(".wb-before").first).to_be_attached()
    high = peak(page)

    page.get_by_role("button", name="Edit in the Playground").dblclick()
    painted(page, "playground")
    assert peak(page) == high > 5 * low
    box = page.locator(".st-key-playground-code textarea")
    expect(box).to_have_value(script_of("supervisor", output_mode="full_history"))
    box.fill(script_of("supervisor"))
    page.locator(".st-key-playground-run button").click()
    expect(page.locator(".wb-changed")).to_contain_text('output_mode="last_message"')
    assert peak(page) == low
    expect(page.get_by_text("Leaked documents")).to_be_visible()

    page.go_back()
    painted(page, "full_history")
    expect(page.locator("h1")).to_have_text("Supervisor")


def test_scrubbing_lights_the_running_function_and_a_finding_shows_its_line(visit):
    page = visit("/faults?fault=unmapped_value&step=0")
    painted(page)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".wb-running").first).to_have_text("def configure(state: State):")
    expect(page.locator(".wb-running").first).to_be_in_viewport()
    page.locator(".wb-warning").click()
    expect(page.locator(".wb-faulty")).to_contain_text('limit = state["max_results"]')
    expect(page.locator(".wb-faulty")).to_be_in_viewport()


def test_a_line_that_a_flip_removes_leaves_a_mark(visit):
    page = visit("/supervisor?workers=1")
    painted(page)
    page.get_by_role("checkbox", name="Limits").click()
    expect(page.locator(".wb-cut")).to_have_text('</brief>"""')
    expect(page.locator(".wb-changed")).to_have_count(0)


def test_the_downloads_follow_the_choices(visit):
    page = visit("/supervisor?workers=1")
    page.locator("[data-action=download]").click()
    page.get_by_text("For my own project", exact=True).click()
    expect(page.get_by_role("button", name="Documents (.zip)")).to_be_visible()
    page.get_by_text("with workers as tools").first.click()
    expect(page.get_by_role("dialog").locator("pre")).to_contain_text("def as_tool")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Notebook (.ipynb)").click()
    source = "\n".join(cell["source"] for cell in json.loads(saved.value.path().read_bytes())["cells"])
    assert "init_chat_model(" in source and "create_agent(" in source and "labcore" not in source


@pytest.mark.parametrize("path", ["/supervisor?workers=4", "/state?pattern=fan_in", "/faults", "/reducers?writers=5"])
def test_the_whole_diagram_fits_a_laptop_beside_the_code(visit, path):
    page = visit(path)
    painted(page)
    assert page.locator(".wb-diagram").evaluate(
        "e => [e.scrollHeight - e.clientHeight, e.scrollWidth - e.clientWidth]"
    ) == [0, 0]
