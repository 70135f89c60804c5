import re

from playwright.sync_api import expect

from tests.browser.harness import painted


def row(page, architecture):
    return page.locator(f'.lineup [data-design="{architecture}"]')


def test_the_table_follows_the_task_and_the_price(visit):
    page = visit("/architectures?task=small&subtopics=1&price.in=lots")
    painted(page)
    expect(row(page, "monolith").locator('[data-measure="tokens"]')).to_contain_text("★")
    expect(page.get_by_text("must be a number from 0 to 1,000")).to_be_visible()

    tokens = row(page, "swarm").locator('[data-measure="tokens"]').inner_text().strip("≈\n ").replace(",", "")
    for side in ("in", "out"):
        price = page.locator(f'[data-knob="price.{side}"] input')
        price.fill("1000")
        price.press("Enter")
        page.wait_for_url(f"**price.{side}=1000**")
    expect(row(page, "swarm").locator('[data-measure="cost"]')).to_have_text(f"${int(tokens) / 1000:.2f}")

    page.get_by_role("button", name="One subtask needs another").click()
    expect(painted(page, "chained")).to_contain_text("did not carry the first subtask's finding")
    expect(row(page, "swarm").locator('[data-measure="coverage"]')).to_contain_text("★")
    expect(page.locator('[data-knob="price.in"] input')).to_have_value("1000")
    expect(page.get_by_text("Cognition")).to_be_visible()


def test_the_sweep_shows_progress_stops_and_finds_the_overflow(visit):
    page = visit("/architectures?subtopics=1&window=20000&architecture=swarm&lang=es")
    painted(page)
    sweep = page.locator(".st-key-lineup-sweep")
    sweep.get_by_role("button", name="Ejecutar el barrido").click()
    expect(sweep.get_by_role("progressbar")).to_be_visible()
    expect(sweep).to_contain_text(re.compile(r"[12]\d de 60"))
    page.locator(".st-key-sizes_stop button").click()
    expect(sweep.locator(".lineup-verdict")).to_contain_text("Monolito desborda cuando los subtemas llegan a 2")
    expect(sweep.locator(".js-plotly-plot")).to_have_count(4)
    assert sweep.locator(".js-plotly-plot").first.locator(".scatterlayer .point").count() < 60
