"""The lab's own experiments: silence when healthy, and the right finding for each broken setting."""

import pytest

from labcore.experiments import experiment
from labcore.findings import explain
from labcore.runner.execution import execute
from labcore.runner.request import Request

MERGING = ("add", "separate_fields", "latest_wins", "capped", "priority", "add_messages")


def run(name, language="en", **settings):
    return execute(Request.on_builtin(name, experiment(name).Settings(**settings), language))


def codes(name, language="en", **settings):
    return {finding.code for finding in run(name, language, **settings).findings}


@pytest.mark.parametrize("parallel", [True, False])
@pytest.mark.parametrize("reducer", MERGING)
def test_a_merging_reducer_is_silent_over_100_rounds(reducer, parallel):
    assert codes("reducers", reducer=reducer, parallel=parallel, rounds=100) == set()


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"reducer": "none"}, "write_conflict"),
        ({"reducer": "none", "parallel": False}, "lost_write"),
        ({"reducer": "last_write"}, "lost_write"),
        ({"reducer": "last_write", "parallel": False}, "lost_write"),
    ],
)
def test_a_losing_reducer_is_reported_once(settings, code, language):
    (finding,) = run("reducers", language, **settings, writers=3, rounds=5).findings
    assert (finding.code, finding.key, finding.nodes[:2]) == (code, "findings", ["a", "b"])


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, set()),
        ({"workers": 4, "parallel_tool_calls": True}, set()),
        ({"output_mode": "full_history"}, set()),
        ({"handoff": "history"}, {"history_forwarded"}),
        ({"worker_return": "parent_command"}, {"output_mode_bypassed"}),
        ({"handoff": "history", "worker_return": "parent_command"}, {"history_forwarded", "output_mode_bypassed"}),
        ({"window": 5000}, {"context_overflow"}),
    ],
)
def test_supervisor(settings, expected):
    assert codes("supervisor", **settings) == expected


def test_stock_parallel_handoffs_are_lost():
    findings = run("supervisor", handoff="history", parallel_tool_calls=True, workers=3).findings
    assert (findings[0].code, len(findings[0].details["lost"])) == ("handoff_lost", 2)


def test_an_unacknowledged_handoff_is_named_with_its_id():
    recorded = run("supervisor", acknowledge=False)
    (finding,) = recorded.findings
    (call,) = recorded.values.message(recorded.calls[0].reply).tool_calls
    assert f"`{call['name']}` (id `{call['id']}`)" in explain(finding, "en").cause


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    ("name", "settings"),
    [
        *(("state", {"pattern": p}) for p in ("shared", "isolated", "hybrid", "pipeline", "fan_in", "plan_review")),
        *(
            ("architectures", {"architecture": a})
            for a in ("supervisor", "monolith", "tool_supervisor", "swarm", "hierarchical")
        ),
        ("briefs", {}),
    ],
)
def test_the_other_healthy_experiments_are_silent(name, settings, language):
    assert codes(name, language, **settings) == set()
