"""Follows docs/contributing.md to the letter, in a copy of the lab."""

import json
import os
import re
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from labcore.paths import APP_ROOT
from tests.browser.harness import Server, painted

LISTINGS = re.compile(r"^`(labcore/\S*countdown\S+)`[^\n]*\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_one_folder_and_its_words_give_a_page_a_link_and_a_command(visit, tmp_path):
    for folder in ("labcore", "pages", ".streamlit"):
        shutil.copytree(APP_ROOT / folder, tmp_path / folder)
    shutil.copy(APP_ROOT / "app.py", tmp_path)
    (tmp_path / "corpus").symlink_to(APP_ROOT / "corpus")
    listings = LISTINGS.findall((APP_ROOT / "docs/contributing.md").read_text("utf-8"))
    assert len(listings) == 3
    for name, listing in listings:
        for path in {tmp_path / name, tmp_path / name.replace("/en/", "/es/")}:
            path.parent.mkdir(exist_ok=True)
            path.write_text(listing, encoding="utf-8")
    env = {"PYTHONPATH": str(tmp_path)}

    command = [sys.executable, "-m", "labcore", "run", "countdown", "--set", "start=5", "--json"]
    printed = subprocess.run(command, cwd=tmp_path, env=os.environ | env, capture_output=True, check=True).stdout
    assert len(json.loads(printed)["steps"]) == 5

    with Server(tmp_path, env=env) as lab:
        page = visit("/links", server=lab)
        page.get_by_role("radio", name="Countdown").click()
        expect(page.locator(".st-key-link-output pre").first).to_have_text(f"{lab.url}/countdown")
        page.get_by_role("button", name="Experiments").click()
        page.get_by_role("menuitem", name="Countdown").click()
        expect(page.locator("h1")).to_have_text("Countdown")
        expect(page.get_by_role("spinbutton")).to_have_count(1)
        page.get_by_role("button", name="Increase").click()
        expect(painted(page, '"start": "4"').locator(".wb-counter")).to_contain_text("of 4")
        page.goto("about:blank")
