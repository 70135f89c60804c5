import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Server, painted, settled

NO_MERMAID = """export const loadMermaid = () => (globalThis.gone ??= import('./missing.js'));
export const withMermaid = () => loadMermaid;"""
# Counts the frames in which any panel is missing or empty.
WATCH_FOR_BLANKS = """() => {
    window.blanks = [];
    const parts = [".wb-diagram svg", ".wb-diff > div",
        ".wb-chart:first-child svg", ".wb-chart:last-child svg"];
    (function look() {
        blanks.push(...parts.filter((part) => !(document.querySelector(part)?.getBoundingClientRect().height > 0)));
        requestAnimationFrame(look);
    })();
}"""


def test_a_deep_link_works_straight_after_start(visit, tmp_path):
    with Server(tmp_path) as fresh:
        page = visit("/supervisor?output_mode=full_history&step=3&lang=es", server=fresh)
        expect(painted(page, "full_history")).to_have_attribute("data-frame", "3")
        expect(page.locator(".wb-sentence")).to_contain_text("Documentos fugados")
        expect(page).to_have_url(re.compile("step=3"))


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("/", {}),
        ("/supervisor?workers=10&parallel_tool_calls=true", {"color_scheme": "dark"}),
        ("/supervisor?lesson=true&handoff=history&worker_return=parent_command", {"locale": "es-MX"}),
        ("/reducers?writers=9", {"locale": "es-ES"}),
    ],
)
def test_the_panels_fit_a_laptop_and_labels_stay_legible(visit, path, options):
    page = visit(path, **options)
    painted(page)
    boxes = [panel.bounding_box() for panel in page.locator(".wb-panel").all()]
    assert len(boxes) == 4 and all(box["y"] + box["height"] <= 768 and box["x"] + box["width"] <= 1366 for box in boxes)
    assert page.locator(".wb-diagram svg").evaluate("svg => 14 * svg.clientWidth / svg.viewBox.baseVal.width") >= 10.5


def test_on_a_phone_the_panels_stack(visit):
    page = visit("/supervisor", viewport={"width": 390, "height": 800})
    painted(page)
    boxes = [panel.bounding_box() for panel in page.locator(".wb-panel").all()]
    assert len({box["x"] for box in boxes}) == 1 and boxes[0]["x"] + boxes[0]["width"] <= 390


def test_the_first_toggle_reruns_the_graph_without_blanking(visit):
    page = visit("/")
    painted(page)
    page.evaluate(WATCH_FOR_BLANKS)
    page.get_by_text("Workers return all that they read").click()
    expect(painted(page, "full_history").locator(".wb-sentence")).to_contain_text("leaked")
    assert page.evaluate("blanks") == []


def test_controls_write_the_url_and_survive_a_change_of_language(visit):
    page = visit("/supervisor")
    painted(page)
    page.get_by_text("full_history", exact=True).click()
    page.get_by_text("Limits", exact=True).click()
    painted(page, '"output_mode": "full_history", "brief_limits": "false"')
    page.get_by_text("ES", exact=True).click()
    expect(page.locator(".wb-sentence")).to_contain_text("El supervisor")
    expect(page).to_have_url(re.compile(r"lang=es&output_mode=full_history&brief_limits=false"))


def test_scrubbing_moves_every_panel_with_no_trip_to_the_server(visit):
    page = visit("/_stcore/health")  # anywhere, until the socket is being watched
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    page.goto(page.url.replace("_stcore/health", "supervisor?step=0"))
    painted(page)
    page.evaluate(WATCH_FOR_BLANKS)
    cursor, before = page.locator(".wb-veil").first.bounding_box()["x"], len(sent)
    page.on("request", lambda request: "x-lab-ahead" in request.headers or sent.append(request))
    for _ in range(8):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".wb-step-title")).to_contain_text("worker_route")
    expect(page.locator(".wb-diagram .wb-lit")).to_have_attribute("data-node", "worker_route")
    expect(page).to_have_url(re.compile("step=8"))
    assert page.locator(".wb-veil").first.bounding_box()["x"] > cursor
    assert len(sent) == before and page.evaluate("blanks") == []
    page.get_by_role("button", name="Play", exact=True).click()
    expect(page.locator(".wb")).not_to_have_attribute("data-frame", "8")


def test_a_subgraph_opens_and_a_point_opens_its_window(visit):
    page = visit("/supervisor")
    painted(page)
    page.locator('.wb-diagram [data-node="worker_route"]').click()
    expect(page.locator('.wb-diagram [data-node="tools"]')).to_be_visible()
    point = page.locator(".wb-chart").last.locator(".trace").first.locator(".point").nth(4).bounding_box()
    page.mouse.click(point["x"] + point["width"] / 2, point["y"] + point["height"] / 2, delay=100)
    window = page.get_by_role("dialog", name="Window of worker_route")
    expect(window).to_contain_text("OBJETIVO")
    window.locator(".wb-window-row").last.get_by_role("button", name="more").click()
    expect(window.locator(".wb-whole")).to_contain_text("See also")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Split by content").click()
    expect(page.locator(".wb-chart").first.locator(".trace")).to_have_count(5)


# Presses as soon as the panels are painted. What is sent in the next second arrives at once, as at a busy server.
PRESS_AT_ONCE = """addEventListener("lab-painted", () => {
    const send = WebSocket.prototype.send, held = [];
    WebSocket.prototype.send = function (message) { held.push(send.bind(this, message)); };
    setTimeout(() => { WebSocket.prototype.send = send; held.forEach((each) => each()); }, 1000);
    (function press() {
        const button = document.querySelector(".st-key-run_live button");
        if (button) button.click(); else setTimeout(press);
    })();
}, { once: true })"""


def test_the_first_press_of_run_live_on_a_new_server_is_not_lost(visit, tmp_path):
    with Server(tmp_path) as new:
        page = visit("/_stcore/health", server=new)
        page.add_init_script(PRESS_AT_ONCE)
        page.goto(f"{new.url}/supervisor?workers=3")
        expect(page.locator(".wb-sentence")).to_contain_text("Running")
        page.goto("about:blank")


def test_a_live_run_fills_in_and_stops_without_blanking(visit):
    page = visit("/supervisor?workers=3")
    painted(page)
    settled(page)
    page.evaluate(WATCH_FOR_BLANKS)
    page.get_by_role("button", name="Run live").click()
    expect(page.locator(".wb-sentence")).to_contain_text("Running")
    expect(page.locator(".wb-step-title")).to_contain_text("worker_route")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".wb-sentence")).to_contain_text("Stopped")
    page.get_by_role("tab", name="Who ran when").click()
    expect(page.get_by_text("in this live run")).to_be_visible()
    assert page.evaluate("blanks") == []


def test_faults_are_shown_as_lessons(visit):
    page = visit("/supervisor?acknowledge=false")
    expect(painted(page).locator(".wb-diff .wb-lesson")).to_contain_text("transfer_to_worker_route")
    page = visit("/supervisor?workers_write=true")
    expect(page.locator(".lab-clash").first).to_be_visible()
    page = visit("/reducers")
    expect(painted(page).locator(".wb-diff .wb-conflict")).to_contain_text(re.compile("note a1.*note b1"))
    expect(page.locator(".wb-diagram .wb-failed")).to_have_count(2)
    page.get_by_text("Presets").click()
    page.get_by_role("button", name="priority").click()
    expect(painted(page, "priority").locator(".wb-diff .wb-evicted")).to_contain_text("0.15")


def test_a_wrong_link_names_the_allowed_values_and_stays_usable(visit):
    page = visit("/supervisor?output_mode=![x](/x)<b>&workers=3")
    painted(page, '"workers": "3"')
    expect(page.get_by_role("alert")).to_contain_text(
        "“![x](/x)<b>” is not a value of output_mode. Allowed: last_message"
    )
    page.get_by_text("full_history", exact=True).click()
    painted(page, '"workers": "3", "output_mode": "full_history"')
    expect(page.get_by_role("alert")).to_have_count(0)


def test_without_streamlits_mermaid_the_diagram_falls_back(visit):
    page = visit("/_stcore/health")
    page.route(
        "**/workbench/assets/mermaid.js", lambda route: route.fulfill(body=NO_MERMAID, content_type="text/javascript")
    )
    page.goto(page.url.replace("_stcore/health", "reducers"))
    expect(page.get_by_text("The diagram is drawn under the panels.")).to_be_visible()
    expect(page.get_by_test_id("stMermaidChart")).to_be_attached()


def test_the_keyboard_leaves_the_diagram_and_a_tool_opens_in_the_window(visit):
    page = visit("/supervisor?workers=1")
    painted(page).locator('.wb-diagram [role="button"]').last.focus()
    page.keyboard.press("Tab")
    expect(page.locator(".wb-diagram :focus")).to_have_count(0)
    page.get_by_role("button", name="Look inside").click()
    page.locator("dialog summary").first.click()
    expect(page.locator("dialog .wb-fold")).to_contain_text("description")
