from playwright.sync_api import expect

from tests.browser.harness import painted


def test_a_lever_is_marked_on_the_curve_and_its_losses_are_shown(visit):
    page = visit("/context?subtopics=1&window=16000&compaction=clear")
    expect(painted(page, "clear")).to_contain_text("Results cleared from it")
    lost = page.locator('.facts-legend [data-kind="lost"]')
    expect(lost).not_to_contain_text(": 0")
    expect(page.locator(".lineup [data-design]")).to_have_count(6)  # five rungs, and this mix
    page.get_by_role("button", name="N2", exact=True).click()
    expect(painted(page, "summary")).to_contain_text("Σ summary")
    expect(lost).to_contain_text(": 0")
    expect(page.get_by_text("The summariser made")).to_be_visible()
    expect(page.locator('.lineup [data-design="N2"] .lineup-shown')).to_be_visible()
    assert "window=16000" in page.url and "notes=true" in page.url
