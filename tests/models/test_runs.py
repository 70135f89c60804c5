"""Runs on the real ChatOpenAI, over HTTP."""

import threading

import pytest

from labcore.experiments import experiment, experiments
from labcore.experiments.sentences import sentence
from labcore.models.checkup import DOC_ID, check
from labcore.models.connection import connect
from labcore.views.cost import Price, usage_of
from labcore.views.narration.provider import notes, sent_briefs
from tests.helpers import run_of

ARCHITECTURES = experiment("architectures").Settings.controls()["architecture"].choices


def test_a_run_is_scored_and_uses_the_providers_counts(provider, start):
    run = start().wait()
    assert (run.status, run.model, run.timed) == ("done", "tiny", True)
    assert run.metrics["coverage"] == run_of("supervisor", workers=1).metrics["coverage"] > 0.8
    assert sorted(call.context_tokens for call in run.calls) == sorted(r.counted for r in provider.requests)
    assert all(call.counted_by_provider for call in run.calls)
    assert provider.turns[0].body["parallel_tool_calls"] is False
    assert notes(run, "en") == []


def test_without_counts_the_curves_are_estimates(provider, start):
    provider.behave = lambda turn: turn.say(*turn.sensible(), usage=False)
    live = start()
    run = live.wait()
    assert run.status == "done" and not any(call.counted_by_provider for call in run.calls)
    assert live.meter.used == pytest.approx(usage_of(run.calls).tokens, rel=0.1)


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        *((name, {}) for name in experiments() if name not in ("supervisor", "briefs", "architectures", "context")),
        ("context", {"subtopics": 1, "window": 16_000, "compaction": "summary", "notes": True}),
        ("briefs", {"workers": 1}),
        *(("architectures", {"architecture": each, "subtopics": 1}) for each in ARCHITECTURES),
    ],
)
def test_every_experiment_runs_on_it(provider, start, name, settings):
    run, simulated = start(name, settings=settings).wait(), run_of(name, **settings)
    assert provider.invalid == []
    assert (run.status, len(run.calls)) == (simulated.status, len(simulated.calls))
    assert len(provider.requests) == len(run.calls)


def test_the_estimate_is_near_what_the_same_behaviour_costs(start):
    estimate, spent = usage_of(run_of("supervisor", workers=1).calls), usage_of(start().wait().calls)
    assert estimate.calls == spent.calls and estimate.tokens == pytest.approx(spent.tokens, rel=0.15)
    assert estimate.dollars(Price(2, 8)) == pytest.approx(estimate.tokens_in * 2e-6 + estimate.tokens_out * 8e-6)


@pytest.mark.parametrize("budget", [3_000, 20_000])
def test_a_budget_holds_for_parallel_workers_and_keeps_the_run(provider, start, budget):
    run = start(settings={"workers": 4, "parallel_tool_calls": True}, budget=budget).wait()
    assert (run.status, run.error.type) == ("stopped", "BudgetSpent")
    assert run.calls[0].reply is not None and "budget" in sentence(run, "en")
    assert sum(len(request.body) // 4 for request in provider.requests) <= 1.15 * budget


def test_a_allowance_caps_the_budget_and_is_told_what_was_spent(start):
    class Allowance:
        tokens = 9000

        def left(self):
            return self.tokens

        def spend(self, tokens):
            self.tokens -= tokens

    allowance = Allowance()
    run = start(allowance=allowance).wait()
    assert run.error.type == "BudgetSpent" and 9000 - allowance.tokens == usage_of(run.calls).tokens > 0


@pytest.mark.parametrize("wait", ["hang", "retry"])
def test_stop_does_not_wait_for_the_server(provider, start, wait):
    reached = threading.Event()

    def behave(turn):
        if turn.agent != "worker":
            return False
        reached.set()
        return turn.hang() if wait == "hang" else turn.refuse(429, "Slow down", Retry_After=59)

    provider.behave = behave
    live = start()
    assert reached.wait(30)
    live.stop()
    run = live.wait()
    assert (run.status, run.error.type, len(provider.requests)) == ("stopped", "Stopped", 2)
    assert run.calls[0].reply is not None


def test_the_window_setting_refuses_before_anything_is_paid(provider, start):
    run = start(settings={"workers": 1, "window": 100}).wait()
    assert run.error.type == "ContextOverflowError" and provider.requests == []


def reword(turn):
    return (
        turn.agent == "supervisor"
        and turn.number == 0
        and turn.say("", ("transfer_to_worker_route", {"brief": "Look."}))
    )


def test_the_brief_that_was_sent_is_set_beside_the_given_one(provider, start):
    provider.behave = reword
    run = start().wait()
    [brief] = sent_briefs(run)
    assert (brief.worker, brief.sent) == ("worker_route", ["Look."])
    assert brief.given == sent_briefs(run_of("supervisor", workers=1))[0].sent[0]
    assert "worker_route" in notes(run, "en")[0]


def test_a_brief_can_be_sent_unchanged(provider, start):
    provider.behave = reword
    run = start(verbatim=True).wait()
    assert provider.turns[1].body["messages"][-1]["content"].strip() == sent_briefs(run)[0].given
    assert run.evidence["mended"] == {"briefs_restored": 1} and run.metrics["coverage"] > 0.8


def test_a_stock_handoff_has_no_brief_to_compare():
    assert sent_briefs(run_of("supervisor", handoff="history")) == []


@pytest.mark.parametrize(
    ("with_tools", "expected"),
    [
        (lambda turn: turn.say("", ("leer", {"doc_id": DOC_ID})), (True, None)),
        (lambda turn: turn.say(f"I would call leer({DOC_ID})."), (False, None)),
        (lambda turn: turn.say("", ("leer", '{"doc_id": ')), (False, None)),
        (lambda turn: turn.refuse(400, "tiny does not support tools"), (False, "RequestRefused")),
    ],
)
def test_the_connection_test_checks_tool_calling(provider, with_tools, expected):
    provider.behave = lambda turn: with_tools(turn) if "tools" in turn.body else turn.say("ready")
    found = check(connect("tiny", provider.url, "", "en"), "en")
    assert found.answers and found.counts_tokens
    assert (found.calls_tools, found.failure and found.failure.type) == expected
