"""How long a small script takes in the Playground, from the click, and against running it with plain Python."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import Figure, medians
from labcore.content import entry
from labcore.sandbox import containment, trace_script
from tests.browser.harness import Server, Visitor, painted

CLICKS = 9
READING_MILLISECONDS = 5000  # between the page opening and the first click
# Timed in the page, so that the driver's own delays are not counted.
_CLICK = """subject => new Promise(done => {
    const began = performance.now();
    document.querySelector(".st-key-playground-run button").click();
    let explained;
    function look() {
        const seconds = (performance.now() - began) / 1000;
        if (document.querySelector(".pg-diagnosis")) explained ??= seconds;
        if (document.querySelector(".wb[data-painted]")?.dataset.painted.includes(subject)) done([explained, seconds]);
        else requestAnimationFrame(look);
    }
    look();
})"""


def measure() -> list[Figure]:
    return [_against_plain_python(), *_from_the_click()]


def _against_plain_python() -> Figure:
    source = entry("playground.example", "en")
    traced, plain = medians(
        lambda: trace_script(source),
        lambda: subprocess.run([sys.executable, "-c", source], capture_output=True, check=True),
        rounds=5,
    )
    note = f"{traced * 1e3:.0f} ms (containment: {containment()}) against {plain * 1e3:.0f} ms"
    return Figure("a traced script / plain Python", traced / plain, 0.25, note)


def _from_the_click() -> list[Figure]:
    path = os.environ.get("LAB_CHROMIUM") or shutil.which("chromium")
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        page = Visitor(playwright.chromium.launch(executable_path=path)).page
        page.goto(f"{server.url}/playground")
        page.wait_for_selector(".code-layer")
        page.wait_for_timeout(READING_MILLISECONDS)
        times = []
        for click in range(1, CLICKS + 1):
            times.append(page.evaluate(_CLICK, f"playground-{click}-"))
            painted(page)
            page.wait_for_timeout(300)
    usual = statistics.median(whole for _, whole in times)
    explained, whole = times[0]
    return [
        Figure("seconds from Run to a painted workbench", usual, 0.5, f"median of {CLICKS} clicks"),
        Figure("seconds from the first Run to its findings", explained, 0.5, f"new server; painted at {whole:.2f} s"),
    ]
