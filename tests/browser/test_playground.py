"""The Playground, as a learner uses it."""

import json

from playwright.sync_api import expect

from tests.browser.harness import painted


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
    page.locator(".st-key-language-switch").get_by_text("ES").click()
    expect(page.locator(".pg-error")).to_contain_text("100.000 caracteres")
    expect(editor(page)).to_have_value("while True:\n    print('flood')")


def test_a_notebook_that_only_builds_a_graph_asks_for_an_input(visit):
    page = visit("/playground")
    built = editor(page).input_value().rpartition("print(")[0] + "app = builder.compile()"
    notebook = json.dumps({"cells": [{"cell_type": "code", "source": code} for code in ("%pip install x", built)]})
    page.get_by_role("button", name="Open a file").click()
    for content, shown in ((b"{", "not a Jupyter notebook"), (notebook.encode("utf-16"), "# %% [2]")):
        page.locator("input[type=file]").set_input_files(
            {"name": "a.ipynb", "mimeType": "text/plain", "buffer": content}
        )
        expect(page.get_by_test_id("stMain")).to_contain_text(shown)
    page.keyboard.press("Escape")
    page.locator(".st-key-playground-run button").click()
    box = page.locator(".st-key-playground-input textarea")
    expect(box).to_have_value('{"notes": [], "reports": []}')
    box.fill("{'notes': ['a rumour']}")
    page.get_by_role("button", name="Run on this input").click()
    expect(painted(page, "playground-2-1")).to_contain_text("a rumour")


def test_each_invocation_has_its_workbench(visit):
    page = visit("/playground")
    run(page, editor(page).input_value() + "builder.compile().invoke({'notes': ['second call']})")
    expect(painted(page, "playground-1-1")).not_to_contain_text("second call")
    page.get_by_text("2 · finished").click()
    expect(painted(page, "playground-1-2")).to_contain_text("second call")


def test_the_code_outlasts_a_visit_to_another_page(visit):
    page = visit("/playground")
    editor(page).fill("print('mine')")
    editor(page).blur()
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".code-layer")).to_have_count(0)
    page.go_back()
    expect(editor(page)).to_have_value("print('mine')")
    expect(page.locator(".code-string")).to_have_text("'mine'")
