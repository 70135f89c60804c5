"""The address is the state, and the last intention wins, however slow the network."""

import json
import random
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from labcore.content import text
from tests.browser.classroom_steps import class_server, go, join, open_class, press
from tests.browser.harness import Server, painted, settled
from tests.browser.relay import slow

PILLS = {f"brief_{name.lower()}": name for name in ("Objective", "Format", "Sources", "Limits")}


@pytest.fixture
def far(server):
    with slow(server, 0) as relay:
        yield relay


def shows(page, experiment, **settings):
    """The panels, the address and Streamlit's part of the page all come to these settings."""
    page.wait_for_function(
        """([name, settings]) => {
            const [shown, values] = JSON.parse(document.querySelector(".wb")?.dataset.painted ?? "[0, {}]");
            return shown === name && String(Object.entries(values).sort()) === String(Object.entries(settings).sort());
        }""",
        arg=[experiment, settings],
    )
    linked = {name: value for name, value in parse_qsl(urlsplit(page.url).query) if not name.startswith("vs")}
    assert {name: value for name, value in linked.items() if name not in ("lang", "step", "controls")} == settings
    expect(page.locator("[data-behind]")).to_have_count(0)


def to_home(page):
    page.get_by_test_id("stTopNavLink").filter(has_text=re.compile("Home|Inicio"), visible=True).first.click()
    expect(page.locator(".st-key-invitation")).to_be_visible()


def test_five_quick_flips_all_count_and_a_button_pressed_at_once_sees_them(visit, far):
    page = visit("/supervisor", server=far)
    painted(page)
    far.round_trip = 0.2
    page.get_by_role("radio", name="full_history").click()
    page.get_by_role("checkbox", name="Objective").click()
    page.get_by_role("switch", name="parallel_tool_calls").click()
    for name in ("Format", "Limits"):
        page.get_by_role("checkbox", name=name).click()
    page.locator("[data-action=download]").click()
    expect(page.get_by_role("dialog")).to_contain_text("parallel_tool_calls=True")
    expect(page.get_by_role("dialog")).not_to_contain_text("LÍMITES")
    page.keyboard.press("Escape")
    off = dict.fromkeys(("brief_objective", "brief_format", "brief_limits"), "false")
    shows(page, "supervisor", output_mode="full_history", parallel_tool_calls="true", **off)
    page.get_by_role("checkbox", name="Objective").click()
    page.get_by_role("button", name="Run live").click()
    expect(page.locator(".wb-sentence")).to_contain_text("Running")
    assert "brief_objective" not in page.url


@pytest.mark.parametrize("seed", [1])
def test_the_last_intention_wins_through_random_flips_typing_back_and_reload(visit, far, seed):
    chance, page = random.Random(seed), visit("/state", server=far)
    painted(page)
    history, defaults = [{}], {"pattern": "shared", "peek": "false", "topic": ""}

    def intend(name, value):
        wanted = {key: each for key, each in (history[-1] | {name: value}).items() if each != defaults[key]}
        if wanted != history[-1]:
            history.append(wanted)

    def pattern():
        page.locator(f"input[value={(value := chance.choice(['shared', 'isolated', 'hybrid', 'fan_in']))}]").click()
        intend("pattern", value)

    def peek():
        page.locator("[data-knob=peek] input").click()
        intend("peek", "false" if history[-1].get("peek") else "true")

    def topic():
        page.locator("[data-knob=topic] input").press("End")
        page.keyboard.type(words := chance.choice(["ñu&", "a=1+", "<b>#"]), delay=15)
        intend("topic", history[-1].get("topic", "") + words)
        peek()  # one spell of typing is one entry of the history

    def back():
        if history[1:]:
            page.go_back()
            history.pop()

    for burst in range(5):
        far.round_trip = 0.2
        for action in chance.choices([pattern, peek, topic, back], k=6):
            action()
            page.wait_for_timeout(chance.choice([0, 0, 60, 250, 450]))
        if burst % 3 == 1:
            far.round_trip = 0
            page.reload()
        shows(page, "state", **history[-1])
        now = defaults | history[-1]
        expect(page.locator("[data-knob=topic] input")).to_have_value(now["topic"])
        expect(page.locator("[data-knob=peek] input")).to_be_checked(checked=now["peek"] == "true")
        expect(page.locator(f"input[value={now['pattern']}]")).to_be_checked()
        expect(page.locator(".st-key-under-bench")).to_contain_text(
            text(f"state.pattern.{now['pattern']}.suits", "en")[:25]
        )


def test_back_returns_to_the_pin_the_step_and_the_paths_step_in_the_language_last_chosen(visit, far):
    page = visit("/reducers?reducer=add&rounds=9&step=12", server=far)
    expect(painted(page)).to_have_attribute("data-frame", "12")
    far.round_trip = 0.2
    page.get_by_role("button", name="Pin this run").click()
    page.get_by_role("radio", name="capped").click()
    shows(page, "reducers", reducer="capped", rounds="9")
    to_home(page)
    page.get_by_role("radio", name="ES").click()
    expect(page.locator(".wb-sentence")).to_contain_text("El supervisor")
    page.go_back()
    shows(page, "reducers", reducer="capped", rounds="9")
    expect(page.locator(".wb-pinned").first).to_be_attached()
    expect(page.locator(".wb-sentence")).to_contain_text("Elementos")
    page.go_back()
    expect(painted(page, '"add"')).to_have_attribute("data-frame", "12")
    assert "step=12" in page.url

    far.round_trip = 0
    page.goto(f"{far.url}/path?at=superstep")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    far.round_trip = 0.2
    page.locator(".st-key-path_stop select").select_option("conflict")
    expect(page.locator("h1")).to_have_text(page.locator("option[value=conflict]").inner_text().partition(". ")[2])
    title = page.locator("h1").inner_text()
    settled(page)
    page.get_by_test_id("stBaseButton-tertiaryFormSubmit").click()
    page.locator('.st-key-control-row a[href*="gates"]').first.click()
    expect(page).to_have_url(re.compile("gate="))
    expect(page.locator("h1")).not_to_have_text(title)
    page.go_back()
    expect(page.locator("h1")).to_have_text(title)


def test_a_knob_changes_one_thing_and_a_one_knob_link_offers_no_preset(visit, server):
    page = visit("/reducers?writers=5&rounds=3&parallel=false&controls=reducer")
    page.get_by_role("radio", name="priority").click()
    shows(page, "reducers", reducer="priority", writers="5", rounds="3", parallel="false")
    expect(page.locator(".st-key-controls .knob")).to_have_count(1)
    expect(page.get_by_text("Presets")).to_have_count(0)
    page.goto(f"{server.url}/supervisor?controls=acknowledge")
    page.get_by_role("switch", name="Acknowledge").click()
    shows(page, "supervisor", acknowledge="false")
    expect(page.get_by_role("button", name="As in the lesson")).to_have_count(0)


def test_knobs_work_by_keyboard_and_explain_themselves(visit):
    page = visit("/supervisor")
    painted(page)
    workers = page.get_by_role("spinbutton", name="Workers")
    workers.press("ArrowDown")
    switch = page.get_by_role("switch", name="parallel_tool_calls (no effect)")
    expect(switch).to_have_accessible_description(re.compile("one worker", re.I))
    page.keyboard.press("Tab")
    expect(page.get_by_role("tooltip")).to_contain_text("its last message")
    page.keyboard.press("Escape")
    expect(page.get_by_role("tooltip")).to_have_count(0)
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    shows(page, "supervisor", workers="1", output_mode="full_history")
    expect(page.get_by_role("radio", name="full_history")).to_be_focused()
    assert "step" not in page.url
    workers.fill("99")
    workers.press("Enter")
    expect(page.locator("[data-knob=workers]").get_by_role("alert")).to_contain_text("1 to 10")
    expect(workers).to_have_value("1")


def test_an_upload_and_a_model_outlive_a_reload_and_a_lost_corpus_is_named(visit, tmp_path):
    from tests.archive.making import farm, zipped
    from tests.browser.test_corpus import bring

    with Server(tmp_path) as lab:
        page = visit("/models", server=lab)
        page.get_by_role("radio", name="Ollama").click()
        expect(page.get_by_label("Address", exact=True)).to_be_visible()
        page.reload()
        expect(page.get_by_role("radio", name="Ollama")).to_be_checked()
        page.goto(f"{lab.url}/corpus")
        bring(page, {"farm.zip": zipped(farm(2))})
        expect(page.locator(".corpus-badge")).to_have_text("Your documents")
        settled(page)
        page.goto(f"{lab.url}/supervisor")
        painted(page)
        with page.expect_request("**/lab/view/**") as asked:
            page.get_by_role("radio", name="full_history").click()
        expect(painted(page, "full_history").locator(".wb-legend").first).to_contain_text("worker_alpacas")
        stranger = visit("/_stcore/health", server=lab)
        assert stranger.request.get(asked.value.url).status == 410
        assert asked.value.response().headers["cache-control"] == "no-store"

        lab.stop()
        page.get_by_role("checkbox", name="Limits").click()
        expect(page.locator(".wb-sentence")).to_contain_text("The server does not answer")
        lab.start()
        expect(page.get_by_text("Your documents are no longer on the server")).to_be_visible(timeout=90_000)
        expect(painted(page, "brief_limits").locator(".wb-legend").first).to_contain_text("worker_route")
        page.get_by_role("button", name="Go on without them").click()
        expect(page.get_by_text("no longer on the server")).to_have_count(0)
        settled(page)
        page.reload()
        settled(page)
        expect(page.get_by_text("no longer on the server")).to_have_count(0)


def test_in_a_class_a_flip_or_a_move_costs_no_rerun_until_the_results_are_in_view(visit, tmp_path):
    """benchmarks/classroom.py counts on this."""
    with class_server(tmp_path) as lab:
        teacher = visit("/classroom", server=lab)
        ana, reruns, ahead = visit("/_stcore/health", server=lab), [], []
        ana.on("websocket", lambda socket: socket.on("framesent", lambda frame: b"lang=" in frame and reruns.append(1)))
        ana.goto(f"{lab.url}/classroom?code={open_class(teacher)}")
        join(ana, "Ana")
        press(teacher, "Follow me")
        reruns.clear()
        teacher.goto(f"{lab.url}/supervisor")
        painted(ana, "supervisor")
        ana.on("request", lambda request: "x-lab-ahead" in request.headers and ahead.append(request.url))
        teacher.get_by_role("radio", name="full_history").click()
        painted(ana, "full_history")
        ana.get_by_role("checkbox", name="Sources").click()
        assert json.loads(painted(ana, "brief_sources").get_attribute("data-painted"))[1]["output_mode"]
        ana.wait_for_timeout(1500)
        assert len(reruns) == 1 and 0 < len(ahead) <= 3 * 12
        ana.locator(".st-key-under-bench").scroll_into_view_if_needed()
        expect(ana.locator(".lab-tile", has_text="Leaked documents").locator("b")).not_to_have_text("0")
        ana.get_by_role("radio", name="last_message").click()
        expect(ana.locator(".st-key-under-bench")).to_have_attribute("aria-busy", "true")
        ana.locator(".lab-tile").first.scroll_into_view_if_needed()
        expect(ana.locator(".lab-tile", has_text="Leaked documents").locator("b")).to_have_text("0")


def test_a_late_answer_for_the_page_that_was_left_does_not_undo_back(visit, far):
    page = visit("/chooser", server=far)
    settled(page)
    go(page, "/path?at=reflect")
    expect(page.get_by_label("What is still unclear")).to_be_visible()
    far.round_trip = 2
    go(page, "/chooser")
    page.wait_for_timeout(1000)
    page.go_back()
    page.wait_for_timeout(1500)  # the chooser's answer has come, and the path's has not
    page.get_by_role("radio", name="ES", exact=True).click()
    far.round_trip = 0
    expect(page.locator("h1")).to_have_text("Tres reflexiones")
    assert "/path?at=reflect" in page.url
