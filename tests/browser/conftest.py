"""A real server and a real Chromium. A script error, or a request that leaves the machine, fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import FLAGS, Server, Visitor
from tests.prerequisites import missing

expect.set_options(timeout=60_000)  # a new server on a busy machine takes half of that


@pytest.fixture(scope="module")  # while Playwright runs, its event loop makes asyncio.run fail in other tests
def chromium():
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # the first is the lightest
    path = os.environ.get("LAB_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing("Install Chromium, or set LAB_CHROMIUM to its path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def visit(chromium, request):
    """visit("/supervisor?workers=3", locale="es-ES", color_scheme="dark", server=...) gives a Playwright page."""
    visitors = []

    def open_page(path, *, server=None, **options):
        lab = server or request.getfixturevalue("server")
        visitors.append(Visitor(chromium, **options))
        if len(visitors) == 1 and (server is None or "server" in request.fixturenames):
            request.getfixturevalue("server").forget_drafts()  # it serves many tests, and each expects the starters
        visitors[-1].page.goto(lab.url + path)
        return visitors[-1].page

    yield open_page
    faults = [fault for visitor in visitors for fault in visitor.leave()]
    assert not faults
