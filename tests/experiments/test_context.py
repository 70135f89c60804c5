"""Lesson 3's claims, measured."""

import json
from collections import Counter

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage

from labcore import SimulatedModel, record
from labcore.archive.documents import builtin_archive
from labcore.experiments.context import LADDER
from labcore.experiments.context.sentence import sweep_verdicts
from labcore.scoring.trails import trails_of
from labcore.trace.compactions import compactions_of
from labcore.views.cost import Price, usage_of
from labcore.views.outcomes import Outcome
from labcore.workbench.view import view_bytes
from tests.experiments.test_architectures import assert_a_provider_would_accept
from tests.helpers import codes, run_of


def run(**settings):
    return run_of("context", **settings)


def outcome(name="own", **settings):
    return Outcome.of(run(**settings), name)


def test_both_compactions_halve_the_peak_and_notes_win_back_what_clearing_loses():
    plain, cleared, noted = outcome(), outcome(compaction="clear"), outcome(compaction="clear", notes=True)
    assert max(cleared.peak, outcome(compaction="summary").peak) < plain.peak / 2
    assert cleared.coverage < noted.coverage <= plain.coverage


def test_clearing_and_a_changing_prompt_lower_the_cached_share():
    shares = [outcome(**s).usage.cached_share for s in ({"stable_prefix": False}, {"compaction": "clear"}, {})]
    assert shares[0] == 0 < shares[1] < 0.9 < shares[2]
    assert codes(run(stable_prefix=False)) == {"prefix_changes"}


def test_at_ten_subtopics_n0_overflows_and_n4_does_as_well_as_the_supervisor():
    assert outcome(subtopics=10).overflowed
    assert outcome(subtopics=10, **LADDER["N4"]).coverage >= run_of("supervisor", workers=10).metrics["coverage"]


def test_clearing_cuts_tokens_and_raises_cost_at_one_size_and_cuts_both_at_a_larger():
    outcomes = [
        outcome(name, subtopics=size, **s)
        for size in (2, 4)
        for name, s in (("N0", {}), ("clear", {"compaction": "clear"}))
    ]
    assert sweep_verdicts(outcomes, Price(), "en")[0] == (
        "Clearing: Fewer tokens than N0 and yet a higher cost, at these sizes: 2. Fewer tokens and a lower cost, at: 4."
    )


@pytest.mark.parametrize("rung", LADDER)
def test_every_rung_is_healthy(rung):
    result = run(**LADDER[rung])
    assert (result.status, result.findings) == ("done", []) and result.metrics["duplicate_reads"] == 0
    assert_a_provider_would_accept(result)


def test_the_librarys_default_loses_the_task_without_calling_the_summariser():
    result = run(compaction="summary_default")
    assert codes(result) == {"summary_lost_task"} and result.metrics["coverage"] == 0
    assert not any(call.summarises for call in result.calls)


def test_clearing_leaves_the_state_and_a_summary_rewrites_it():
    def last_points(**settings):
        charts = json.loads(view_bytes(run(**settings), "en"))["charts"]
        return [dict(chart["series"])[name][-1][1] for chart, name in zip(charts, ("researcher", "state"), strict=True)]

    (window, state), (_, summarised) = last_points(compaction="clear"), last_points(compaction="summary")
    assert state > 3 * window and state > 3 * summarised
    result = run(compaction="summary")
    summaries = compactions_of(result)
    assert len(summaries) == sum(call.agent == "summariser" for call in result.calls) > 1
    for each in summaries:
        window = result.values.items(result.calls[each.call].window)
        assert set(each.added) <= set(window) and not set(each.removed) & set(window)


@pytest.mark.parametrize(
    ("settings", "through"),
    [
        ({"compaction": "clear"}, "lost"),
        ({"compaction": "clear", "notes": True}, "noted"),
        ({"compaction": "summary", "subtopics": 6}, "summarised"),
        ({"isolation": True}, "relayed"),
    ],
)
def test_a_facts_trail_agrees_with_the_report(settings, through):
    result = run(**settings)
    trails = [[event.kind for event in trail.events] for trail in trails_of(result, builtin_archive("en"))]
    assert ["reported" in trail for trail in trails] == [fact["found"] for fact in result.evidence["facts"]]
    assert all(trail[0] == "read" and "lost" not in trail[:-1] for trail in trails if trail)
    assert Counter(kind for trail in trails for kind in set(trail))[through] > len(trails) / 2


def test_anyones_agent_finishes_its_sums_through_summaries():
    def add(a: int, b: int) -> int:
        """Add two numbers."""
        return a + b

    model = SimulatedModel()
    summariser = SummarizationMiddleware(model, trigger=("messages", 4), keep=("messages", 2))
    asked = "Add 1 and 2. Add 10 to the result. Add 100 to the result."
    result = record(create_agent(model, [add], middleware=[summariser]), {"messages": asked})
    assert result.final_state["messages"][-1]["content"] == "The result is 113." and "summariser" in result.peaks()


def test_the_providers_cached_count_is_kept():
    usage = {"input_tokens": 900, "output_tokens": 5, "total_tokens": 905, "input_token_details": {"cache_read": 640}}
    model = FakeMessagesListChatModel(responses=[AIMessage("Aye.", usage_metadata=usage)])
    paid = usage_of(record(create_agent(model), {"messages": "Ahoy"}).calls)
    assert (paid.cached, paid.cache_counted) == (640, True)
    assert paid.dollars_with_cache(Price(0, 0, 1e6, 2e6)) == 640 + 2 * 260
