import re

from playwright.sync_api import expect

from tests.browser.harness import painted


def test_predict_break_and_fix(visit):
    page = visit("/clinic?entry=goto_plus_static_edge")
    page.get_by_text("['triage', 'urgent']").click()
    expect(page.locator(".clinic-card")).to_have_count(0)
    page.get_by_role("button", name="Run it").click()
    expect(page.locator(".clinic-broken")).to_contain_text("Not what you predicted")
    expect(page.locator(".clinic-broken .clinic-output")).to_have_text("['triage', 'routine', 'urgent']")
    expect(page.locator(".clinic-finding")).to_contain_text("triage took two routes at once")
    painted(page, "goto_plus_static_edge broken")

    page.get_by_role("button", name="Run the fix").click()
    expect(page.locator(".clinic-fixed")).to_contain_text("['triage', 'urgent']")
    expect(page.locator(".st-key-clinic-script pre").first).to_contain_text('-builder.add_edge("triage", "routine")')
    painted(page, "goto_plus_static_edge fixed")

    page.get_by_role("radio", name="ES", exact=True).click()
    expect(page.locator(".clinic-broken")).to_contain_text("No es lo que predijiste")
    page.get_by_role("button", name="Caso siguiente").click()
    expect(page).to_have_url(re.compile("entry=send_worker_missing_state"))
    expect(page.locator(".clinic-card")).to_have_count(0)


def test_a_pasted_error_leads_to_an_entry_that_fails_before_any_graph_runs(visit):
    page = visit("/clinic?entry=<b>nonsense")
    expect(page.get_by_text("a case that does not exist")).to_be_visible()
    box = page.get_by_label("Search by error or symptom")
    box.fill("Traceback (most recent call last):\nValueError: Invalid reducer signature. Expected (a, b) -> c.")
    box.press("Enter")
    page.get_by_role("button", name="A reducer with a limit").click()
    expect(page).to_have_url(re.compile("entry=reducer_third_argument"))
    page.get_by_text("Raises ValueError").click()
    page.get_by_role("button", name="Run it").click()
    expect(page.locator(".clinic-broken")).to_contain_text("You predicted it")
    expect(page.locator(".clinic-finding")).to_have_attribute("data-code", "reducer_signature")
    expect(page.get_by_text("no supersteps to show")).to_be_visible()
