import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import painted, settled


def card(page, letter):
    return page.locator(f".st-key-brief-card-{letter}")


def test_marks_and_warnings_follow_typing_and_the_run_shows_the_overlap(visit):
    page = visit("/briefs?brief_b=@crew&brief_c=@financing")
    painted(page)
    expect(page.get_by_text("Each subtopic has one worker")).to_be_visible()
    expect(page.locator(".brief-twice")).to_have_count(0)

    brief = page.get_by_role("textbox", name="Brief for worker A")
    brief.fill("🧭 Research the route and its financing. Use <b>buscar</b>.\nFormat: ___\n")
    brief.press_sequentially("Ten calls", delay=120)
    expect(card(page, "a").locator("mark.brief-objective")).to_have_text("Research the route and its financing")
    expect(card(page, "a").locator("mark.brief-limits")).to_have_text("Ten calls")
    expect(card(page, "a").locator("mark.brief-hollow")).to_contain_text(["Format:"])
    expect(page.get_by_text("Worker A and Worker C overlap on financing")).to_be_visible()
    expect(page.locator(".brief-stale")).to_be_visible()
    expect(card(page, "a").locator(".brief-marks b, q b")).to_have_count(0)

    brief.press("Control+Enter")
    expect(page.locator(".brief-twice").first).to_be_visible()
    expect(page.locator(".brief-stale")).to_have_count(0)
    page.reload()
    expect(brief).to_have_value(re.compile("^🧭 Research.*Ten calls$", re.DOTALL))


def test_workers_are_added_and_removed_and_no_text_is_lost(visit):
    page = visit("/briefs?workers=2&brief_b=@crew&lang=es")
    painted(page)
    expect(page.locator(".brief-coverage")).to_contain_text("hueco")
    page.get_by_role("textbox", name="Brief del worker B").fill("Research the lighthouses")
    expect(page.get_by_text("Buscar el objetivo de Worker B no da resultados")).to_be_visible()
    page.get_by_role("textbox", name="Brief del worker B").fill("la financiación")
    page.get_by_role("button", name="Añadir un worker").click()
    expect(card(page, "c").locator(".brief-missing")).to_have_count(4)

    first = page.get_by_role("textbox", name="Brief del worker A")
    page.get_by_role("button", name="Quitar el worker A").click()
    expect(first).to_have_value("la financiación")
    expect(card(page, "a").locator("mark")).to_have_text("la financiación")
    expect(card(page, "c")).to_have_count(0)
    page.get_by_role("button", name="Deshacer").click()
    expect(first).to_have_value(re.compile("«ruta»"))
    expect(page.get_by_role("textbox", name="Brief del worker B")).to_have_value("la financiación")


@pytest.mark.parametrize("key", ["Control+Enter", "Tab"])
def test_a_brief_run_straight_after_typing_outlasts_a_slow_reply(visit, key):
    page, held, slow = visit("/briefs?workers=1"), [], False

    def relay(socket):
        socket.connect_to_server().on_message(
            lambda reply: held.append((socket, reply)) if slow else socket.send(reply)
        )

    page.route_web_socket("**/stream", relay)
    page.reload()
    painted(page)
    slow = True
    brief = page.get_by_role("textbox", name="Brief for worker A")
    brief.fill("Research the crew")
    page.keyboard.press(key)
    page.wait_for_timeout(2000)  # well past the pause after which a draft is sent
    while held:
        socket, reply = held.pop(0)
        socket.send(reply)
    slow = False
    painted(page, "crew")
    settled(page)
    expect(brief).to_have_value("Research the crew")


def test_the_sweep_shows_progress_stops_and_charts_all_sixteen(visit):
    page = visit("/briefs?workers=1")
    painted(page)
    start = page.get_by_role("button", name="Run all 16 combinations")
    start.click()
    expect(page.locator(".st-key-brief-sweep").get_by_role("progressbar")).to_be_visible()
    page.locator(".st-key-elements_stop button").click()
    expect(start).to_be_visible()
    assert page.locator(".brief-every tr").count() < 17
    start.click()
    expect(page.locator(".brief-every tr")).to_have_count(17, timeout=120_000)
    expect(page.locator(".brief-bought tr")).to_have_count(5)
