"""The state designer, as a learner uses it."""

import re
import runpy
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from labcore.designer import Design, problems, run_design, template
from labcore.designer.links import pack, unpack
from tests.browser.classroom_steps import go
from tests.browser.harness import painted
from tests.designer.random_designs import random_design
from tests.designer.variations import renamed

SAMPLE = Path(__file__).parents[1] / "samples/design-link-1.txt"
EDITS = """async (designs) => {
    const edits = await import("/lab/assets/ui/designer_editor/edits.js");
    return designs.map((design, seed) => {
        const grown = edits.withNewRow(edits.withNewRow(edits.whole(design), "agents"), "keys");
        const added = edits.withRow(grown, "keys", 0, { writers: ["START"] });
        const at = seed % added.agents.length;
        const moved = edits.renamed(added, "agents", at, "someone_else");
        const names = [added.agents[1].name, "", "START", "free"];
        return [
            edits.withoutDefaults(design), added, moved, edits.renamed(moved, "agents", at, added.agents[at].name),
            edits.withoutRow(added, "agents", at), names.map((name) => edits.objection(added, "agents", 0, name)),
        ];
    });
}"""


def field(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name)


def status(page):
    return page.locator(".design-faults")


def rename(page, label, name):
    field(page, label).fill(name)
    page.keyboard.press("Enter")


def linked(page):
    return unpack(parse_qs(urlsplit(page.url).query)["design"][0], "en")


def choose(page, label, option):
    page.get_by_role("combobox", name=label).focus()
    page.keyboard.type(option)


def test_a_conflict_is_fixed_by_keyboard_and_the_download_runs(visit, tmp_path):
    page = visit("/designer?start=conflict")
    expect(painted(page)).to_contain_text("InvalidUpdateError")
    expect(status(page)).to_contain_text("web and papers write “findings”")
    choose(page, "Reducer: findings", "add")
    expect(status(page)).to_contain_text("web ∥ papers → writer")
    expect(page.get_by_test_id("stGraphVizChart")).to_contain_text("⊕ add")

    button(page, "Add an agent").press("Enter")
    rename(page, "Agent 4", "end")
    expect(status(page)).to_contain_text("writer → end")
    page.locator('summary[aria-label^="Read by: report"]').press("Enter")
    page.get_by_role("checkbox", name="end", exact=True).press("Space")
    page.keyboard.press("Escape")
    button(page, "Delete the agent web").press("Enter")
    expect(status(page)).to_contain_text("as papers → writer → end")
    design = linked(page)
    assert design.keys[2].readers == ("end",)
    painted(page, pack(design))
    expect(page.get_by_role("table").first).to_contain_text("end")  # the measured contract

    button(page, "Export Python or JSON").press("Enter")
    with page.expect_download() as download:
        button(page, "Download state_design.py").press("Enter")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    assert runpy.run_path(str(path), run_name="__main__")["final_state"] == run_design(design, "en").final_state
    with page.expect_download() as download:
        button(page, "Download state_design.json").press("Enter")
    assert Design.model_validate_json(download.value.path().read_text("utf-8")) == design


def test_the_design_outlasts_a_language_a_page_a_reload_and_a_template(visit, server):
    page = visit("/designer?start=hybrid")
    field(page, "Agent 1").fill("scout")
    page.reload()  # before the address has it
    expect(field(page, "Agent 1")).to_have_value("scout")
    expect(page).to_have_url(re.compile("design="))
    mine = renamed(template("hybrid"), "agents", 0, "scout")
    assert linked(page) == mine

    page.get_by_role("radio", name="ES", exact=True).click()
    expect(field(page, "Agente 1")).to_have_value("scout")
    page.get_by_role("link", name="Inicio").click()
    expect(field(page, "Agente 1")).to_have_count(0)
    page.get_by_text("Diseño del estado").first.click()
    page.get_by_role("link", name="Diseñador de estado").first.click()
    expect(field(page, "Agente 1")).to_have_value("scout")
    expect(page).to_have_url(re.compile("design="))
    assert linked(page) == mine

    page.get_by_text("Partir de…").click()
    page.get_by_text("Pipeline", exact=True).click()
    expect(field(page, "Agente 1")).to_have_value("collector")
    expect(page).to_have_url(re.compile("start=pipeline"))
    page.reload()
    button(page, "Deshacer").click()
    expect(field(page, "Agente 1")).to_have_value("scout")

    page.goto(f"{server.url}/designer?lang=en")  # a new session, and no design in the address
    painted(page, pack(mine))
    go(page, "/designer?start=conflict&lang=en")  # as Follow me does
    expect(field(page, "Agent 1")).to_have_value("web")
    painted(page, pack(template("conflict")))
    page.go_back()
    expect(field(page, "Agent 1")).to_have_value("scout")


def test_designs_that_version_0_1_kept_in_the_browser_come_back_with_their_undo(visit):
    page = visit("/designer")
    expect(field(page, "Agent 1")).to_have_value("researcher")
    kept = f"{pack(template('pipeline'))} damaged {SAMPLE.read_text().strip()}"
    page.evaluate("kept => localStorage.setItem('superstep-lab.designer', kept)", kept)
    page.reload()
    painted(page, pack(unpack(SAMPLE.read_text(), "en")))
    button(page, "Undo").click()
    expect(field(page, "Agent 1")).to_have_value("collector")
    assert page.evaluate("localStorage.getItem('superstep-lab.designer')") is None


def test_a_double_click_removes_one_row_and_every_edit_keeps_a_design_sound(visit):
    page = visit("/designer?start=hybrid")
    button(page, "Delete the agent researcher").dblclick(delay=100)
    expect(status(page)).to_contain_text("analyst")
    expect(page.locator(".design-agents .design-rows > *")).to_have_count(2)

    designs = [random_design(seed) for seed in range(60)]
    results = page.evaluate(EDITS, [design.model_dump(mode="json") for design in designs])
    for design, (link, added, moved, back, removed, objections) in zip(designs, results, strict=True):
        assert Design(**link) == design and back == added != moved
        assert not any(problems(Design(**each), "en") for each in (added, moved, removed))
        assert objections == ["duplicate_agent", "unnamed_agent", "reserved", None]


def test_bad_links_and_names_are_explained_and_stay_text(visit):
    page = visit("/designer?design=" + pack(template("hybrid"))[:-9])
    expect(page.get_by_test_id("stAlert")).to_contain_text("cut short")
    rename(page, "Agent 2", "researcher")
    expect(page.locator(".design-agents").get_by_role("alert")).to_contain_text("cannot both be called “researcher”")
    expect(field(page, "Agent 2")).to_have_value("writer")

    name = 'a"b <img src=x> **c** \\'
    rename(page, "Agent 2", name)
    expect(status(page)).to_contain_text(f"“{name}” cannot be a name")
    expect(page.get_by_test_id("stGraphVizChart")).to_contain_text("<img src=x>")
    expect(page.get_by_test_id("stMain").locator("img, strong")).to_have_count(0)
    expect(button(page, "Export Python or JSON")).to_be_disabled()

    friend = visit("/designer?" + urlsplit(page.url).query)
    expect(field(friend, "Agent 2")).to_have_value(name)


def test_a_click_straight_after_a_rename_keeps_both(visit):
    page = visit("/designer?start=hybrid")
    painted(page)
    for number, pause in enumerate((0, 60, 150, 300)):
        field(page, "Agent 2").fill(f"judge_{number}")
        button(page, "Add a key").click(delay=pause)
        expect(field(page, f"Key {9 + number}")).to_be_visible()
        expect(status(page)).to_contain_text(f"researcher → judge_{number} → writer")
    assert linked(page).keys[:8] == renamed(template("hybrid"), "agents", 1, "judge_3").keys
