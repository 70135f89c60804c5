import re

from playwright.sync_api import expect

from tests.browser.classroom_steps import go
from tests.browser.harness import painted
from tests.browser.relay import slow


def card(page, letter):
    return page.locator(f'.brief-card[data-letter="{letter}"]')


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
    expect(card(page, "a").locator(".editor-marks b, q b")).to_have_count(0)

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
    expect(page.get_by_text("Worker B: El archivo no tiene nada sobre «lighthouse")).to_be_visible()
    page.get_by_role("textbox", name="Brief del worker B").fill("la financiación")
    page.get_by_role("button", name="Añadir un worker").click()
    expect(card(page, "c").locator(".brief-missing")).to_have_count(4)

    first = page.get_by_role("textbox", name="Brief del worker A")
    page.get_by_role("button", name="Quitar el worker A").dblclick(delay=60)
    expect(first).to_have_value("la financiación")
    expect(card(page, "a").locator("mark")).to_have_text("la financiación")
    expect(page.locator(".brief-card")).to_have_count(2)
    page.get_by_role("button", name="Deshacer").click()
    expect(first).to_have_value(re.compile("«ruta»"))
    expect(page.get_by_role("textbox", name="Brief del worker B")).to_have_value("la financiación")


def brief(page, letter):
    return page.get_by_role("textbox", name=f"Brief for worker {letter}")


def test_three_briefs_outlast_home_and_back_and_a_link_takes_none_away(visit, server):
    written = {"A": "Research the crew", "B": "Research the ships", "C": "Research the storms"}

    def expect_them(page):
        for letter, words in written.items():
            expect(brief(page, letter)).to_have_value(words)

    with slow(server, 0) as far:
        page = visit("/briefs", server=far)
        painted(page)
        far.round_trip = 0.2
        for letter, words in written.items():
            brief(page, letter).fill(words)
        page.get_by_role("link", name="Home").click()
        expect(page).not_to_have_url(re.compile("briefs"))
        page.go_back()
        expect_them(page)
        painted(page, "storms")
        far.round_trip = 0
        page.get_by_role("button", name="Vague").click()
        expect(brief(page, "A")).to_have_value(re.compile("subtopic 1"))
        page.get_by_role("button", name="Undo").click()
        expect(page.locator(".draft-status")).to_have_text("✓ Saved")
        expect_them(page)
        page.goto("about:blank")
    other = visit("/briefs?workers=1&brief_a=Someone+else")
    expect(brief(other, "A")).to_have_value("Someone else")
    go(other, "/briefs")
    expect_them(other)
    expect(other).to_have_url(re.compile("brief_c=Research.the.storms"))


def test_ten_of_the_longest_briefs_run_and_outlast_a_reload(visit):
    page = visit("/briefs?workers=10&subtopics=1")
    written = {letter: f"Brief {letter}. Make at most 1 call. ".ljust(4000, "ñ") for letter in "ABCDEFGHIJ"}
    for letter, words in written.items():
        brief(page, letter).fill(words)
    expect(page.get_by_text("4,000 of at most 4,000 characters")).to_have_count(10)
    page.reload()
    for letter, words in written.items():
        expect(brief(page, letter)).to_have_value(words)
    expect(page.get_by_text("too long for a link")).to_be_visible()
    painted(page, "Brief J")
    assert len(page.url) < 8000
    brief(page, "J").fill("Research the storms in at most 1 call")
    painted(page, "storms")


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
