"""The lab as people host it: behind a proxy, and under a base path."""

import sys

import pytest
import segno
from playwright.sync_api import expect

from tests.browser.classroom_steps import class_server, go, join, open_class, press
from tests.browser.harness import Server, painted, settled
from tests.browser.relay import Relay
from tests.models.servers import KEY, PUBLIC, SECRET, LangfuseServer

WITH_A_BROKEN_PAGE = """
import sys
from labcore.cli import main
from labcore.ui.features.chooser import questions

def fail(*arguments):
    raise OSError("/home/host/private")

questions.questions = fail
sys.exit(main())
"""


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    with LangfuseServer() as langfuse:
        env = {"STREAMLIT_SERVER_ENABLE_CORS": "false", "OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": langfuse.origin}
        env |= {"LANGFUSE_PUBLIC_KEY": PUBLIC, "LANGFUSE_SECRET_KEY": SECRET, "LANGFUSE_HOST": langfuse.origin}
        folder, command = tmp_path_factory.mktemp("hosted"), (sys.executable, "-c", WITH_A_BROKEN_PAGE, "serve")
        (folder / ".streamlit").mkdir()  # another project's, which must not replace the keys
        (folder / ".streamlit/secrets.toml").write_text('LANGFUSE_SECRET_KEY = "sk-lf-theirs"')
        with Server(folder, "--langfuse", env=env, command=command) as lab, Relay(lab.port) as lab.proxy:
            lab.langfuse = langfuse
            yield lab


def failure_shown(page):
    go(page, "/chooser")
    shown = page.get_by_test_id("stException").inner_text()
    go(page, "/models")  # one that is left on the page fails the test
    expect(page.get_by_test_id("stException")).to_have_count(0)
    return shown


def test_behind_a_bare_proxy_a_visitor_is_a_stranger(visit, hosted):
    page = visit("/models", server=hosted.proxy)
    expect(page.get_by_text("takes no key for OpenAI or Langfuse")).to_be_visible()
    settled(page)
    expect(page.get_by_test_id("stButtonGroup").get_by_role("radio")).to_have_text(["Simulated"])
    expect(page.locator("input[type=password]")).to_have_count(0)
    shown = failure_shown(page)
    assert "could not show this page" in shown and "/" not in shown
    assert "private" in hosted.log.read_text()


def test_the_same_servers_own_user_is_trusted_and_traced(visit, hosted):
    page = visit("/models", server=hosted)
    expect(page.get_by_role("radio", name="Ollama")).to_be_visible()
    expect(page.get_by_role("radio", name="This server's").nth(1)).to_be_checked()
    assert "/home/host/private" in failure_shown(page)
    go(page, "/reducers")
    painted(page, "reducers")
    page.locator(".st-key-run_live button").first.click()
    link = page.get_by_role("link", name="Open the trace in Langfuse").get_attribute("href")
    assert link.endswith(hosted.langfuse.spans[0].trace_id.hex())


def test_a_class_under_a_base_path(visit, tmp_path):
    with class_server(tmp_path, STREAMLIT_SERVER_BASE_URL_PATH="/course/agents/") as lab:
        root, answers = f"{lab.url}/course/agents", []
        assert f"{root}/classroom" in lab.log.read_text()
        teacher = visit("/course/agents/classroom", server=lab)
        code = open_class(teacher)
        teacher.on("response", lambda response: answers.append((response.url, response.status)))
        assert [cookie["path"] for cookie in teacher.context.cookies() if cookie["name"] == "lab_visitor"] == [
            "/course/agents"
        ]
        invitation = f"{root}/classroom?code={code.replace(' ', '').replace('-', '')}"
        expect(teacher.get_by_text(f"{root}/classroom")).to_be_visible()
        picture = segno.make(invitation, micro=False).png_data_uri(scale=4, border=2)
        expect(teacher.locator(f'img[src="{picture}"]')).to_be_visible()
        ana = visit(invitation.removeprefix(lab.url), server=lab)
        join(ana, "Ana")
        teacher.get_by_role("tab", name="Export").click()
        with teacher.expect_download() as download:
            teacher.get_by_text("CSV by learner").click()
        assert "Ana" in download.value.path().read_text(encoding="utf-8")

        press(teacher, "Follow me")
        go(teacher, "/course/agents/supervisor?output_mode=full_history")
        expect(painted(ana, "full_history").locator("svg .node").first).to_be_visible()
        assert ana.url.startswith(f"{root}/supervisor?")
        assert ana.evaluate("document.querySelector('link[href$=\"lab/style.css\"]').sheet.cssRules.length") > 100
        chart = painted(teacher, "full_history").locator(".wb-chart").last
        point = chart.locator(".trace").first.locator(".point").nth(4).bounding_box()
        teacher.mouse.click(point["x"] + point["width"] / 2, point["y"] + point["height"] / 2, delay=100)
        document = teacher.get_by_role("dialog").locator(".wb-window-row").last
        with teacher.expect_response(f"{root}/lab/text/*") as long_text:
            document.get_by_role("button", name="more").click()
        assert long_text.value.headers["content-type"].startswith("text/plain") and len(long_text.value.text()) > 1200
        teacher.keyboard.press("Escape")

        go(teacher, "/course/agents/playground")
        expect(teacher.locator(".code-layer")).to_be_visible()
        go(teacher, "/course/agents/links")
        expect(teacher.locator("code", has_text=f"{root}/supervisor")).to_have_count(2)  # the link and the iframe
        assert [url for url, status in answers if status >= 400 or not url.startswith((root, "blob:"))] == []
