import re

from playwright.sync_api import expect

from tests.browser.harness import painted


def cell(page, agent, key):
    return page.locator(f'.contract td[data-agent="{agent}"][data-key="{key}"]')


def test_peeking_works_under_hybrid_and_not_under_isolated(visit):
    page = visit("/state?pattern=hybrid")
    painted(page, "hybrid")
    expect(cell(page, "writer", "_research_sources")).to_contain_text("unneeded")
    page.locator("[data-knob=peek]").get_by_role("switch").click()
    expect(painted(page, "peek")).to_contain_text("The peek worked")
    expect(cell(page, "writer", "_research_sources")).to_contain_text("not its own")

    page.locator("[data-knob=pattern]").get_by_text("isolated").click()
    expect(painted(page, "isolated")).to_contain_text("The peek failed")
    expect(cell(page, "report", "sources")).to_contain_text("not there")
    expect(cell(page, "extract_findings", "sources")).to_have_text("read")
    expect(page.locator(".state-boundary")).to_contain_text("findings → research_output")


def test_a_subgraph_step_shows_its_own_state_and_what_was_mapped_in(visit):
    bench = painted(visit("/state?pattern=isolated&step=1"), "isolated")
    expect(bench.locator(".wb-boundary")).to_contain_text("Into research: query")
    expect(bench.locator(".wb-origin").first).to_have_text("find_sources · superstep 1")


def test_a_typed_topic_stays_text_and_each_item_has_its_author(visit):
    page = visit("/state?pattern=fan_in")
    painted(page, "fan_in")
    topic = '<img src="x.png"> **3 cats**, separated by |'
    page.get_by_role("textbox", name="Topic").fill(topic)
    page.keyboard.press("Enter")
    expect(painted(page, "3 cats")).to_contain_text("gathered 4 items")
    expect(page).to_have_url(re.compile("topic="))
    rows = page.locator(".state-provenance tr", has_text=topic)
    expect(rows).to_have_count(9)
    expect(rows.last).to_contain_text("web_researcher")
    expect(page.locator(".state-provenance img, .wb img")).to_have_count(0)


def test_a_fault_is_one_click_from_its_fix(visit):
    page = visit("/faults?fault=parallel_writes", locale="es-ES")
    expect(painted(page, "parallel_writes")).to_contain_text("InvalidUpdateError")
    page.get_by_text("Aplicar el arreglo").click()
    expect(painted(page, "fixed")).to_contain_text("conservó los 4 hallazgos")
    page.get_by_text("5 · Valor sin mapear").click()
    expect(painted(page, '"unmapped_value", "fixed"')).to_contain_text("el subgrafo devolvió")  # one thing at a time
    page.get_by_text("Aplicar el arreglo").click()
    expect(painted(page, '"unmapped_value"}')).to_contain_text("KeyError")
    expect(page.locator(".fault-fixed")).to_contain_text("el subgrafo devolvió 2 hallazgos")


def test_the_chooser_recommends_and_its_link_runs_the_pattern(visit):
    page = visit("/chooser?agents=many")
    expect(page.get_by_test_id("stAlert")).to_contain_text("agents")
    expect(page.locator(".st-key-recommendation")).to_contain_text("shared state")
    page.locator("[data-knob=private]").get_by_text("Yes").click()
    expect(page.locator(".state-chosen")).to_contain_text("private data")
    expect(page).to_have_url(re.compile("private=true"))
    page.get_by_role("link", name="Run the hybrid pattern").click()
    painted(page, "hybrid")
