"""Nothing typed is lost: not to a reload, a second tab, a class that moves on, or a server that stops."""

import random
import re

import httpx
import pytest
from playwright.sync_api import expect

from labcore.classroom import classes, members, polls
from labcore.classroom.places import Place
from labcore.gates.grading import exercise
from labcore.store.database import Database
from labcore.store.progress import Progress
from tests import outages
from tests.browser.classroom_steps import PASSPHRASE, class_server, go, join, press
from tests.browser.harness import Server
from tests.browser.relay import slow
from tests.classroom.lectern import at_the_lectern

GATE = "/gates?gate=third-worker"
[BRIEF] = exercise("third-worker", 0, "en").solution()["briefs"].values()
EDITORS = {
    "/playground": ".st-key-playground-code textarea",
    GATE: ".st-key-gate-form textarea",
    "/briefs": '.brief-card[data-letter="b"] textarea',
    "/designer": ".design-topic input",
    "/path?at=reflect": ".st-key-reflection-unclear textarea",
}


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    """Its own, since these tests leave progress behind, and stop it."""
    with Server(tmp_path_factory.mktemp("drafts")) as running:
        running.database_url = f"sqlite:///{running.folder / 'lab.db'}"
        yield running


def box(page, path=GATE):
    return page.locator(EDITORS[path])


def saved(page):
    expect(page.locator(".draft-status")).to_have_text("✓ Saved")


def test_a_script_outlasts_a_reload_and_run_takes_the_last_keystroke(visit, server):
    with slow(server, 0) as far:
        page = visit("/playground", server=far)
        script = box(page, "/playground")
        page.route("**/lab/draft", lambda route: route.abort())  # so that only the browser can have it
        script.fill("print('first')")
        page.reload()
        expect(script).to_have_value("print('first')")
        page.unroute("**/lab/draft")
        far.round_trip = 0.2
        for word in ("second", "third"):
            script.fill(f"print('{word}')")
            page.keyboard.press("Control+Enter")
        expect(page.locator(".pg-printed pre")).to_have_text("third")
        far.round_trip = 0
        page.reload()
        expect(script).to_have_value("print('third')")
        press(page, "The example")
        expect(script).to_have_value(re.compile("One report was expected"))
        page.reload()
        press(page, "Undo")
        expect(script).to_have_value("print('third')")
        saved(page)
        assert page.evaluate("Object.keys(localStorage).filter(key => key.includes('held'))") == []
        page.goto("about:blank")


def test_a_stale_tab_overwrites_nothing_and_grades_what_it_shows(visit, server):
    a, b = visit(GATE), visit(GATE)  # two browsers, so that neither hears of the other
    own = Progress(Database(server.database_url), "local")
    box(a).fill("Old text")
    saved(a)
    b.reload()
    expect(box(b)).to_have_value("Old text")
    box(b).fill("New text")
    saved(b)
    a.get_by_role("button", name="Hint").dblclick(delay=150)
    expect(a.get_by_text("Hint 1.")).to_be_visible()
    expect(box(a)).to_have_value("New text")
    assert own.gate("third-worker").hints == 1

    # Both write, and each text is kept.
    a.route("**/lab/draft", lambda route: route.abort())
    box(a).fill(BRIEF)
    box(b).fill("Newer text")
    saved(b)
    a.unroute("**/lab/draft")
    expect(a.get_by_text("Both versions are kept")).to_be_visible()
    expect(a.locator(".draft-other")).to_contain_text("Newer text")
    stored = own.draft("gate:third-worker/0")
    assert "Newer text" in str(stored.value) and [*stored.others[0].value["answer"]["briefs"].values()] == [BRIEF]
    press(a, "Keep the one in the editor")
    press(a, "Undo")
    expect(box(a)).to_have_value("Newer text")
    press(a, "Redo")
    saved(a)

    b.get_by_role("button", name="Try a new variant").dblclick(delay=150)
    expect(b.get_by_role("button", name="Back to the previous variant")).to_be_visible()
    assert own.gate("third-worker").earlier.seed == 0
    press(a, "Grade my answer")
    expect(a.locator(".gate-outcome")).to_have_text("Passed.")
    expect(a.get_by_text("You changed variant in another tab")).to_be_visible()
    press(b, "Back to the previous variant")
    expect(box(b)).to_have_value(BRIEF)

    # Tabs of one browser keep up with each other.
    c = b.context.new_page()
    c.goto(server.url + GATE)
    box(c).fill("From a second tab")
    expect(box(b)).to_have_value("From a second tab")
    c.close()


def test_typing_outlasts_a_failed_database_and_a_restart_at_once(visit, server):
    page = visit(GATE)
    box(page).fill("Before")
    saved(page)
    with outages.missing(server.database_url):
        page.keyboard.type(", in the outage")
        expect(page.locator(".draft-status")).to_have_text("Not saved yet")
        server.stop()
    page.keyboard.type(", with no server")
    page.goto("about:blank")
    server.start()
    page.goto(server.url + "/chooser")  # any page sends it
    page.wait_for_function("!Object.keys(localStorage).some(key => key.includes('held'))")
    stored = Progress(Database(server.database_url), "local").draft("gate:third-worker/0")
    assert "Before, in the outage, with no server" in str(stored.value) and not stored.others


@pytest.mark.parametrize("seed", [13])
def test_in_random_bursts_the_last_intention_wins(visit, server, seed):
    rng, expected = random.Random(seed), {}
    with slow(server, 0) as far:
        page, languages = visit("/chooser", server=far), ["EN", "ES"]
        expect(page.get_by_role("radio", name="EN", exact=True)).to_be_checked()

        def reload():
            page.reload(wait_until="commit")
            far.round_trip = 0  # while its files load

        def leave_and_back():
            go(page, "/chooser")
            if rng.random() < 0.6:  # or else Back comes before the other page does
                expect(page.locator(".draft-bar")).to_have_count(0)
            page.go_back()
            language()
            expect(page.locator("html")).to_have_attribute("lang", languages[0].lower())  # so this page is back

        def language():
            languages.reverse()
            page.get_by_role("radio", name=languages[0], exact=True).click()

        for path in rng.sample(list(EDITORS), len(EDITORS)):
            go(page, path)
            box(page, path).fill(typed := "x")
            for disturb in rng.sample([reload, leave_and_back, language], 3):
                far.round_trip = 0.2
                box(page, path).press("Control+End")
                page.keyboard.type(burst := "".join(rng.choices("abc ñ", k=rng.randint(1, 6))) + "z")
                typed += burst
                page.wait_for_timeout(rng.choice([0, 0, 350, 700]))
                disturb()
                expect(box(page, path)).to_have_value(typed)
            expected[path] = typed
        page.wait_for_function("!Object.keys(localStorage).some(key => key.includes('held'))")
        page.goto("about:blank")
    elsewhere = visit("/chooser")
    expect(elsewhere.locator("h1")).to_be_visible()
    for path, typed in expected.items():
        go(elsewhere, path)
        expect(box(elsewhere, path)).to_have_value(typed)
        expect(elsewhere.locator(".draft-other")).to_have_count(0)


def test_the_route_takes_only_the_labs_own_sound_requests(server):
    def status(headers=None, **body):
        headers = {"Origin": server.url, "X-Lab-Draft": "1"} | (headers or {})
        order = {"name": "playground", "owner": "local-0", **body}
        sent = {name: value for name, value in headers.items() if value}
        return httpx.post(f"{server.url}/lab/draft", json=order, headers=sent, trust_env=False, timeout=60).status_code

    assert status() == 200
    assert status({"X-Lab-Draft": ""}) == status({"Sec-Fetch-Site": "cross-site"}) == 403
    assert status({"X-Forwarded-For": "127.0.0.1"}) == 403  # a stranger, with no cookie
    assert status({"X-Forwarded-For": "127.0.0.1", "Cookie": "lab_visitor=stranger"}) == status(owner="ana") == 409
    assert status(name="a@b") == status(name="reflection:brief", edit={"value": {"text": 1}}) == 400
    assert status(edit={"value": {"code": "x" * 2_000_000}}) == 413


def test_a_class_moves_on_while_a_learner_types_and_the_next_person_sees_none_of_it(visit, tmp_path):
    with class_server(tmp_path) as lab, slow(lab, 0) as far:
        database = Database(f"sqlite:///{tmp_path / 'lab.db'}")
        room = classes.open_class(database, "Agents")
        page = visit(f"/classroom?code={room.code}", server=far)
        join(page, "Ana")
        at_the_lectern(database, room, PASSPHRASE)
        [ana] = members.roster(database, room.id)
        gate, typed = Place(page="gates", query="gate=third-worker"), "Mine"
        classes.lead(database, room.id, gate)
        box(page).fill(typed)
        far.round_trip = 0.2
        poll = polls.ask_own(database, room.id, "Which?", ["a", "b"], Place(page="chooser"))
        for move_on in (
            lambda: classes.move(database, room.id, Place(page="chooser")),
            lambda: polls.settle(database, room.id, poll.id, "en"),
        ):
            box(page).press("Control+End")
            page.keyboard.type(" and more")
            typed += " and more"
            move_on()
            expect(box(page)).to_have_count(0)
            classes.lead(database, room.id, gate)  # Call back
            expect(box(page)).to_have_value(typed)
        classes.stop_leading(database, room.id)
        polls.put_away(database, room.id, poll.id)
        far.round_trip = 0

        # Ana leaves with words in the address, and with others that the browser still holds.
        go(page, "/briefs")
        box(page, "/briefs").fill("Private to Ana")
        expect(page).to_have_url(re.compile("Private"))
        page.route("**/lab/draft", lambda route: route.abort())
        page.keyboard.type(", unsent")
        expect(page).to_have_url(re.compile("unsent"))
        go(page, "/classroom")
        press(page, "Leave on this device")
        page.locator(".st-key-class_leave button").filter(visible=True).click()
        page.get_by_label("Class code").fill(room.code)
        join(page, "Ben")
        page.unroute("**/lab/draft")
        page.wait_for_function("!Object.keys(localStorage).some(key => key.includes('held'))")
        page.go_back()
        expect(box(page, "/briefs")).to_have_value(re.compile("^Find out who"))
        expect(page).not_to_have_url(re.compile("Private"))
        [ben] = (member for member in members.roster(database, room.id) if member.id != ana.id)
        assert not Progress(database, ben.id).work()
        assert typed in str(Progress(database, ana.id).draft("gate:third-worker/0").value)
        page.goto("about:blank")
