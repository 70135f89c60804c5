import re

from playwright.sync_api import expect

from tests.archive.making import farm, pdf, sample_files, zipped
from tests.browser.harness import painted, settled, unfold

MARKUP = "<img src=http://example.org/a.png onerror=alert(1)> ![b][c] :red[c]"


def bring(page, files, typed=None):
    form = page.locator('[class*="st-key-corpus-intake"]')
    if not form.locator("details[open]").count():
        unfold(form)
    if files:
        with page.expect_response(lambda response: "upload_file" in response.url):
            payloads = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
            form.locator("input[type=file]:not([webkitdirectory])").set_input_files(payloads)
    if typed is not None:
        form.locator("textarea").fill(typed)
    form.get_by_role("button", name="Use these documents").click()


def on_disk(files, folder):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return str(folder)


def drop(page, zone, paths):
    """As from a file manager."""
    zone.click(trial=True)  # waits until it has stopped moving
    box, devtools = zone.bounding_box(), page.context.new_cdp_session(page)
    place = {"x": box["x"] + box["width"] - 20, "y": box["y"] + box["height"] / 2}
    data = {"items": [], "files": paths, "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": kind, "data": data, **place})


def test_the_built_in_archive_is_labelled_browsed_and_searched(visit):
    page = visit("/corpus?doc=doc-012", locale="es-ES")
    document = page.locator(".corpus-document")
    expect(page.locator(".corpus-badge")).to_have_text("Ficción")
    expect(document).to_contain_text("doc-012 · financiación")
    expect(document.locator("table")).to_have_count(1)
    page.get_by_role("button", name="Siguientes").click()
    expect(document).to_contain_text("Ficción · doc-017")
    page.get_by_role("textbox", name="Buscar").fill("MOTIN")
    page.keyboard.press("Enter")
    expect(document.locator("mark").first).to_have_text("motín")
    assert "q=MOTIN" in page.url and "doc=" not in page.url
    expect(visit("/corpus?doc=doc-999&subtopic=nothing").get_by_role("alert")).to_contain_text("doc-001 to doc-200")


def test_an_upload_is_one_visitors_corpus_until_they_go_back(visit):
    page = visit("/corpus")
    files = sample_files() | {"bees/scan.pdf": pdf([]), "bees/a.md": f"# {MARKUP}\n\nText with {MARKUP}"}
    bring(page, {"farm.zip": zipped(files)})
    expect(page.locator(".st-key-corpus-banner")).to_contain_text("Documents: 6 · subtopics: 2")
    expect(page.locator(".st-key-corpus-notes tr", has_text="bees/scan.pdf")).to_contain_text("OCR")
    expect(page.locator(".corpus-document")).to_contain_text(f"Text with {MARKUP}")
    expect(page.locator(".corpus-list img, .corpus-document img")).to_have_count(0)
    expect(visit("/corpus").locator(".corpus-badge")).to_have_text("Fiction")

    bring(page, {}, "orchard\nbees")
    expect(page.get_by_text("Change the documents")).to_be_visible()
    expect(page.locator(".st-key-corpus-intake-2")).to_be_visible()
    bring(page, {"bad.zip": zipped({"../up.md": "Words."})})
    expect(page.get_by_role("alert")).to_contain_text("points outside its own folder")
    expect(page.locator(".corpus-badge")).to_have_text("Your documents")

    page.get_by_role("link", name="Run the supervisor on them").click()
    painted(page, "supervisor")
    expect(page.locator(".lab-section").first).to_contain_text("86 apple trees")
    expect(page.locator(".st-key-corpus-notice")).to_contain_text("Running on your own corpus")
    page.go_back()
    page.locator(".st-key-corpus-banner").get_by_role("button", name="Back to the built-in archive").click()
    expect(page.locator(".corpus-badge")).to_have_text("Fiction")


def test_two_thousand_documents_load_behind_a_progress_bar(visit):
    page = visit("/corpus")
    note = "Hive {} was opened in the morning. " + "The bees were calm and the combs were heavy. " * 30
    data = zipped({f"row {number % 4}/{number}.txt": note.format(number) for number in range(2000)})
    settled(page)
    page.evaluate(
        """() => { window.bars = new Set(); new MutationObserver(() =>
            bars.add(document.querySelector('[data-testid="stProgress"]')?.textContent)
        ).observe(document.body, {subtree: true, childList: true, characterData: true}) }"""
    )
    bring(page, {"hives.zip": data})
    expect(page.locator(".st-key-corpus-banner")).to_contain_text("Documents: 2,000 · subtopics: 4")
    assert sum("of 2,000" in (bar or "") for bar in page.evaluate("[...bars]")) > 1


def test_a_folder_keeps_its_subfolders_whether_it_is_chosen_or_dropped(visit, tmp_path):
    page = visit("/corpus")
    for turn, size in enumerate((5, 4, 3)):
        folder = on_disk(farm(size), tmp_path / f"granja ñ {size}")
        form = page.locator(f".st-key-corpus-intake-{turn}")
        unfold(form)
        settled(page)
        zones = form.get_by_test_id("stFileUploaderDropzone")
        expect(zones).to_have_count(2)
        if turn < 2:
            drop(page, zones.nth(turn), [folder])
        else:
            form.locator("input[webkitdirectory]").set_input_files(folder)
        expect(form.get_by_test_id("stFileChip")).to_have_count(size + 1)
        form.get_by_role("button", name="Use these documents").click()
        expect(page.locator(".st-key-corpus-banner")).to_contain_text(f"Documents: {size} · subtopics: {size}")
        expect(page.locator(".corpus-document")).to_contain_text("alpacas/notes.txt")


def test_the_key_comes_and_goes_after_the_documents_and_coverage_says_what_it_leaves_out(visit):
    page, files = visit("/corpus"), farm()
    key, banner = files.pop("answer_key.md"), page.locator(".st-key-corpus-banner")

    def key_form(turn):
        form = page.locator(f".st-key-corpus-answers-{turn}")
        unfold(form)
        return form

    bring(page, {"farm.zip": zipped(files)})
    expect(banner).to_contain_text("no answer key")
    form = key_form(1)
    form.get_by_role("button", name="Use this key").click()
    expect(form.get_by_role("alert")).to_contain_text("has no facts")
    form.locator("textarea").fill("o\tThe farm keeps 11 bees by the stream.")
    form.get_by_role("button", name="Use this key").click()
    expect(banner).to_contain_text("facts in the answer key: 1")
    key_form(2).get_by_role("button", name="Remove the key").click()
    expect(banner).to_contain_text("no answer key")
    expect(page.locator(".st-key-corpus-intake-3")).to_be_visible()
    bring(page, {"answer_key.md": key.encode()})
    expect(banner).to_contain_text(re.compile("subtopics: 5 .* facts in the answer key: 10"))

    page.get_by_role("link", name="Run the supervisor on them").click()
    expect(page.locator(".lab-section")).to_have_count(5)
    expect(page.locator(".lab-tile").first).to_contain_text("100%")
    page.get_by_role("spinbutton", name="Workers").fill("2")
    page.keyboard.press("Enter")
    expect(page.locator(".lab-tile").first).to_contain_text("counting only 4 of the key's 10 facts")
    expect(page.locator(".st-key-metric-caveats")).to_contain_text("Left out of this run: cows, ducks and ewes.")
    assert "workers=2" in page.url
