import random
import re
from collections import Counter
from dataclasses import replace

import pytest
from langchain_core.messages import AIMessage, HumanMessage

from labcore import SimulatedModel
from labcore.archive.documents import Archive, builtin_archive
from labcore.experiments.architectures import BUILDERS, Settings
from labcore.experiments.setup import Lab
from labcore.experiments.teams.assignment import assign
from labcore.experiments.teams.parts import reader
from labcore.narration import sentence
from labcore.narration.architectures import beside_published, sweep_verdict, verdict
from labcore.runner.request import Request, execute
from labcore.scoring.activity import executed_calls
from labcore.views.race import Entrant, Price, best, first_overflows
from tests.helpers import codes, run_of

LANGUAGES = pytest.mark.parametrize("language", ["en", "es"])


def run(architecture, language="en", **settings):
    return run_of("architectures", language, architecture=architecture, **settings)


def race(language="en", **settings):
    return {name: Entrant.of(run(name, language, **settings)) for name in BUILDERS}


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
    entrants = race(language, task="small", subtopics=subtopics)
    assert all(entrant.coverage >= 0.9 for entrant in entrants.values())
    assert best(entrants.values(), "tokens", Price()) == {"monolith"}


@LANGUAGES
def test_a_chained_task_needs_a_shared_window(language):
    coverage = {name: entrant.coverage for name, entrant in race(language, task="chained").items()}
    isolated = max(coverage[name] for name in ("supervisor", "tool_supervisor", "hierarchical"))
    assert min(coverage["monolith"], coverage["swarm"]) >= 0.9 > isolated


def test_an_isolated_worker_solves_the_follow_up_once_it_is_told_the_finding():
    lab = Lab(SimulatedModel(), builtin_archive("en"), "en")
    follow_up = assign("chained", lab.archive.subtopics[:1], lab).subtasks[1]
    finding = AIMessage("That autumn, 12 men were left behind at a cove named Calandria.")

    def reply(*earlier):
        return (
            reader(follow_up, lab).invoke({"messages": [*earlier, HumanMessage(follow_up.brief)]})["messages"][-1].text
        )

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
    result = execute(Request("architectures", settings, corpus=Archive("en", archive.subtopics, renamed)))
    assert "Buena Nueva relieved Oropendola" in result.evidence["report"][1]["text"]
    assert sentence(result, "en")


@pytest.mark.parametrize("task", ["breadth", "chained", "small"])
@pytest.mark.parametrize("architecture", BUILDERS)
def test_each_architecture_is_healthy(architecture, task):
    result = run(architecture, task=task)
    assert result.status == "done" and not result.findings
    assert result.metrics["leaked_documents"] == result.metrics["uncited_claims"] == 0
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
        for name in BUILDERS
    ]
    assert all(calls == work[0] for calls in work) and work[0].total() == 2 * budget


@pytest.mark.parametrize("seed", range(8))
def test_a_run_finishes_or_overflows_as_its_window_decides(seed):
    pick = random.Random(seed)
    window = pick.choice([100, 2_500, 15_000, 30_000, 70_000])
    settings = {"task": pick.choice(["breadth", "chained", "small"]), "subtopics": pick.randint(1, 4), "window": window}
    result = run(pick.choice(list(BUILDERS)), pick.choice(["en", "es"]), **settings)
    entrant = Entrant.of(result)
    assert entrant.overflowed == (entrant.peak > window) == (not entrant.finished)
    assert entrant.tokens == result.metrics["total_tokens"] and entrant.seconds <= entrant.seconds_in_turn + 1e-6
    assert_a_provider_would_accept(result)


def test_cost_prices_input_and_output_apart():
    entrant = race(task="small")["supervisor"]
    assert entrant.measure("cost", Price(1_000_000, 0)) == entrant.input_tokens
    assert entrant.measure("cost", Price(0, 1_000_000)) == entrant.output_tokens > 0


def test_a_run_that_failed_is_never_the_best():
    entrants = race(window=20_000)
    assert entrants["monolith"].tokens < entrants["supervisor"].tokens
    assert "monolith" not in best(entrants.values(), "tokens", Price())
    assert verdict(entrants, "en").startswith("Out of window: Monolith and Swarm. The supervisor finished")


def test_the_words_hold_when_nothing_finishes():
    entrants = race(window=100)
    rows = beside_published(entrants, race(task="small"), race(task="chained"), "en")
    assert ["did not finish" in row[2] for row in rows] == [True, True, True, False, False]
    assert best(entrants.values(), "peak", Price()) == set()


def test_a_sweep_names_the_first_size_that_overflows():
    rows = [Entrant.of(run(name, subtopics=n, window=30_000)) for n in (1, 2, 3) for name in ("monolith", "supervisor")]
    assert first_overflows(rows) == {"monolith": 2, "supervisor": None}
    assert sweep_verdict(rows, "en").startswith("Monolith overflows when the subtopics reach 2")
