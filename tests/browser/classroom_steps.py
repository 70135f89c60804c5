"""What an instructor and a learner do in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.harness import Server, settled

PASSPHRASE = "a passphrase for tests"


def class_server(folder, **env):
    folder.mkdir(exist_ok=True)
    return Server(folder, "--classroom", "--host", "127.0.0.1", env={"LAB_PASSPHRASE": PASSPHRASE, **env})


def press(page, name):
    page.get_by_role("button", name=name).filter(visible=True).first.click()


def choose(page, key, option):
    page.locator(f".st-key-{key}").get_by_role("combobox").click()
    page.get_by_role("option", name=option).click()


def open_class(page, title="Agents", passphrase=PASSPHRASE):
    page.get_by_label("Instructor passphrase", exact=True).fill(passphrase)
    press(page, "Sign in")
    page.get_by_label("Class name").fill(title)
    press(page, "Open the class")
    return page.locator(".class-code").inner_text()


def join(page, name, student_id=""):
    """On the class's link, in any language. Returns the personal code.

    Boxes are found by their labels: Streamlit can draw a later one first.
    """
    page.get_by_role("textbox", name=re.compile("^(Your name|Tu nombre)")).fill(name)
    last = page.get_by_role("textbox", name=re.compile(r"\((optional|opcional)\)$"))
    last.fill(student_id)
    settled(page)
    expect(page.get_by_test_id("stForm").first.get_by_test_id("stFormSubmitButton")).to_be_visible()  # Enter needs it
    last.press("Enter")
    expect(page.locator('.class-bar[data-role="learner"]')).to_be_visible()
    return page.locator(".class-code").inner_text()


def go(page, path):
    """As a link inside the app does, without loading it again."""
    page.evaluate("path => { history.pushState({}, '', path); dispatchEvent(new PopStateEvent('popstate')) }", path)
