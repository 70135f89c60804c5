"""A real model and Langfuse, as a learner sets them up. Both are servers on loopback."""

import re

import pytest
from playwright.sync_api import expect

from labcore.classroom import classes, members
from labcore.classroom.guesses import Caller
from labcore.store.database import Database
from labcore.ui.server.cookies import VISITOR_COOKIE
from labcore.ui.server.learner import device_of
from tests.browser.harness import Server, painted
from tests.models.providers import OllamaServer
from tests.models.servers import KEY, PUBLIC, SECRET, LangfuseServer, ModelServer


@pytest.fixture
def provider():
    with ModelServer() as running:
        yield running


def type_in(page, label, value):
    page.get_by_label(label, exact=True).fill(value)
    page.keyboard.press("Enter")


def set_up(visit, provider):
    page = visit("/models")
    page.get_by_role("radio", name="Ollama").click()
    type_in(page, "Address", provider.url)
    type_in(page, "API key, if the server needs one", KEY)
    expect(page.get_by_role("button", name="Forget my keys")).to_be_visible()
    return page


def to_supervisor(page):
    page.get_by_role("link", name="Try it on the Supervisor page").click()
    expect(painted(page, "supervisor")).to_contain_text("simulated model")


def run_live(page):
    page.locator(".st-key-run_live button").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Estimated from the same run")
    page.get_by_role("button", name="Start").click()


def test_from_the_connection_test_to_the_trace(visit, server, provider):
    provider.behave = lambda turn: turn.say("", ("leer", {"doc_id": "route-07"}))
    page = set_up(visit, provider)
    page.get_by_role("button", name="Test the connection").click()
    expect(page.get_by_text("It goes on after a tool's result.")).to_be_visible()
    expect(page.get_by_text("It calls tools.")).to_be_visible()
    tested = len(provider.requests)
    reworded = ("transfer_to_worker_route", {"brief": "Find the <b>route</b>."})
    provider.behave = lambda turn: (turn.agent, turn.number) == ("supervisor", 0) and turn.say("", reworded)
    with LangfuseServer() as langfuse:
        page.get_by_role("radio", name="Self-hosted").click()
        page.locator(".st-key-models-trace-url input").fill(langfuse.origin)
        type_in(page, "Public key", PUBLIC)
        type_in(page, "Secret key", "sk-lf-mistyped")
        page.get_by_role("button", name="Check the keys").click()
        expect(page.get_by_text("Langfuse refused the keys")).to_be_visible()
        type_in(page, "Secret key", SECRET)
        page.get_by_role("button", name="Check the keys").click()
        expect(page.get_by_text("The keys work.")).to_be_visible()
        to_supervisor(page)
        assert len(provider.requests) == tested and langfuse.spans == []
        run_live(page)
        link = page.get_by_role("link", name="Open the trace in Langfuse").get_attribute("href")
        assert link == f"{langfuse.origin}/project/p1/traces/{langfuse.spans[0].trace_id.hex()}"
    expect(page.locator(".wb")).to_contain_text("qwen3:8b")
    expect(page.locator(".lab-brief-pair").first).to_contain_text("Find the <b>route</b>.")
    sent = len(provider.requests)
    page.get_by_role("radio", name="full_history").click()
    expect(painted(page, "full_history")).to_contain_text("simulated model")
    page.get_by_role("radio", name="last_message").click()
    expect(page.locator(".wb")).to_contain_text("qwen3:8b")  # the paid run was kept
    assert len(provider.requests) == sent
    stored = b"".join(path.read_bytes() for path in server.folder.glob("*.*")).decode(errors="replace")
    assert [key for key in (KEY, SECRET) if key in page.url + page.content() + stored] == []


def test_a_server_that_cuts_prompts(visit):
    with OllamaServer() as ollama:
        page = set_up(visit, ollama)
        page.get_by_role("button", name="Test the connection").click()
        expect(page.get_by_text("Its window is about 4,096 tokens")).to_contain_text("Raise Context length")
        to_supervisor(page)
        run_live(page)
        expect(page.locator(".st-key-live-notes")).to_contain_text("cut prompts without saying so")
    expect(page.locator(".wb-counted")).to_contain_text("counted by the server")
    expect(page.locator(".wb-chart-title").last).to_contain_text(re.compile(r"sent ≈\d\d,\d{3} · counted [1-4],\d{3}"))
    expect(page.locator(".wb-plot").last.locator('[data-name="worker_route"]')).to_have_count(2)


def test_stop_and_a_refused_key(visit, provider):
    provider.behave = lambda turn: turn.agent == "worker" and turn.hang()
    page = set_up(visit, provider)
    to_supervisor(page)
    run_live(page)
    expect(page.locator(".wb")).to_contain_text("model calls: 2")
    page.locator(".st-key-stop button").click()
    expect(page.locator(".wb")).to_contain_text("Stopped.")
    provider.behave = lambda turn: turn.refuse(401, f"Incorrect key: {KEY} ![x](http://127.0.0.1:9/x.png)")
    run_live(page)
    expect(page.locator(".wb")).to_contain_text("refused the key")
    expect(page.locator(".st-key-live-notes")).to_contain_text("Incorrect key: *** ![x]")
    assert KEY not in page.content()
    page.get_by_role("button", name="Back to the simulated run").click()
    expect(page.locator(".wb")).to_contain_text("simulated model")


def test_a_script_gets_the_model_only_when_it_is_switched_on(visit, provider):
    provider.behave = lambda turn: turn.http.send(200, {"choices": [{"message": reply}]}) or True
    reply = {"role": "assistant", "content": "High tide."}
    page = set_up(visit, provider)
    page.get_by_text("More", exact=True).first.click()
    page.get_by_role("menuitem", name="Playground").click()
    expect(page.locator(".code-layer")).to_be_attached()
    script = "from langchain_openai import ChatOpenAI\nprint('Said:', ChatOpenAI().invoke('The tide?').content)"
    page.locator(".st-key-playground-code textarea").fill(script)
    page.locator(".st-key-playground-run button").click()
    expect(page.locator(".pg-printed")).to_contain_text("Said:")
    assert provider.requests == []
    page.locator(".st-key-playground-real-model label").first.click()
    expect(page.get_by_text("Your script will get the network").first).to_be_visible()
    page.locator(".st-key-playground-run button").click()
    expect(page.locator(".pg-printed")).to_contain_text("High tide.")
    assert provider.requests[0].headers["Authorization"] == f"Bearer {KEY}"


def test_a_class_spends_the_hosts_key_only_up_to_its_grant(visit, provider, tmp_path):
    (tmp_path / "notes/bees").mkdir(parents=True)
    (tmp_path / "notes/bees/survey.md").write_text("The bees built 40 nests in 1998. " * 400)
    flags = ["--classroom", "--host", "127.0.0.1", "--model", "tiny", "--corpus", "notes"]
    with Server(tmp_path, *flags, env={"OPENAI_API_KEY": KEY, "OPENAI_BASE_URL": provider.url}) as hosted:
        page = visit("/models", server=hosted)
        expect(page.get_by_role("radio", name="OpenAI")).to_be_visible()
        expect(page.get_by_role("radio", name="This server's")).to_have_count(0)
        database = Database(f"sqlite:///{tmp_path / 'lab.db'}")
        group = classes.open_class(database, "Tuesday")
        [token] = [cookie["value"] for cookie in page.context.cookies() if cookie["name"] == VISITOR_COOKIE]
        member = members.join(database, Caller(device_of(token)), group.code, "Learner 1")
        members.grant_tokens(database, group.id, 3000)
        page.goto(f"{hosted.url}/supervisor")
        expect(painted(page)).to_contain_text("worker_bees")
        run_live(page)
        expect(page.locator(".wb")).to_contain_text("reached its token budget")
        spent = sum(request.counted + 7 for request in provider.requests)
        assert 0 < spent == 3000 - members.tokens_left(database, member.id)
        assert KEY not in page.content() + hosted.log.read_text()
