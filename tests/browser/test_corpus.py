from playwright.sync_api import expect

from tests.browser.harness import painted
from tests.own_corpus.making import pdf, sample_files, zipped

MARKUP = "<img src=http://example.org/a.png onerror=alert(1)> ![b][c] :red[c]"


def bring(page, files, typed=None):
    form = page.locator('[class*="st-key-corpus-intake"]')
    if not form.locator("details[open]").count():
        form.locator("summary").click()
    if files:
        with page.expect_response(lambda response: "upload_file" in response.url):
            payloads = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
            form.locator("input[type=file]").set_input_files(payloads)
    if typed is not None:
        form.locator("textarea").fill(typed)
    form.get_by_role("button", name="Use these documents").click()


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
    expect(page.locator(".st-key-corpus-list img, .corpus-document img")).to_have_count(0)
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
    page.wait_for_function("'labPreloading' in window")
    page.evaluate("labPreloading")  # a new tab paints nothing while it parses Plotly and Mermaid
    page.evaluate(
        """() => { window.bars = new Set(); new MutationObserver(() =>
            bars.add(document.querySelector('[data-testid="stProgress"]')?.textContent)
        ).observe(document.body, {subtree: true, childList: true, characterData: true}) }"""
    )
    bring(page, {"hives.zip": data})
    expect(page.locator(".st-key-corpus-banner")).to_contain_text("Documents: 2,000 · subtopics: 4")
    assert sum("of 2,000" in (bar or "") for bar in page.evaluate("[...bars]")) > 1
