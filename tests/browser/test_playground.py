"""The Playground, as a learner uses it."""

import json
import re

from playwright.sync_api import expect

from labcore.clinic import entries
from labcore.findings.examples import scripts
from tests.browser.harness import painted, settled
from tests.sandbox.test_notebooks import PAUSING
from tests.sandbox.test_projects import FILES, zipped


def editor(page):
    expect(page.locator(".code-layer")).to_be_attached()
    return page.locator(".st-key-playground-code textarea")


def run(page, code):
    editor(page).fill(code)
    page.locator(".st-key-playground-run button").click()


def test_the_example_is_explained_and_a_fix_clears_it(visit):
    page = visit("/playground?run=true&code=print(1)")
    code = editor(page).input_value()
    expect(page.locator(".pg-diagnosis")).to_have_count(0)  # a link runs nothing
    page.locator(".st-key-playground-run button").click()
    expect(painted(page, "playground-1-1")).to_contain_text("decipher")
    expect(page.locator(".pg-finding")).to_contain_text("writer")
    expect(page.locator(".pg-printed")).to_contain_text("a chart + a letter")
    editor(page).fill(code.replace('"writer", writer', '"writer", writer, defer=True'))
    page.keyboard.press("Control+Enter")
    expect(page.locator(".pg-clean")).to_be_visible()


def test_the_editor_indents_and_colours_and_an_error_marks_its_line(visit):
    page = visit("/playground")
    editor(page).fill("")
    page.keyboard.type("def f():\nreturn 1 / 0\n")
    page.keyboard.press("Shift+Tab")
    page.keyboard.type("print('<b>x</b>'); f()")
    typed = "def f():\n    return 1 / 0\nprint('<b>x</b>'); f()"
    expect(editor(page)).to_have_value(typed)
    expect(page.locator(".code-keyword")).to_have_text(["def", "return"])
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(editor(page)).not_to_be_focused()
    page.locator(".st-key-playground-run button").click()
    expect(page.locator(".pg-error")).to_contain_text("ZeroDivisionError, line 2")
    expect(page.locator(".code-gutter .code-error")).to_have_text("2")
    expect(page.locator(".pg-printed pre")).to_have_text("<b>x</b>")
    run(page, "while True:\n    print('flood')")
    expect(page.locator(".pg-error")).to_contain_text("100,000 characters")
    page.get_by_role("radio", name="ES", exact=True).click()
    expect(page.locator(".pg-error")).to_contain_text("100.000 caracteres")
    expect(editor(page)).to_have_value("while True:\n    print('flood')")


def test_a_notebook_that_only_builds_a_graph_asks_for_an_input(visit):
    page = visit("/playground")
    example = editor(page).input_value()
    built = example.rpartition("print(")[0] + "app = builder.compile()"
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": code} for code in ("%pip install x", built)]})
    page.get_by_role("button", name="Open a file").click()
    for content, shown in ((b"{", "not a Jupyter notebook"), (notebook.encode("utf-16"), "# %% [2]")):
        page.locator("input[type=file]").set_input_files(
            {"name": "a.ipynb", "mimeType": "text/plain", "buffer": content}
        )
        expect(page.get_by_test_id("stMain")).to_contain_text(shown)
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Undo").click()
    expect(editor(page)).to_have_value(example)
    page.get_by_role("button", name="Redo").click()
    page.locator(".st-key-playground-run button").click()
    box = page.locator(".st-key-playground-input textarea")
    expect(box).to_have_value('{"notes": [], "reports": []}')
    box.fill("{'notes': ['a rumour']}")
    page.get_by_role("button", name="Run on this input").click()
    expect(painted(page, "playground-2-1")).to_contain_text("a rumour")
    page.reload()
    page.locator(".st-key-playground-run button").click()
    expect(box).to_have_value("{'notes': ['a rumour']}")


def test_each_invocation_has_its_workbench(visit):
    page = visit("/playground")
    run(page, editor(page).input_value() + "builder.compile().invoke({'notes': ['second call']})")
    expect(painted(page, "playground-1-1").locator(".wb-diff")).not_to_contain_text("second call")
    page.get_by_text("2 · finished").click()
    expect(painted(page, "playground-1-2").locator(".wb-diff")).to_contain_text("second call")


def test_the_code_outlasts_a_visit_to_another_page(visit):
    page = visit("/playground")
    editor(page).fill("print('mine')")
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".code-layer")).to_have_count(0)
    page.wait_for_url(lambda url: "playground" not in url)
    page.go_back()
    expect(editor(page)).to_have_value("print('mine')")
    expect(page.locator(".code-string")).to_have_text("'mine'")


def test_a_findings_fix_opens_as_a_script_that_runs_clean_and_spares_my_own(visit):
    page = visit("/playground")
    mine = editor(page).input_value() + "# mine"
    run(page, mine)
    expect(painted(page, "playground-1-1").locator(".wb-lesson a").first).to_have_attribute(
        "href", re.compile(r"/playground\?start=join_runs_twice&lang=en$")
    )
    expect(page.locator(".draft-status")).to_have_attribute("data-status", "saved")
    with page.expect_popup() as opened:
        page.locator(".pg-finding a").click()
    other = opened.value
    expect(editor(other)).to_have_value(scripts("en")["join_runs_twice"].read_text("utf-8"))
    other.locator(".st-key-playground-run button").click()
    expect(other.locator(".pg-clean")).to_be_visible()
    other.get_by_role("button", name="Undo").click()
    expect(editor(other)).to_have_value(mine)
    other.wait_for_url(lambda url: "start=" not in url)
    expect(editor(page)).to_have_value(mine)


def test_lesson_2s_starter_runs_and_an_edit_of_it_outlasts_a_reload(visit):
    page = visit("/playground?start=lesson_2&lang=es")
    starter = scripts("es")["lesson_2"].read_text("utf-8")
    expect(editor(page)).to_have_value(starter)
    run(page, edited := starter.replace('reader.invoke(state)["messages"][-1]', "..."))
    expect(page.locator(".pg-finding")).to_contain_text("Queda un ... por rellenar")
    page.wait_for_url(lambda url: "start=" not in url)
    page.reload()
    expect(editor(page)).to_have_value(edited)
    page.get_by_role("button", name="El supervisor de la lección 2").click()
    expect(editor(page)).to_have_value(starter)
    page.locator(".st-key-playground-run button").click()
    expect(page.locator(".pg-clean")).to_be_visible()


def test_a_zip_opens_with_its_files_and_an_edit_to_a_neighbour_runs_and_outlasts_a_reload(visit):
    page = visit("/playground")
    editor(page).fill("print('mine')")
    page.get_by_role("button", name="Open a file").click()
    upload = {"name": "shop.zip", "mimeType": "application/zip", "buffer": zipped(FILES)}
    page.locator("input[type=file]").set_input_files(upload)
    expect(editor(page)).to_have_value(FILES["shop/graph.py"])
    page.keyboard.press("Escape")
    for label, file in (("Run starts from", "lessons/one/demo.py"), ("File in the editor", "shop/nodes.py")):
        page.get_by_role("combobox", name=label).click()
        page.get_by_role("option", name=file).click()
        expect(editor(page)).to_have_value(FILES[file])
    run(page, "def greet(state):\n    return {'words': state['missing']}")
    expect(page.locator(".pg-error")).to_contain_text("shop/nodes.py, line 2")
    expect(page.locator(".code-gutter .code-error")).to_have_text("2")
    edited = "def greet(state):\n    return {'words': 'edited'}"
    run(page, edited)
    expect(page.locator(".pg-printed")).to_contain_text("edited!")
    page.reload()
    expect(editor(page)).to_have_value(edited)
    page.get_by_role("button", name="Undo").click()
    expect(editor(page)).to_have_value("print('mine')")
    expect(page.get_by_role("combobox", name="File in the editor")).to_have_count(0)


def test_input_and_interrupt_are_answered_on_the_page(visit):
    page = visit("/playground")
    run(page, "print(input('Which shop? ').upper())\n" + PAUSING)
    for asked, answer in (("Which shop?", "north"), ("Name?", "Ada"), ("approve", "true")):
        form = page.get_by_test_id("stForm").filter(has_text=asked)
        expect(form).to_be_visible()
        settled(page)  # until then, Streamlit keeps the last question's box and button beside the new ones
        expect(form.get_by_test_id("stFormSubmitButton")).to_be_visible()
        form.get_by_role("textbox", name="Your answer").fill(answer)
        page.keyboard.press("Enter")
    expect(painted(page, "playground-4-1")).to_be_visible()
    settled(page)
    expect(page.locator(".pg-printed")).to_contain_text("NORTH")
    expect(page.get_by_test_id("stForm")).to_have_count(0)


def test_a_threads_invocations_share_a_workbench(visit):
    page = visit("/playground")
    run(page, entries()["history_sent_again"].source("broken"))
    bench = painted(page, "playground-1-1")
    expect(page.get_by_text("1 · thread voyage, 2 invocations")).to_be_visible()
    expect(bench.locator(".wb-turns [aria-pressed=true]")).to_have_text("Turn 2")
    expect(bench.locator('[data-code="input_repeated"] a')).to_have_attribute("href", re.compile("start=history_sent"))
