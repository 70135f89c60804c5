"""A real server and a real Chromium. A script error, or a request that leaves the machine, fails the test."""

import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.harness import Server, Visitor
from tests.prerequisites import missing

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")  # while Playwright runs, its event loop makes asyncio.run fail in other tests
def chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("LAB_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if path is None:
        missing("Install Chromium, or set LAB_CHROMIUM to its path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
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
        visitors.append(Visitor(chromium, **options))
        visitors[-1].page.goto((server or request.getfixturevalue("server")).url + path)
        return visitors[-1].page

    yield open_page
    faults = [fault for visitor in visitors for fault in visitor.leave()]
    assert not faults
