import os
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server
from tests.sandbox.stand_in import UID_MAP, stand_in

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Bubblewrap is looked for only on Linux.")


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    folder = tmp_path_factory.mktemp("blocked")
    stand_in(folder, UID_MAP)
    env = {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}
    with Server(folder, "--classroom", "--host", "127.0.0.1", env=env) as running:
        yield running


def test_the_instructor_is_told_at_the_start(server):
    printed = server.log.read_text()
    assert "installed but blocked" in printed and UID_MAP in printed and "bwrap-userns-restrict" in printed


@pytest.mark.parametrize(
    ("path", "words"),
    [("/playground?lang=en", "installed but blocked"), ("/gates?gate=fix-conflict&lang=es", "pero bloqueado")],
)
def test_a_page_quotes_the_error_and_names_the_fix(visit, path, words):
    notice = visit(path).locator("p", has_text=words)
    expect(notice.locator("code").first).to_have_text(UID_MAP)
    expect(notice).to_contain_text("sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict")
