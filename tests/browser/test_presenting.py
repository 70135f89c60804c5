"""Projector mode, hidden results and the link builder, as an instructor uses them."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import painted

PROJECTOR = {"viewport": {"width": 1280, "height": 720}}
# Notes every result that is on screen at any change of the page or any frame, from before the page loads.
WATCH = """
window.seen = new Set();
const look = () => {
  for (const part of [".wb-sentence > *", ".wb-diff > *", ".wb-plot svg", ".wb-lesson", ".lab-tile", "[role=tab]"])
    for (const found of document.querySelectorAll(part))
      if (found.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
        seen.add(found.textContent || part);
};
new MutationObserver(look).observe(document, { childList: true, subtree: true });
(function again() { look(); requestAnimationFrame(again); })();
"""


def text_height(page, selector):
    """The font's size on screen, after any scaling of a drawing."""
    return page.locator(selector).first.evaluate(
        """found => parseFloat(getComputedStyle(found).fontSize)
            * (found.offsetWidth ? found.getBoundingClientRect().width / found.offsetWidth : 1)"""
    )


def at_step(page, step):
    expect(page.locator(".wb")).to_have_attribute("data-frame", str(step))


def test_projector_mode_is_large_fits_and_follows_a_clicker(visit):
    page = visit("/supervisor?step=25", **PROJECTOR)
    painted(page)
    page.get_by_role("button", name="Present", exact=True).click()
    expect(page.locator(".lab-presenting")).to_be_attached()
    expect(page.get_by_test_id("stHeader")).to_be_hidden()
    expect(page.locator(".wb-tick").first).to_have_css("font-size", "16.5px")
    at_step(page, 25)
    for selector, least in {".wb-sentence": 22, ".wb-step-title": 20, ".wb-diagram .node p": 18}.items():
        assert text_height(page, selector) >= least, selector
    for panel in page.locator(".wb-panel:not(.wb-code-panel)").all():
        expect(panel).to_be_in_viewport(ratio=1)

    page.get_by_text("full_history", exact=True).click()
    painted(page, "full_history")
    page.keyboard.press("4")
    expect(page.locator(".wb-changed")).to_be_in_viewport(ratio=1)
    page.keyboard.press("0")
    opening = int(page.locator(".wb").get_attribute("data-frame"))
    for key, moved in (("ArrowLeft", -1), ("PageUp", -2), ("ArrowRight", -1), ("PageDown", 0)):
        page.keyboard.press(key)
        at_step(page, opening + moved)
    page.get_by_role("button", name="Increase").first.click()
    painted(page, '"workers": "3"')
    for key in ("Home", "ArrowRight", "PageDown", "3"):
        page.keyboard.press(key)
    at_step(page, 2)
    expect(page.locator(".wb-diff-panel")).to_be_hidden()
    expect(page.locator(".wb-tick").first).to_have_css("font-size", "22px")

    workers = page.get_by_role("spinbutton").first
    workers.click(click_count=3)
    page.keyboard.type("1\n")  # typed, so it is a number and not the key of the first panel
    painted(page, '"workers": "1"')
    expect(page.locator(".wb-curves-panel")).to_be_visible()
    assert "present=true" in page.url and "full_history" in page.url

    page.get_by_role("button", name="Leave").click()
    expect(page.get_by_test_id("stHeader")).to_be_visible()
    expect(page.locator(".wb-diff-panel")).to_be_visible()
    assert "present" not in page.url


def test_results_never_show_before_they_are_revealed(visit, server):
    page = visit("/_stcore/health", **PROJECTOR)
    page.add_init_script(WATCH)
    page.goto(f"{server.url}/supervisor?present=true&present.hide=true&step=25")
    painted(page)
    expect(page.locator(".lab-tile").first).to_be_attached()
    expect(page.locator(".wb-diagram svg")).to_be_visible()
    assert page.evaluate("[...seen]") == []

    page.keyboard.press("b")
    expect(page.locator(".wb-sentence span").first).to_be_visible()
    expect(page.locator(".lab-tile").first).to_be_visible()
    at_step(page, 25)
    page.get_by_text("full_history", exact=True).click()
    painted(page, "full_history")
    leak = page.locator(".wb-sentence span").first
    expect(leak).to_be_hidden()
    assert leak.text_content() not in page.evaluate("[...seen]")
    page.keyboard.press(".")
    expect(leak).to_be_visible()
    assert leak.text_content() in page.evaluate("[...seen]")


def test_a_phone_can_reveal_and_a_hidden_graph_gives_nothing_away(visit):
    page = visit("/reducers?present.hide=true&present=perhaps&lang=es", viewport={"width": 390, "height": 800})
    painted(page)
    expect(page.get_by_test_id("stAlert")).to_contain_text("perhaps")
    failed = page.locator(".node.wb-failed :is(rect, path)").first
    expect(failed).to_have_css("fill", "rgb(31, 99, 198)")
    page.get_by_role("button", name="Revelar").click()
    expect(failed).to_have_css("fill", "rgb(179, 38, 30)")


def test_projector_mode_lasts_along_the_path(visit):
    page = visit("/path?at=superstep&present=true", **PROJECTOR)
    page.locator(".st-key-next button").click()
    expect(page).to_have_url(re.compile("at=conflict.*present=true"))
    expect(page.get_by_test_id("stHeader")).to_be_hidden()


def test_the_builder_makes_a_link_a_qr_code_and_an_iframe_that_work(visit, server, tmp_path):
    page = visit("/links")
    painted(page)
    link, snippet = (page.locator(".st-key-link-output pre").nth(at) for at in (0, 1))
    page.get_by_role("radio", name="Reducers").click()
    painted(page, "reducers")
    page.get_by_role("switch", name="In parallel").click()
    painted(page, "parallel")
    page.locator(".wb-range").fill("1")
    expect(link).to_contain_text("step=1")
    for label, part in (("add", "reducer=add"), ("Español", "lang=es"), ("Hide results", "hide")):
        page.get_by_text(label, exact=True).click()
        expect(link).to_contain_text(part)
    at_step(page, 1)
    page.get_by_text("Only some controls").click()
    page.locator(".st-key-link_controls_reducers").get_by_text("Writers").click()
    path = "/reducers?reducer=add&parallel=false&step=1&lang=es&controls=writers&present.hide=true"
    expect(link).to_have_text(server.url + path)
    expect(page.get_by_text("no use on a learner's phone")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="QR as PNG").click()
    assert zxingcpp.read_barcode(Image.open(download.value.path()).convert("L")).text == server.url + path
    (tmp_path / "index.html").write_text(f"<!doctype html>{snippet.text_content()}")

    address = page.get_by_role("textbox", name="The lab's address")
    address.fill("my lab")
    address.press("Enter")
    expect(page.get_by_test_id("stAlert")).to_contain_text("is not a web address")
    address.fill("lab.example/")
    address.press("Enter")
    expect(link).to_have_text(f"http://lab.example{path}")
    expect(page.get_by_text("no use on a learner's phone")).to_be_hidden()

    pasted = "/state?pattern=isolated&vs=1&vs.pattern=hybrid&step=3&controls=peek&present=true"
    page.get_by_role("button", name="Start from a link").click()
    page.get_by_role("textbox", name="Paste a link").fill(server.url + pasted)
    page.keyboard.press("Enter")
    expect(link).to_have_text(f"http://lab.example{pasted}")
    expect(painted(page, "isolated").locator(".wb-pinned").first).to_be_attached()
    at_step(page, 3)

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as course:
        threading.Thread(target=course.serve_forever, daemon=True).start()
        try:
            page.goto(f"http://127.0.0.1:{course.server_port}/")
        finally:
            course.shutdown()
    inside = page.locator("iframe").element_handle().content_frame()
    painted(inside, '"reducer": "add"')
    at_step(inside, 1)
    expect(inside.get_by_test_id("stHeader")).to_be_hidden()
    expect(inside.locator(".st-key-controls .knob-label")).to_have_count(1)
    inside.get_by_role("button", name="Revelar").click()
    expect(inside.locator(".wb-plot svg").first).to_be_visible()
    assert "embed=true" in inside.url


def test_the_builder_keeps_its_choices_through_a_reload_and_links_to_a_gate(visit, server):
    page = visit("/links?link.experiment=faults")
    painted(page)
    link = page.locator(".st-key-link-output pre").first
    for label, part in (("Español", "lang=es"), ("Hide results", "hide")):
        page.get_by_text(label, exact=True).click()
        expect(link).to_contain_text(part)
    page.wait_for_url("**link.hide=true**")
    page.reload()
    expect(link).to_have_text(f"{server.url}/faults?lang=es&present.hide=true")
    page.get_by_role("radio", name="A gate").click()
    page.get_by_label("Which gate").select_option("recall")
    expect(link).to_have_text(f"{server.url}/gates?gate=recall&lang=es")
