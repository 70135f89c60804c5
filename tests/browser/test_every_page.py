"""Each page opens cleanly, fits a phone, and passes an automated accessibility check in our own components."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from labcore.ui.shell.menu import groups
from tests.browser.harness import settled

PAGES = [name for names in groups().values() for name in names]
OURS = '.wb, [data-testid="stHtml"], [data-testid^="stBidiComponent"], h1'


@pytest.mark.parametrize(("locale", "theme", "width"), [("en-GB", "light", 1366), ("es-AR", "dark", 390)])
@pytest.mark.parametrize("name", PAGES)
def test_a_page(visit, name, locale, theme, width):
    page = visit(
        "/" + name.replace("home", ""), locale=locale, color_scheme=theme, viewport={"width": width, "height": 768}
    )
    settled(page)
    assert page.locator("h1").count() >= 1
    assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth - main.clientWidth") <= 1
    found = Axe().run(page, context=OURS).response["violations"]
    serious = [(v["id"], v["nodes"][0]["html"][:200]) for v in found if v["impact"] in ("serious", "critical")]
    assert serious == []
