"""Whatever a model or its server does, the history stays valid or the failure is explained, and the Run is kept."""

import random
from collections import Counter

import pytest

from labcore.content import has
from labcore.experiments.sentences import sentence
from labcore.models import failures, real
from labcore.views.narration.provider import repair_notes, trouble
from labcore.workbench.view import view_bytes
from tests.helpers import codes
from tests.models.servers import closed_port

ROUTE = ("transfer_to_worker_route", {"brief": "Find the route."})
CREW = ("transfer_to_worker_crew", {"brief": "Find the crew."})
WRITE = ("escribir_seccion", {"titulo": "Early", "texto": "Too soon."})
TEAM = {"workers": 2, "parallel_tool_calls": True}


def once(agent, act):
    """Acts on that agent's first turn. Workers are brief, to keep the tests quick."""

    def behave(turn):
        if turn.agent == agent and turn.number == 0:
            return act(turn)
        return turn.agent == "worker" and turn.say("The fleet sailed.")

    return behave


def ran(run):
    return [step.nodes for step in run.steps if not step.scope and step.nodes != ["supervisor"]]


def tool_replies(provider):
    return " ".join(m["content"] for turn in provider.turns for m in turn.body["messages"] if m["role"] == "tool")


@pytest.fixture
def finish(provider, start):
    def finish_run(behave, **settings):
        provider.behave = behave
        run = start(settings={"workers": 1, **settings}).wait()
        assert (run.error, provider.invalid) == (None, [])
        assert "orphan_tool_call" not in codes(run) and view_bytes(run, "en")
        return run

    return finish_run


@pytest.mark.parametrize("calls", [(ROUTE, WRITE), (WRITE, ROUTE)])
def test_a_handoff_mixed_with_another_call(provider, finish, calls):
    run = finish(once("supervisor", lambda turn: turn.say("", *calls)), **TEAM)
    assert ran(run)[0] == ["worker_route"] and "Not run" in tool_replies(provider)
    assert "Early" not in [section["title"] for section in run.evidence["report"]]


@pytest.mark.parametrize("calls", [(ROUTE, WRITE), (ROUTE, ROUTE), (ROUTE, CREW)])
def test_several_calls_with_the_stock_handoff(finish, calls):
    assert ran(finish(once("supervisor", lambda turn: turn.say("", *calls)), handoff="history", **TEAM))


def test_two_handoffs_to_one_worker(provider, finish):
    again = (ROUTE[0], {"brief": "Find the ports."})
    run = finish(once("supervisor", lambda turn: turn.say("", ROUTE, again)), **TEAM)
    assert ran(run)[0] == ["worker_route", "worker_route"]
    received = {turn.body["messages"][-1]["content"] for turn in provider.turns[1:3]}
    assert received == {"Find the route.", "Find the ports."}


def test_several_handoffs_when_parallel_calls_are_off(finish):
    run = finish(once("supervisor", lambda turn: turn.say("", ROUTE, CREW)), workers=2)
    assert ran(run) == [["worker_route"], ["worker_crew"]]
    assert run.evidence["mended"] == {"extra_calls": 1} and "dropped" in repair_notes(run, "en")[0]


@pytest.mark.parametrize("agent", ["supervisor", "worker"])
@pytest.mark.parametrize("name", ["search_web", "multi_tool_use.parallel", "transfer_to_nobody", ""])
def test_an_unknown_tool(provider, finish, agent, name):
    finish(once(agent, lambda turn: turn.say("", (name, {"brief": "x"}))))
    assert "is not a valid tool" in tool_replies(provider)


@pytest.mark.parametrize(("agent", "tool"), [("supervisor", ROUTE[0]), ("worker", "leer")])
@pytest.mark.parametrize("arguments", ['{"doc_id": "route-0', "doc_id=1", "[1]", '{"doc_id": 7, "brief": null}', ""])
def test_broken_arguments(provider, finish, agent, tool, arguments):
    run = finish(once(agent, lambda turn: turn.say("", (tool, arguments))))
    assert "Error" in tool_replies(provider) and run.evidence["reads"] == {}


def test_an_invented_doc_id(provider, finish):
    run = finish(once("worker", lambda turn: turn.say("", ("leer", {"doc_id": "atlantis-99"}))))
    assert "There is no document “atlantis-99”" in tool_replies(provider) and run.evidence["reads"] == {}


@pytest.mark.parametrize("call_id", ["", "call_0"])
def test_missing_and_repeated_call_ids(finish, call_id):
    def behave(turn):
        content, *calls = turn.sensible()
        return turn.say(content, *((*call[:2], call_id) for call in calls))

    assert finish(behave).metrics["coverage"] > 0.8


def test_an_empty_reply_from_a_worker(finish):
    run = finish(once("worker", lambda turn: turn.say(" ")))
    assert run.evidence["mended"] == {"empty_replies": 1}


@pytest.mark.parametrize("words", ["", "Here is your report."])
def test_a_supervisor_that_calls_no_tool(finish, words):
    assert "without calling any tool" in sentence(finish(lambda turn: turn.say(words)), "en")


@pytest.mark.parametrize("seed", range(6))
def test_any_mix_of_bad_turns_leaves_a_valid_history(provider, start, seed):
    chance = random.Random(seed)
    calls = [ROUTE, CREW, WRITE, ("leer", "{"), ("x.y", {}), ("buscar", {"consulta": ""}), (CREW[0], "null")]
    provider.behave = lambda turn: turn.say("", *chance.choices(calls, k=chance.choice((0, 1, 1, 2, 3))))
    settings = {"parallel_tool_calls": bool(seed % 2), "output_mode": ("last_message", "full_history")[seed % 3 == 0]}
    run = start(settings=settings, budget=30_000).wait()
    assert provider.invalid == []
    assert run.error is None or run.error.type in ("ModelLooped", "BudgetSpent")


def test_a_rate_limit_is_waited_out_as_the_server_asks(monkeypatch, finish):
    waits = Counter()
    monkeypatch.setattr(real.Meter, "wait", lambda meter, seconds=0: waits.update([seconds]))
    run = finish(once("worker", lambda turn: turn.refuse(429, "Slow down", Retry_After=17)))
    assert waits[17] == 1 and run.evidence["mended"] == {"retries": 1}


def babble(turn):
    turn.begin()
    while True:
        turn.delta(content="and so on " * 400)


def error_in_stream(turn):
    turn.begin()
    turn.delta(content="The")
    turn.event({"error": {"message": "out of memory"}})
    return True


OVERFLOW = "ServerContextOverflowError"
FAILURES = {
    "401": ("KeyRefused", 1, lambda turn: turn.refuse(401, "Incorrect API key")),
    "404": ("ModelNotFound", 1, lambda turn: turn.refuse(404, "No such model")),
    "400": ("RequestRefused", 1, lambda turn: turn.refuse(400, "tiny does not support tools")),
    "429": ("RateLimited", 4, lambda turn: turn.refuse(429, "Slow down", Retry_After=0)),
    "429 for an hour": ("RateLimited", 1, lambda turn: turn.refuse(429, "Slow down", Retry_After=3600)),
    "no credit": ("NoCredit", 1, lambda turn: turn.refuse(429, "Check your plan", "insufficient_quota")),
    "500": ("ServerFailed", 4, lambda turn: turn.refuse(500, "Oops", Retry_After=0)),
    "hang": ("NoAnswer", 1, lambda turn: turn.hang()),
    "hang in a stream": ("NoAnswer", 1, lambda turn: turn.say("The", finish=None) and turn.hang()),
    "stream that ends early": ("CutStream", 1, lambda turn: turn.say("", ("leer", '{"doc_id": "rou'), finish=None)),
    "cut connection": ("CutStream", 1, lambda turn: turn.say("The fleet", finish=None, Content_Length=99999)),
    "error in a stream": ("CutStream", 1, error_in_stream),
    "web page": ("NotAModelServer", 1, lambda turn: turn.http.send(200, b"<html>", Content_Type="text/html") or True),
    "overflow, OpenAI": (OVERFLOW, 1, lambda turn: turn.refuse(400, "Too long", "context_length_exceeded")),
    "overflow, vLLM": (OVERFLOW, 1, lambda turn: turn.refuse(400, "This model's maximum context length is 4096")),
    "overflow, llama.cpp": (OVERFLOW, 1, lambda turn: turn.refuse(400, "request exceeds the available context size")),
    "loop": ("ModelLooped", 5, lambda turn: turn.say("", ("buscar", {"consulta": "route"}))),
    "endless reply": ("ModelLooped", 1, babble),
}


@pytest.mark.parametrize("case", FAILURES)
def test_a_failure_is_explained_and_the_run_is_kept(provider, start, case):
    kind, requests, act = FAILURES[case]
    provider.behave = lambda turn: turn.agent == "worker" and act(turn)
    run = start(timeout=1.5 if "hang" in case else 60).wait()
    assert (run.status, run.error.type, len(provider.requests) - 1) == ("failed", kind, requests)
    assert run.calls[0].reply is not None and run.calls[-1].error.type == kind
    assert ("context_overflow" in codes(run)) == (kind == OVERFLOW)
    for language in ("en", "es"):
        assert sentence(run, language).startswith(trouble(run, language).what)


def test_a_supervisor_that_delegates_for_ever(provider, start):
    provider.behave = lambda turn: turn.say("", ROUTE) if turn.agent == "supervisor" else turn.say("Done.")
    assert start().wait().error.type == "ModelLooped"


def test_a_loop_that_never_repeats_itself_meets_the_budget(provider, start):
    provider.behave = lambda turn: turn.agent == "worker" and turn.say("", ("buscar", {"consulta": f"q{turn.number}"}))
    assert start(budget=8000).wait().error.type == "BudgetSpent"


def test_one_workers_failure_stops_the_others_and_is_the_one_reported(provider, start):
    def behave(turn):
        if turn.agent != "worker":
            return False
        return turn.refuse(401, "Revoked") if "worker_crew" in turn.body["messages"][0]["content"] else turn.hang()

    provider.behave = behave
    assert start(settings={"workers": 3, "parallel_tool_calls": True}).wait().error.type == "KeyRefused"


def test_a_server_that_is_not_running(start):
    assert start(url=f"http://127.0.0.1:{closed_port()}/v1").wait().error.type == "Unreachable"


def test_every_kind_of_failure_has_words():
    kinds = [kind.__name__ for kind in failures.ProviderError.__subclasses__()]
    assert kinds and [kind for kind in kinds if not has(f"models.failure.{kind}.fix")] == []
