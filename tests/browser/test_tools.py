import json
import random
import re

from playwright.sync_api import expect

from labcore.exports.run_file import run_json
from labcore.sandbox.result import ScriptResult
from labcore.textfiles import UnreadableFile
from tests.browser.harness import painted
from tests.browser.test_workbench import WATCH_FOR_BLANKS
from tests.exports.test_run_file import SAMPLE, mutated, opened
from tests.helpers import run_of

DOTTED = "() => document.querySelectorAll('.wb-pinned').length"


def tool(page, name):
    page.get_by_role("radio", name=name).click()


def upload(page, name, text):
    page.set_input_files("input[type=file]", {"name": name, "mimeType": "application/json", "buffer": text.encode()})


def panels(page):
    return [page.locator(part).inner_text() for part in (".wb-sentence", ".wb-diagram", ".wb-diff", ".wb-curves")]


def test_pin_change_and_share_a_comparison(visit):
    page = visit("/supervisor?workers=1")
    painted(page)
    page.evaluate(WATCH_FOR_BLANKS)
    page.get_by_role("button", name="Pin this run").click()
    expect(page).to_have_url(re.compile(r"vs=1&vs\.workers=1"))
    page.locator(".st-key-controls").get_by_text("full_history").click()
    painted(page, "full_history")
    expect(page.locator(".cmp-figures tr", has_text="Leaked documents")).to_contain_text("worse")
    assert page.evaluate(DOTTED) == 2
    go = page.get_by_role("button", name="Go to moment")
    step = re.search(r"\d+", go.inner_text())[0]
    for _ in range(2):
        page.locator(".wb-range").fill("1")
        go.click()
        expect(page.locator(".wb")).to_have_attribute("data-frame", step)
        expect(page.locator(".wb-sentence")).to_be_in_viewport()
    assert page.evaluate("blanks") == []

    other = visit("/supervisor?" + page.url.partition("?")[2])
    painted(other, "full_history")
    assert other.evaluate(DOTTED) == 2
    expect(other.locator(".cmp-divergence")).to_have_text(page.locator(".cmp-divergence").text_content())
    box = other.locator(".wb-panels").bounding_box()
    assert box["y"] + box["height"] <= 768
    other.get_by_role("button", name="Unpin").click()
    other.wait_for_function(f"!({DOTTED})()")
    expect(other).not_to_have_url(re.compile("vs"))


def test_a_wrong_pinned_value_gets_the_usual_message(visit):
    page = visit("/reducers?vs=1&vs.writers=99&vs.reducer=add")
    expect(page.get_by_test_id("stAlert")).to_contain_text("“99” is not a value of writers")
    expect(page.locator(".cmp-figures tr", has_text="Outcome")).to_contain_text("InvalidUpdateError")


def test_a_bad_edit_is_kept_and_a_good_one_forks(visit):
    page = visit("/reducers?reducer=add&rounds=2")
    painted(page)
    page.evaluate(WATCH_FOR_BLANKS)
    tool(page, "Fork")
    editor, go = page.locator("textarea").first, page.get_by_role("button", name="Continue from here")
    expect(editor).to_have_value(re.compile("note b2"))
    page.locator(".wb-range").fill("2")
    expect(editor).not_to_have_value(re.compile("note b2"))
    editor.fill('["<b>mine</b>",')
    go.click()
    expect(page.get_by_test_id("stAlert")).to_contain_text("findings is not valid JSON at line 1")
    tool(page, "State contract")
    expect(page.locator(".st-key-workbench-tool-contract")).to_contain_text("findings")
    tool(page, "Fork")
    expect(editor).to_have_value('["<b>mine</b>",')
    editor.fill('["<b>mine</b>"]')
    go.click()
    expect(painted(page, "fork")).to_have_attribute("data-frame", "3")
    expect(page.locator(".wb-diff")).to_contain_text("<b>mine</b>")
    expect(page.locator(".cmp-divergence")).to_contain_text("<b>mine</b>")
    expect(page.locator(".wb-curves + .wb-legend")).to_contain_text("original run")
    page.get_by_role("button", name="Back to the original").click()
    expect(page.locator(".wb-sentence")).not_to_contain_text("Forked")
    assert page.evaluate("blanks") == []


def test_a_downloaded_run_opens_to_the_same_panels(visit):
    page = visit("/supervisor?workers=1")
    painted(page)
    tool(page, "Download")
    files = {}
    for name in ("run", "markdown", "csv", "mermaid", "dot"):
        with page.expect_download() as download:
            page.locator(f".st-key-workbench-download-{name} button").click()
        files[name] = download.value.path().read_text(encoding="utf-8-sig")
        assert "worker_route" in files[name]
    other = visit("/open")
    upload(other, "saved.json", files["run"])
    painted(other, "saved.json")
    assert panels(other) == panels(page)
    expect(other.locator(".lab-tiles")).to_have_text(page.locator(".lab-tiles").text_content())


def test_two_files_are_compared_and_a_refused_one_loses_nothing(visit):
    page = visit("/open")
    upload(
        page, "trace.json", ScriptResult(runs=[run_of("reducers"), run_of("reducers", reducer="add")]).model_dump_json()
    )
    painted(page, "trace.json 2")
    page.get_by_role("button", name="Pin this run").click()
    expect(page.get_by_text("Pinned. Now change something")).to_be_visible()
    upload(page, "second.json", run_json(run_of("reducers", reducer="last_write")))
    expect(page.locator(".cmp-divergence")).to_contain_text("merged into a different state")
    upload(page, "*newer*.json", json.dumps(json.loads(SAMPLE) | {"format": 2}))
    expect(page.get_by_test_id("stAlert")).to_contain_text("*newer*.json was saved by a newer")
    expect(painted(page, "second.json")).to_be_visible()


def test_mutated_files_that_open_can_be_scrubbed(visit):
    page, chance, shown = visit("/open"), random.Random(7), 0
    sources = [SAMPLE, run_json(run_of("supervisor", workers=1, window=2000))]
    while shown < 6:
        document = mutated(sources[shown % 2], chance)
        try:
            opened(document)
        except UnreadableFile:
            continue
        shown += 1
        upload(page, f"file-{shown}.json", json.dumps(document))
        painted(page, f"file-{shown}.json")
        page.locator(".wb-range").evaluate(
            "r => { for (let at = 0; at <= r.max; at++) { r.value = at; r.dispatchEvent(new Event('input')); } }"
        )
