import random
import re
from collections import Counter
from dataclasses import replace

import pytest
from langchain_core.messages import AIMessage, HumanMessage

from labcore.archive.documents import Archive, builtin_archive
from labcore.experiments.architectures import ARCHITECTURES, Settings
from labcore.experiments.architectures.sentence import beside_published, calls_by_turn, sweep_verdict, verdict
from labcore.experiments.architectures.values import assign
from labcore.experiments.scripts import Material
from labcore.experiments.sentences import sentence
from labcore.runner.execution import execute
from labcore.runner.request import Request
from labcore.scoring.activity import executed_calls
from labcore.views.cost import Price
from labcore.views.outcomes import Outcome, best, first_overflows
from tests.helpers import codes, names_in, run_of, script_of

LANGUAGES = pytest.mark.parametrize("language", ["en", "es"])


def run(architecture, language="en", **settings):
    return run_of("architectures", language, architecture=architecture, **settings)


def lineup(language="en", **settings):
    return {name: Outcome.of(run(name, language, **settings)) for name in ARCHITECTURES}


def assert_a_provider_would_accept(run):
    """Each tool call is answered once, straight after its message, and no reply stands alone."""
    for call in run.calls:
        waiting, seen = set(), set()
        for message in run.values.messages(call.window):
            if message.type == "tool":
                waiting.remove(message.tool_call_id)
                continue
            assert not waiting
            waiting = {tool_call["id"] for tool_call in message.tool_calls}
            assert len(waiting) == len(message.tool_calls) and not waiting & seen
            assert all(re.fullmatch(r"[\w-]{1,40}", call_id) for call_id in waiting)
            seen |= waiting
        assert not waiting


@LANGUAGES
def test_ten_subtopics_overflow_the_monolith_and_not_the_supervisor(language):
    alone, team = run("monolith", language, subtopics=10), run("supervisor", language, subtopics=10)
    assert alone.error.type == "ContextOverflowError" and codes(alone) == {"context_overflow"}
    assert len(alone.evidence["reads"]) > 50 and alone.metrics["coverage"] == 0
    assert team.status == "done" and team.metrics["coverage"] >= 0.9 and not team.findings
    assert "`monolith`" in sentence(alone, language)


def test_the_monolith_finishes_ten_subtopics_in_a_window_that_holds_them():
    assert run("monolith", subtopics=10, window=250_000).metrics["coverage"] >= 0.9


@LANGUAGES
@pytest.mark.parametrize("subtopics", [1, 2, 10])
def test_on_a_small_task_coordination_costs_more_than_it_saves(language, subtopics):
    outcomes = lineup(language, task="small", subtopics=subtopics)
    assert all(team.coverage >= 0.9 for team in outcomes.values())
    assert best(outcomes.values(), "tokens", Price()) == {"monolith"}


@LANGUAGES
def test_a_chained_task_needs_a_shared_window(language):
    coverage = {name: team.coverage for name, team in lineup(language, task="chained").items()}
    isolated = max(coverage[name] for name in ("supervisor", "tool_supervisor", "hierarchical"))
    assert min(coverage["monolith"], coverage["swarm"]) >= 0.9 > isolated


def test_an_isolated_worker_solves_the_follow_up_once_it_is_told_the_finding():
    archive = builtin_archive("en")
    follow_up = assign("chained", archive.subtopics[:1], Material(archive, "en")).team[1]
    worker = names_in(script_of("architectures", task="chained"))["make_worker"](follow_up.name)
    finding = AIMessage("That autumn, 12 men were left behind at a cove named Calandria.")

    def reply(*earlier):
        return worker.invoke({"messages": [*earlier, HumanMessage(follow_up.brief)]})["messages"][-1].text

    assert "Buena Nueva" in reply(finding) and "Buena Nueva" not in reply()


def test_the_monolith_follows_whatever_name_the_documents_give():
    archive = builtin_archive("en")
    renamed = {
        doc_id: replace(
            d, **{f: getattr(d, f).replace("Calandria", "Oropendola") for f in ("title", "summary", "text")}
        )
        for doc_id, d in archive.documents.items()
    }
    settings = Settings(architecture="monolith", task="chained", subtopics=1)
    result = execute(Request("architectures", settings, "en", Archive("en", archive.subtopics, renamed)))
    assert "Buena Nueva relieved Oropendola" in result.evidence["report"][1]["text"]
    assert sentence(result, "en")


@pytest.mark.parametrize("task", ["breadth", "chained", "small"])
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_each_architecture_is_healthy(architecture, task):
    result = run(architecture, task=task)
    assert result.status == "done" and not result.findings
    assert result.metrics["uncited_claims"] == 0
    assert result.metrics.get("leaked_documents") == (None if architecture in ("monolith", "swarm", "router") else 0)
    assert len(result.evidence["report"]) == 2 + (task == "chained")
    assert len({section["author"] for section in result.evidence["report"]}) == 1
    assert_a_provider_would_accept(result)
    assert sentence(result, "es") != sentence(result, "en")


@pytest.mark.parametrize(("task", "budget"), [("breadth", 10), ("small", 2)])
def test_all_five_make_the_same_searches_and_reads(task, budget):
    work = [
        Counter(
            (c.name, *c.args.values()) for c in executed_calls(run(name, task=task)) if c.name in ("buscar", "leer")
        )
        for name in ARCHITECTURES
    ]
    assert all(calls == work[0] for calls in work) and work[0].total() == 2 * budget


@pytest.mark.parametrize("seed", range(8))
def test_a_run_finishes_or_overflows_as_its_window_decides(seed):
    pick = random.Random(seed)
    window = pick.choice([100, 2_500, 15_000, 30_000, 70_000])
    settings = {"task": pick.choice(["breadth", "chained", "small"]), "subtopics": pick.randint(1, 4), "window": window}
    result = run(pick.choice(list(ARCHITECTURES)), pick.choice(["en", "es"]), **settings)
    team = Outcome.of(result)
    assert team.overflowed == (team.peak > window) == (not team.finished)
    assert team.tokens == result.metrics["total_tokens"] and team.seconds <= team.seconds_in_turn + 1e-6
    assert_a_provider_would_accept(result)


def test_cost_prices_input_and_output_apart():
    team = lineup(task="small")["supervisor"]
    assert team.measure("cost", Price(1_000_000, 0)) == team.usage.tokens_in
    assert team.measure("cost", Price(0, 1_000_000)) == team.usage.tokens_out > 0


def test_a_run_that_failed_is_never_the_best():
    outcomes = lineup(window=20_000)
    assert outcomes["monolith"].tokens < outcomes["supervisor"].tokens
    assert "monolith" not in best(outcomes.values(), "tokens", Price())
    assert verdict(outcomes, "en").startswith("Out of window: Monolith and Swarm. The supervisor finished")


def test_the_words_hold_when_nothing_finishes():
    outcomes = lineup(window=100)
    rows = beside_published(outcomes, {"swarm": run("swarm", task="two_turns")}, lineup(task="chained"), "en")
    assert ["did not finish" in row[2] for row in rows] == [True, True, True, False, False]
    assert best(outcomes.values(), "peak", Price()) == set()


def test_the_busiest_worker_is_quoted_when_the_supervisor_has_the_largest_window():
    outcomes = lineup(task="small") | {"supervisor": Outcome.of(team := run("supervisor", task="small", subtopics=10))}
    peaks = team.peaks()
    assert peaks.pop("supervisor") > max(peaks.values())
    [distillate, *_] = beside_published(outcomes, {"swarm": run("swarm", task="two_turns")}, outcomes, "en")
    assert f"reached ≈{max(peaks.values()):,} tokens" in distillate[2]


def test_a_sweep_names_the_first_size_that_overflows():
    rows = [Outcome.of(run(name, subtopics=n, window=30_000)) for n in (1, 2, 3) for name in ("monolith", "supervisor")]
    assert first_overflows(rows) == {"monolith": 2, "supervisor": None}
    assert sweep_verdict(rows, "en").startswith("Monolith overflows when the subtopics reach 2")


@LANGUAGES
def test_only_the_swarm_saves_a_call_in_the_second_turn(language):
    runs = {name: run(name, language, task="two_turns") for name in ARCHITECTURES}
    assert {name: calls_by_turn(each) for name, each in runs.items()} == {
        "monolith": (3, 3),
        "supervisor": (5, 5),
        "tool_supervisor": (5, 5),
        "swarm": (4, 3),
        "hierarchical": (7, 7),
        "router": (5, 5),
    }
    assert all("[doc-" in each.final_state["messages"][-1]["content"] and not each.findings for each in runs.values())


def test_the_router_classifies_once_and_combines_once():
    agents = [call.agent for call in run("router").calls]
    assert (agents[0], agents[-1], agents.count("router"), agents.count("writer")) == ("router", "writer", 1, 1)
