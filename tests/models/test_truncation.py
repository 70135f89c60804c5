"""A server that cuts prompts without saying so."""

import json
import random
from typing import Annotated, TypedDict

import pytest
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.graph import START, StateGraph, add_messages

from labcore import record
from labcore.cli import main
from labcore.experiments.sentences import sentence
from labcore.models.checkup import check
from labcore.models.connection import NEEDED_WINDOW, connect
from labcore.sandbox import Grant, trace_script
from labcore.trace.truncation import cut_calls
from labcore.views.comparison import figures_of
from labcore.views.narration.checkup import checkup_lines
from labcore.workbench.view import view_bytes
from tests.helpers import codes, run_of
from tests.models.providers import OllamaServer
from tests.models.servers import KEY


@pytest.fixture
def provider():
    with OllamaServer() as server:
        yield server


def recounted(run, count):
    calls = [
        call.model_copy(update={"sent_tokens": call.context_tokens, "context_tokens": round(count(call))})
        for call in run.calls
    ]
    return run.model_copy(update={"calls": calls, "model": "tiny"})


def test_the_lesson_keeps_its_direction_and_the_cut_is_said(provider, start):
    full = start(settings={"workers": 1, "output_mode": "full_history"}).wait()
    assert provider.cut - 1 <= len(cut_calls(full)) <= provider.cut  # the first may lose too little to tell
    last = start(settings={"workers": 1}).wait()
    assert full.peaks()["supervisor"] > 4096 > last.peaks()["supervisor"]
    assert figures_of(full)["peak_lead"] == full.peaks()["supervisor"]
    [finding] = [finding for finding in full.findings if finding.code == "context_truncated"]
    assert finding.details["counted"] <= 4096 < finding.details["sent"]
    assert "cut prompts" in sentence(full, "en") and "recortó" in sentence(full, "es")
    view = json.loads(view_bytes(full, "en"))
    _, sent, index, counted = view["charts"][0]["series"][0][1][-1]
    call = view["calls"][index]
    assert (sent, counted, call["cut"]) == (call["sent_tokens"], call["context_tokens"], True)
    assert sum(call["split"]) == pytest.approx(sent, abs=5)


def test_the_cut_is_said_beside_the_failure_that_it_causes(provider, start):
    provider.behave = lambda turn: turn.agent == "worker" and turn.say("", ("leer", {"doc_id": "doc-161"}))
    provider.context = 1500
    told = sentence(start().wait(), "en")
    assert "circles" in told and "cut prompts" in told


def test_the_command_line_says_it(provider, capsys):
    assert main(["run", "supervisor", "--set", "workers=1", "--model", "tiny", "--base-url", provider.url]) == 0
    assert "[context_truncated]" in capsys.readouterr().out


def test_a_script_is_told(provider):
    source = (
        "from langchain.agents import create_agent\n"
        "create_agent('openai:x', []).invoke({'messages': [('user', 'The fleet sailed on. ' * 2000)]})"
    )
    provider.behave = lambda turn: turn.say("Yes.")
    result = trace_script(source, grant=Grant(key="", model="tiny", base_url=provider.url))
    assert [finding.code for finding in result.findings] == ["context_truncated"]
    [[_, [point]]] = json.loads(view_bytes(result.runs[0], "en"))["charts"][0]["series"]
    assert point[1] > 10_000 and point[3] == 4096


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("mode", ["last_message", "full_history"])
def test_no_tokenizer_raises_the_alarm_and_every_small_context_does(language, mode):
    run, chance = run_of("supervisor", language, output_mode=mode), random.Random(1)
    for rate in (0.65, 0.72, 0.78, 0.93, 1.3, 1.85):
        assert cut_calls(recounted(run, lambda call, rate=rate: rate * call.context_tokens)) == []
    for _ in range(10):
        assert cut_calls(recounted(run, lambda call: chance.uniform(0.76, 0.82) * call.context_tokens)) == []
    assert cut_calls(recounted(run, lambda call: 0.78 * (call.context_tokens - call.tool_tokens))) == []
    for context in (2048, 4096):
        cut = cut_calls(recounted(run, lambda call, context=context: min(context, 0.8 * call.context_tokens)))
        lost = {index: 0.8 * call.context_tokens - context for index, call in enumerate(run.calls)}
        assert all(lost[index] > 0 for index in cut)
        assert {index for index in lost if lost[index] > context / 2} <= set(cut) and cut


@pytest.mark.parametrize("rate", [1, 1.2])
def test_a_large_context_that_is_a_little_too_small(rate):
    run = run_of("supervisor", output_mode="full_history")
    cut = cut_calls(recounted(run, lambda call: min(30_000, rate * call.context_tokens)))
    assert cut == [index for index, call in enumerate(run.calls) if rate * call.context_tokens > 30_000] != []


def test_a_server_that_counts_only_what_is_new_raises_no_alarm():
    run, last = run_of("supervisor", output_mode="full_history"), {}

    def uncached(call):
        before, last[call.agent] = last.get(call.agent, 0), call.context_tokens
        return call.context_tokens - before

    assert cut_calls(recounted(run, uncached)) == []


@pytest.mark.parametrize("total", ["with", "without"])
def test_cached_tokens_that_are_reported_apart_are_added(provider, start, total):
    def behave(turn):
        size = len(turn.http.body) // 4
        usage = {"prompt_tokens": size // 5, "completion_tokens": 7}
        usage["prompt_tokens_details"] = {"cached_tokens": size - size // 5}
        return turn.say(*turn.sensible(), usage=usage | ({"total_tokens": size + 7} if total == "with" else {}))

    provider.behave = behave
    run = start().wait()
    assert [call.context_tokens for call in run.calls] == [len(request.body) // 4 for request in provider.requests]
    assert codes(run) == set()


class Chat(TypedDict):
    messages: Annotated[list, add_messages]


@pytest.mark.parametrize(
    ("message", "cut"),
    [
        (HumanMessage("The fleet sailed on. " * 1000), True),
        (HumanMessage(("Total" + " " * 200 + "-" * 200 + "\n") * 50), False),
        (HumanMessage([{"type": "file", "base64": "QUJD" * 5000, "mime_type": "application/pdf"}]), False),
        (AIMessage("<think>" + "Let me see. " * 2000 + "</think>Yes."), False),
    ],
)
def test_only_words_that_went_missing_are_a_cut(message, cut):
    usage = {"input_tokens": 400, "output_tokens": 1, "total_tokens": 401}
    model = GenericFakeChatModel(messages=iter([AIMessage("Yes.", usage_metadata=usage)]))
    graph = StateGraph(Chat).add_node("chat", lambda state: {"messages": model.invoke(state["messages"])})
    run = record(graph.add_edge(START, "chat").compile(), {"messages": [message]})
    assert run.calls[0].sent_tokens > 5000 and ("context_truncated" in codes(run)) == cut


def test_the_window_that_the_lab_asks_for_is_the_one_that_it_needs():
    peak = max(
        run_of("supervisor", language, output_mode="full_history").peaks()["supervisor"] for language in ("en", "es")
    )
    assert NEEDED_WINDOW / 2 < peak < NEEDED_WINDOW


def window_of(provider, key="", model="tiny"):
    behave = provider.behave
    provider.behave = lambda turn: behave(turn) or turn.say("ready")
    return check(connect(model, provider.url, key, "en"), "en")


@pytest.mark.parametrize("characters", [3.2, 5])
@pytest.mark.parametrize(
    ("context", "window"),
    [(4096, ("cuts", 4096)), (32768, ("cuts", 32768)), (NEEDED_WINDOW, ("at_least", NEEDED_WINDOW))],
)
def test_the_connection_test_finds_the_window_by_trying(provider, characters, context, window):
    provider.context, provider.characters = context, characters
    found = window_of(provider)
    assert found.window == window
    for language in ("en", "es"):
        passed, words = list(checkup_lines(found, "ollama", language))[1]
        assert passed == (context == NEEDED_WINDOW) == ("OLLAMA_CONTEXT_LENGTH=65536" not in words)


LISTED = {"/v1/models": {"data": [{"id": "tiny:latest", "context_length": 262144}, {"id": "other"}]}}


@pytest.mark.parametrize(
    "pages",
    [
        LISTED | {"/api/ps": {"models": [{"name": "other"}, {"name": "tiny:latest", "context_length": 8192}]}},
        LISTED | {"/api/v0/models": {"data": [{"id": "tiny", "loaded_context_length": 8192}]}},
        {"/v1/models": {"data": [{"id": "model.gguf", "meta": {"n_ctx": 8192, "n_ctx_train": 40960}}]}},
        {"/v1/models": {"data": [{"id": "other", "max_model_len": 512}, {"id": "tiny", "max_model_len": 8192}]}},
    ],
)
def test_a_server_that_states_its_window_is_sent_no_long_prompt(provider, pages):
    provider.pages = pages
    assert window_of(provider).window == ("stated", 8192) and max(len(r.body) for r in provider.requests) < 2000


@pytest.mark.parametrize("listing", [LISTED["/v1/models"], b"<html>", [1], {"data": [7, {"meta": {"n_ctx": "many"}}]}])
def test_a_listing_that_does_not_give_the_loaded_window_is_passed_over(provider, listing):
    provider.pages = {"/v1/models": listing}
    assert window_of(provider).window == ("cuts", 4096)


@pytest.mark.parametrize(("key", "model"), [(KEY, "tiny"), ("", "gpt-6-luna")])
def test_a_server_that_may_charge_gets_one_modest_prompt(provider, key, model):
    provider.context = 1_000_000
    assert window_of(provider, key, model).window == ("at_least", 7000)
    assert sum(turn.http.counted for turn in provider.turns) < 9000


@pytest.mark.parametrize(
    ("status", "words", "window"),
    [
        (400, "request (7500 tokens) exceeds the available context size (2048 tokens)", ("stated", 2048)),
        (400, "The prompt is too long", ("under", 7000)),
        (429, "Slow down", None),
    ],
)
def test_a_refused_long_prompt_is_no_failure_of_the_test(provider, status, words, window):
    provider.behave = lambda turn: len(turn.http.body) > 9000 and turn.refuse(status, words)
    found = window_of(provider)
    assert (found.window, found.failure) == (window, None)
    assert not list(checkup_lines(found, "other", "es"))[1][0]
