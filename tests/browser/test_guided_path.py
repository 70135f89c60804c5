"""The path and Home's map, as a learner meets them."""

import re

from playwright.sync_api import expect

from tests.browser.harness import Server, painted

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}


def test_a_step_explains_asks_and_then_points_at_the_evidence(visit, tmp_path):
    with Server(tmp_path) as server:
        page = visit("/", server=server)
        painted(page)
        page.evaluate("window.stayed = true")
        page.locator(".map li", has_text="Pattern 1").get_by_role("link", name="Two writes, one key").click()
        expect(page.locator(".path-exhibit[data-drawn] g.node")).to_have_count(4)
        assert page.evaluate("window.stayed") and "at=conflict" in page.url
        expect(page.locator("h1")).to_be_in_viewport()
        expect(page.locator(".path-code")).to_contain_text("findings: list")
        expect(page.locator(".wb, .wb-failed, .wb-lit")).to_have_count(0)
        assert "InvalidUpdateError" not in page.content()

        meaning = page.locator("#term-explanation-reducer")
        page.get_by_role("button", name="reducer", exact=True).press("Enter")
        expect(meaning).to_be_visible()
        page.keyboard.press("Escape")
        expect(meaning).to_be_hidden()

        page.locator(".st-key-prediction").get_by_text("Both are kept").click()
        page.get_by_role("button", name="Commit and run").click()
        painted(page)
        page.locator(".st-key-path_stop select").select_option("hybrid")
        expect(page.get_by_role("button", name="2. Two writes, one key").get_by_label("missed")).to_have_text("✗")
        page.get_by_role("button", name="Just show me").click()
        painted(page, "hybrid")
        page.reload()
        painted(page, "hybrid")
        expect(page.locator("option[value=hybrid]")).to_have_text("10. Hybrid state ○")

        for flip in (True, False):
            if flip:
                page.get_by_role("switch", name="Peek").click()
                page.wait_for_selector('.wb[data-painted]:not([data-painted*="peek"])')
            page.locator(".wb-range").fill("0")
            page.get_by_role("button", name="Show me: moment 3").click()
            expect(painted(page, "peek")).to_have_attribute("data-frame", "3")
            handed = page.locator(".wb-diff details[open]", has_text="Handed to writer")
            expect(handed).to_contain_text("_research_sources")
            expect(handed.locator("summary").first).to_be_in_viewport()
        page.goto("about:blank")


def test_on_a_phone_the_question_comes_last_and_a_touch_opens_a_definition(visit):
    page = visit("/path?at=format&lang=es", **PHONE)
    page.wait_for_selector(".path-exhibit[data-drawn]")
    parts = (".path-prose", ".wb-diagram", ".path-code", ".st-key-prediction")
    boxes = [page.locator(part).bounding_box() for part in parts]
    assert boxes == sorted(boxes, key=lambda box: box["y"]) and all(box["x"] + box["width"] <= 390 for box in boxes)
    page.get_by_role("button", name="destilado", exact=True).tap()
    expect(page.locator("#term-explanation-distillate")).to_be_in_viewport(ratio=1)
    page.locator("h1").tap()
    page.get_by_role("button", name="Glosario").tap()
    expect(page.locator(".glossary")).to_contain_text(re.compile("Superpaso.*Fuga.*Hecho clave"))
    page.get_by_role("button", name="Cerrar").tap()
    expect(page.locator(".glossary")).to_be_hidden()
    page.get_by_role("button", name="29. El brief: tools y fuentes").tap()
    page.wait_for_selector('.path-exhibit[data-drawn^="sources"]')
    expect(page.locator("h1")).to_be_in_viewport()
    page.get_by_role("button", name="Solo quiero verlo").tap()
    painted(page)
    expect(page.locator(".path-verdict")).to_be_in_viewport(ratio=1)
