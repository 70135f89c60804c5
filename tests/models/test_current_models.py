"""Today's OpenAI models and Gemini, against servers that refuse what theirs do."""

import json
import re
import threading

import pytest
from langchain_openai import ChatOpenAI
from langchain_openai.data._profiles import _PROFILES

from labcore.cli import main
from labcore.content import catalog
from labcore.models.catalogue import Traits, traits_of
from labcore.models.checkup import DOC_ID, check
from labcore.models.connection import DEFAULT_MODEL, PRICES, connect
from labcore.models.meter import Meter
from labcore.models.real import real_model
from labcore.paths import APP_ROOT
from labcore.sandbox import Grant, trace_script
from tests.helpers import run_of
from tests.models.providers import GeminiServer, OpenAIServer
from tests.models.servers import KEY

CHAT, RESPONSES = "gpt-6-luna", "gpt-6-astra"
both = pytest.mark.parametrize("model", [CHAT, RESPONSES])
ROUTE, CREW = ((f"transfer_to_worker_{name}", {"brief": f"Find the {name}."}) for name in ("route", "crew"))


@pytest.fixture
def provider():
    with OpenAIServer() as server:
        yield server


def reads_once(turn):
    first = turn.body.get("tools") and turn.body["messages"][-1]["role"] != "tool"
    return turn.say("", ("leer", {"doc_id": DOC_ID})) if first else turn.say("ready")


def test_no_model_that_the_lab_offers_is_deprecated():
    pages = [(APP_ROOT / name).read_text(encoding="utf-8") for name in ("README.md", "docs/models.md", "docs/cli.md")]
    words = [str(value) for lang in ("en", "es") for key, value in catalog(lang).items() if key.startswith("models.")]
    for model in {DEFAULT_MODEL, *PRICES, *re.findall(r"gpt-\d[\w.-]*\w", " ".join(pages + words))}:
        profile = ChatOpenAI(model=model, api_key="none").profile
        assert profile and profile["tool_calling"] and profile.get("status") != "deprecated", model
    assert DEFAULT_MODEL in PRICES


def test_every_model_that_the_library_knows_is_asked_in_a_way_that_it_accepts(provider):
    provider.behave = reads_once
    known = [name for name, profile in _PROFILES.items() if profile["tool_calling"] and "healthcare" not in name]
    for name in [*known, "gpt-6-luna-2026-09-22", "gpt-7-nova"]:
        model = real_model(connect(name, provider.url, KEY, "en"), Meter(1000), "en")
        tool = {"name": "leer", "description": "Reads.", "parameters": {"type": "object", "properties": {}}}
        assert model.bind_tools([tool], temperature=0).invoke("Read.").tool_calls, name
    assert len(provider.turns) > 20


@pytest.mark.parametrize("name", ["qwen3:8b", "gpt-oss:20b", "my-codex", "openai/gpt-6-astra", "olmo2", "gemini-3-pro"])
def test_other_models_keep_chat_completions(name):
    assert traits_of(name) == Traits()


@pytest.mark.parametrize(("model", "path"), [(CHAT, "/v1/chat/completions"), (RESPONSES, "/v1/responses")])
def test_a_run_is_whole_and_counted(provider, start, model, path):
    live = start(model=model)
    run, simulated = live.wait(), run_of("supervisor", workers=1)
    assert (run.status, provider.invalid, run.findings) == ("done", [], [])
    assert {request.path for request in provider.requests} == {path}
    assert run.metrics["coverage"] == simulated.metrics["coverage"]
    assert [call.context_tokens for call in run.calls] == [request.counted for request in provider.requests]
    assert live.meter.used == sum(request.counted + 7 for request in provider.requests)
    assert provider.turns[0].body["parallel_tool_calls"] is False
    assert "gAAAA" not in run.model_dump_json()
    assert model == CHAT or all(request.sent["store"] is False for request in provider.requests)


def test_mended_calls_are_what_the_responses_api_gets_back(provider, start):
    def behave(turn):
        if turn.agent == "supervisor":
            return turn.number == 0 and turn.say("Two at once.", (ROUTE[0], {"brief": "Look."}), CREW)
        return turn.say("", ("leer", '{"doc_id": "rou')) if turn.number == 0 else turn.say("The fleet sailed.")

    provider.behave = behave
    run = start(model=RESPONSES, settings={"workers": 2}, verbatim=True).wait()
    assert (run.status, provider.invalid) == ("done", [])
    assert run.evidence["mended"] == {"extra_calls": 1, "broken_arguments": 1, "briefs_restored": 1}
    assert not any(b"Look." in request.body for request in provider.requests)


def test_parallel_calls_on_the_responses_api(provider, start):
    provider.behave = lambda turn: turn.agent == "worker" and turn.say("The fleet sailed.")
    run = start(model=RESPONSES, settings={"workers": 2, "parallel_tool_calls": True}).wait()
    assert (run.status, provider.invalid) == ("done", [])
    assert ["worker_crew", "worker_route"] in [sorted(step.nodes) for step in run.steps]


def test_unseen_reasoning_is_held_to_the_budget(provider, start):
    provider.behave = lambda turn: turn.say(finish="length")
    run = start(model=RESPONSES, budget=5000).wait()
    [request] = provider.requests
    assert run.error.type == "BudgetSpent"
    assert request.sent["max_output_tokens"] + run.calls[0].context_tokens == pytest.approx(5000, abs=20)


def test_stop_on_the_responses_api(provider, start):
    reached = threading.Event()
    provider.behave = lambda turn: turn.begin() or reached.set() or turn.hang()
    live = start(model=RESPONSES)
    assert reached.wait(30)
    live.stop()
    assert live.wait().error.type == "Stopped"


@both
def test_the_connection_test(provider, monkeypatch, model):
    monkeypatch.setattr("labcore.models.connection.OPENAI_URL", provider.url)
    provider.behave = reads_once
    found = check(connect(model, provider.url, KEY, "en"), "en")
    assert (found.counts_tokens, found.calls_tools, found.takes_results, found.failure) == (True, True, True, None)
    assert found.window == ("stated", _PROFILES[model]["max_input_tokens"]) and not found.deprecated
    assert len(provider.requests) == 3 and sum(request.counted for request in provider.requests) < 1000


@both
def test_the_command_line(provider, monkeypatch, capsys, model):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", provider.url)
    provider.behave = lambda turn: turn.agent == "worker" and turn.say("The fleet sailed.")
    assert main(["run", "supervisor", "--set", "workers=1", "--model", model, "--json"]) == 0
    run = json.loads(capsys.readouterr().out)
    assert (run["status"], run["model"], provider.invalid) == ("done", model, [])


SCRIPT = '''
import asyncio
from langchain.agents import create_agent
from langchain.chat_models import init_chat_model
from langchain_openai import ChatOpenAI
from pydantic import BaseModel

def leer(doc_id: str) -> str:
    """Reads a document."""
    return "The fleet sailed."

class Verdict(BaseModel):
    ready: bool

llm = ChatOpenAI(model="gpt-4o-mini", temperature=0)
agent = create_agent(llm, [leer])
question = {"messages": [("user", "Read it.")]}
history = agent.invoke(question)["messages"]
print(history[-1].content.upper())
print(asyncio.run(agent.ainvoke(question))["messages"][-1].content)
print("".join(piece.content for piece, _ in agent.stream(question, stream_mode="messages") if piece.type != "tool"))
other = init_chat_model("openai:gpt-4.1", temperature=0.7)
print(other.bind(temperature=0, top_p=0.5, max_tokens=50, seed=1).invoke(history, stop=["x"]).content)
print(llm.with_structured_output(Verdict).invoke("Verdict?"))
'''


@pytest.mark.parametrize(
    ("model", "kind"), [(CHAT, OpenAIServer), (RESPONSES, OpenAIServer), ("gemini-3-pro", GeminiServer)]
)
def test_a_script_in_the_playground(model, kind):
    with kind() as server:
        server.behave = lambda turn: turn.say('{"ready": true}') if b"Verdict" in turn.http.body else reads_once(turn)
        result = trace_script(SCRIPT, grant=Grant(key=KEY, model=model, base_url=server.url))
    assert (result.error, server.invalid, result.findings) == (None, [], [])
    assert result.stdout.split() == ["READY", "ready", "ready", "ready", "ready=True"]
    assert all(call.counted_by_provider for run in result.runs for call in run.calls) and len(result.runs) == 3


def test_gemini_gets_its_signatures_back(start):
    with GeminiServer() as gemini:
        gemini.behave = lambda turn: turn.agent == "worker" and reads_once(turn)
        settings = {"workers": 2, "parallel_tool_calls": True, "output_mode": "full_history"}
        run = start(url=gemini.url, settings=settings).wait()
        assert (run.status, gemini.invalid) == ("done", [])
        assert any(b"signed call" in request.body for request in gemini.requests)
        assert check(connect("gemini-3-pro", gemini.url, KEY, "en"), "en").takes_results
