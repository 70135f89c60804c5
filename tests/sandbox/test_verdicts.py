"""The lab blames a script only for what it saw, and clears it only of what it checked."""

import pytest
from streamlit.testing.v1 import AppTest

from labcore import findings
from labcore.sandbox import trace_script
from labcore.sandbox.request import Limits

COUNTER = """
import time
from typing import TypedDict
from langgraph.graph import END, START, StateGraph
class State(TypedDict):
    n: int
def count(state):
    time.sleep({pause})
    return {{"n": state["n"] + {step}{extra}}}
builder = StateGraph(State).add_node(count).add_edge(START, "count")
builder.add_conditional_edges("count", lambda state: END if state["n"] >= {goal} else "count")
print(builder.compile().invoke({{"n": 0}}, {config}))
"""


def counter(goal, config=None, pause=0, step=1, extra=""):
    return COUNTER.format(goal=goal, config=config, pause=pause, step=step, extra=extra)


def codes(result):
    return [finding.code for finding in result.findings]


@pytest.mark.parametrize("config", [None, {"recursion_limit": 5000}])
def test_a_correct_loop_that_runs_out_of_time_is_no_runaway(config):
    result = trace_script(counter(900, config, pause=0.005), limits=Limits(seconds=4))
    assert (result.error.type, result.runs[0].status, codes(result)) == ("LoopCutShort", "stopped", [])
    assert f"after {len(result.runs[0].steps)} supersteps" in result.error.message


def test_a_correct_loop_with_a_limit_above_the_labs_is_no_runaway():
    result = trace_script(counter(60, {"recursion_limit": 100}), limits=Limits(supersteps=40))
    assert (result.error.type, len(result.runs[0].steps), codes(result)) == ("LoopCutShort", 40, [])


@pytest.mark.parametrize("config", [None, {"recursion_limit": 100}])
def test_a_loop_just_within_the_labs_limit_finishes(config):
    result = trace_script(counter(39, config), limits=Limits(supersteps=40))
    assert (result.error, result.stdout) == (None, "{'n': 39}\n")


def test_a_loop_that_makes_no_progress_is_named_when_it_is_cut_short():
    [finding] = trace_script(counter(60, {"recursion_limit": 100}, step=0), limits=Limits(supersteps=40)).findings
    assert (finding.code, finding.details["variant"]) == ("runaway_loop", "no_progress")


def shown(result):
    def page(result):
        from labcore.ui.features.playground.result import diagnosis

        diagnosis(result)

    return AppTest.from_function(page, args=(result,), default_timeout=60).run().get("html")[0].proto.body


def test_a_rule_that_raises_hides_no_other_finding_and_clears_no_script(monkeypatch, caplog):
    def brittle(survey):
        raise IndexError

    assert "No findings." in shown(trace_script(counter(1)))
    monkeypatch.setattr(findings, "RULES", (brittle, *findings.RULES))
    assert codes(trace_script(counter(1, extra=", 'undeclared': 1"))) == ["key_dropped"]
    page = shown(trace_script(counter(1)))
    assert "No findings." not in page and "may have been missed: brittle" in page
    caplog.clear()


def test_a_script_whose_invocations_were_not_all_recorded_is_not_cleared():
    twice = counter(1) + "builder.compile().invoke({'n': 0})"
    assert "No findings." not in shown(trace_script(twice, limits=Limits(runs=1)))
