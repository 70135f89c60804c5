"""What a visitor waits for, in real Chromium: launch, a flip, a jump, and a scrub step."""

import json
import random
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks import Figure
from labcore.paths import APP_ROOT
from tests.browser.harness import Server, Visitor, painted

FRAME = 1000 / 60
# The baseline has the lab's own Streamlit settings, which already make a rerun three times as quick.
EMPTY_APP = "import streamlit as st\nst.markdown(f\"value {st.toggle('switch')}\")\n"
EMPTY_SERVER = """import sys
from streamlit.web.cli import main
main(["run", "empty.py", "--server.headless=true", "--server.port", sys.argv[-1]])"""

# Clicks, then waits until the page shows the result and that frame has been painted.
TIME_A_CLICK = """async ([target, probe]) => {
    const read = new Function(`return ${probe}`), before = read(), began = performance.now();
    target.click();
    while (!read() || read() === before) {
        if (performance.now() - began > 20000) throw new Error(`A click on ${target.textContent} changed nothing`);
        await new Promise(requestAnimationFrame);
    }
    await new Promise((done) => setTimeout(done));
    return performance.now() - began;
}"""
# Each step starts as a frame does, and is timed until that frame's style, layout and paint are over.
TIME_SCRUBBING = """async () => {
    const range = document.querySelector(".wb-range"), times = [];
    for (let frame = 1; frame <= range.max; frame++) {
        await new Promise(requestAnimationFrame);
        const began = performance.now();
        range.value = frame;
        range.dispatchEvent(new Event("input"));
        const { port1, port2 } = new MessageChannel();
        await new Promise((done) => { port1.onmessage = done; port2.postMessage(0); });
        times.push(performance.now() - began);
    }
    return times;
}"""
# A preset's button, as the lab's own are.
ADD_A_PRESET = """changes => {
    const button = Object.assign(document.createElement("button"), { id: "preset" });
    document.body.appendChild(button).dataset.address = JSON.stringify({ changes });
}"""
SWITCHES = {f"brief_{element}": "false" for element in ("objective", "format", "sources", "limits")}
SWITCHES |= {"output_mode": "full_history", "parallel_tool_calls": "true"}
PAINTED = "document.querySelector('.wb').dataset.painted"


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        (folder / "empty.py").write_text(EMPTY_APP)
        shutil.copytree(APP_ROOT / ".streamlit", folder / ".streamlit")
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        empty, lab = Server(folder, command=(sys.executable, "-c", EMPTY_SERVER)), Server(folder)
        figures = [_launch(browser, empty, lab)]
        with empty, lab:
            return [*figures, *_flips(browser, empty, lab), *_scrubbing(browser, lab)]


def _launch(browser: Any, empty: Server, lab: Server) -> Figure:
    def seconds(server: Server, selector: str) -> float:
        visitor, began = Visitor(browser), time.perf_counter()
        with server:
            visitor.page.goto(server.url, wait_until="commit")
            visitor.page.wait_for_function("selector => document.querySelector(selector)", arg=selector)
            taken = time.perf_counter() - began
            visitor.leave()
        return taken

    pairs = [(seconds(empty, '[data-testid="stMarkdown"]'), seconds(lab, ".wb[data-painted]")) for _ in range(3)]
    bare, full = map(statistics.median, zip(*pairs, strict=True))
    return Figure("launch to first full paint / empty app", full / bare, 2.5, f"{full:.2f} s against {bare:.2f} s")


def _flips(browser: Any, empty: Server, lab: Server) -> list[Figure]:
    def click(control: Any, probe: str) -> float:
        control.page.wait_for_timeout(400)
        return control.page.evaluate(TIME_A_CLICK, [control.element_handle(), probe])

    plain, page = Visitor(browser).page, Visitor(browser).page
    plain.goto(empty.url)
    page.goto(f"{lab.url}/supervisor")
    painted(page)
    page.wait_for_timeout(3000)
    # A Gray code over the four brief elements: every click reaches settings that were not seen before.
    tour = [("Sources", "Objective", "Limits", "Format")[(n & -n).bit_length() - 1] for n in range(1, 16)]
    probe = "document.querySelector('[data-testid=stMarkdown]').textContent"
    rerun = statistics.median(click(plain.get_by_role("switch"), probe) for _ in tour)
    pills = [page.get_by_role("checkbox", name=label, exact=True) for label in tour]
    new, seen = (statistics.median(click(pill, PAINTED) for pill in order) for order in (pills, pills[::-1]))
    jumps, chance, on = [], random.Random(1), set[str]()
    for number in range(len(tour)):
        on ^= set(chance.sample(sorted(SWITCHES), 3))
        changes = {name: value if name in on else None for name, value in SWITCHES.items()}
        page.evaluate(ADD_A_PRESET, changes | {"window": str(129_000 + number)})  # so that nobody has run it
        jumps.append(click(page.locator("#preset"), PAINTED))
        page.locator("#preset").evaluate("button => button.remove()")
    times = {"flip, new settings": (new, 3), "flip, settings seen before": (seen, 3)}
    times["jump of four flips, new settings"] = (statistics.median(jumps), 8)
    return [
        Figure(f"{name} / empty page's rerun", taken / rerun, bar, f"{taken:.0f} ms against {rerun:.0f} ms")
        for name, (taken, bar) in times.items()
    ]


def _scrubbing(browser: Any, lab: Server) -> list[Figure]:
    page, trips = Visitor(browser).page, []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: trips.append(frame)))
    page.goto(f"{lab.url}/supervisor?workers=10&output_mode=full_history&window=256000")
    assert json.loads(painted(page).get_attribute("data-painted"))[1]["workers"] == "10"
    page.wait_for_timeout(1500)
    page.on("request", lambda request: trips.append(request.url))
    trips.clear()
    times = sorted(page.evaluate(TIME_SCRUBBING))
    high, note = times[int(len(times) * 0.95)], f"median {statistics.median(times):.1f} ms, worst {times[-1]:.1f} ms"
    return [
        Figure("scrub step, p95 / one frame", high / FRAME, 1, f"{high:.1f} ms over {len(times)} steps; {note}"),
        Figure("trips to the server while scrubbing", len(trips), 0),
    ]
