from playwright.sync_api import expect

from tests.browser.harness import painted


def test_the_lessons_code_leaks_nothing_and_leads_to_its_variation_and_its_fixes(visit):
    page = visit("/supervisor")
    banner = page.locator(".st-key-lesson-banner")

    def press(button, subject):
        page.get_by_role("button", name=button).click()
        return painted(page, subject).locator(".wb-sentence")

    expect(press("As in the lesson", "parent_distillate")).to_contain_text("No document reached")
    expect(page.get_by_text("output_mode (no effect")).to_be_visible()
    expect(press("Try a variation", "parent_command")).to_contain_text("leaked into the supervisor's window: 16")
    expect(banner).to_contain_text("A variation on the lesson's code")
    press("Back to the lesson's code", "parent_distillate")
    expect(press("Fix 1", '{"worker_return": "parent_distillate"}')).not_to_contain_text("earlier results")
    expect(press("Fix 2", "{}")).not_to_contain_text("no effect")
    expect(banner).to_contain_text("3/3")
