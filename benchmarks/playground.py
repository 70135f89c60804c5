"""How long a small script takes in the Playground, from the click, and against running it with plain Python."""

import io
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks import Figure, medians
from labcore.content import entry
from labcore.sandbox import containment, trace_script
from tests.browser.harness import Server, Visitor, painted

CLICKS = 9
READING_SECONDS = 5  # in which the process that will run the script loads its libraries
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
    return [*_against_plain_python(), *_from_the_click()]


def _against_plain_python() -> list[Figure]:
    """Like against like: both with the libraries loaded, then both from a new process."""
    source = entry("playground.example", "en")

    def traced() -> None:
        if error := trace_script(source).error:
            raise RuntimeError(f"The script was not traced: {error.message}")

    def plain() -> None:
        with redirect_stdout(io.StringIO()):
            exec(source, {"__name__": "__main__"})

    def command(*arguments: str | Path) -> None:
        subprocess.run([sys.executable, *arguments], capture_output=True, check=True)

    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "script.py")
        script.write_text(source, encoding="utf-8")
        pairs = {
            "libraries loaded in both": medians(traced, plain),
            "both from a cold start": medians(
                partial(command, "-m", "labcore", "trace", script), partial(command, script), rounds=5
            ),
        }
    return [
        Figure(
            f"a traced script / plain Python, {name}",
            ours / bare,
            None,
            f"{ours * 1e3:.0f} ms (containment: {containment()}) against {bare * 1e3:.0f} ms",
        )
        for name, (ours, bare) in pairs.items()
    ]


def _from_the_click() -> list[Figure]:
    path = os.environ.get("LAB_CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        (at_once,) = _clicks(browser, 1, wait=0)
        after_reading, *later = _clicks(browser, 1 + CLICKS, wait=READING_SECONDS)
    usual = statistics.median(whole for _, whole in later)
    first = "seconds from the first Run to its findings"
    return [
        Figure("seconds from Run to a painted workbench", usual, 0.5, f"median of {CLICKS} clicks after the first"),
        Figure(first, at_once[0], 0.5, f"new server, clicked as the editor appears; painted at {at_once[1]:.2f} s"),
        Figure(
            f"{first}, after {READING_SECONDS} s on the page",
            after_reading[0],
            0.5,
            f"new server; painted at {after_reading[1]:.2f} s",
        ),
    ]


def _clicks(browser: Browser, count: int, *, wait: float) -> list[list[float]]:
    """On a new server, the seconds from each click to its findings and to its painted workbench."""
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        visitor = Visitor(browser)
        page = visitor.page
        page.goto(f"{server.url}/playground")
        page.wait_for_selector(".code-layer")
        page.wait_for_selector(".st-key-playground-run button")
        page.wait_for_timeout(wait * 1000)
        times = []
        for click in range(1, count + 1):
            times.append(page.evaluate(_CLICK, f"playground-{click}-"))
            painted(page)
            page.wait_for_timeout(300)
        visitor.leave()
    return times
