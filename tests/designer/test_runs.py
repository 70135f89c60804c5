"""The recorded run, a bare invoke and the exported file are one graph."""

import json
import subprocess
import sys

import pytest

from labcore.content import languages
from labcore.designer import Design, advice, problems, run_design, template, templates
from labcore.designer.export import python_file
from labcore.designer.graph import build_graph, first_state, run_config
from tests.designer.random_designs import random_design
from tests.designer.variations import changed, with_row

DESIGNS = [*templates().values(), *map(random_design, range(120))]

# Runs each file as a script, in an interpreter where importing the lab fails.
WITHOUT_THE_LAB = """
import contextlib, io, json, runpy, sys
sys.modules["labcore"] = None
outcomes = []
for path in sys.argv[1:]:
    try:
        with contextlib.redirect_stdout(io.StringIO()):
            outcomes.append([runpy.run_path(path, run_name="__main__")["final_state"], None])
    except Exception as error:
        outcomes.append([None, type(error).__name__])
print(json.dumps(outcomes))
"""


def language_of(number):
    return languages()[number % len(languages())]


def bare_outcome(design, language):
    try:
        return [build_graph(design).invoke(first_state(design, language), run_config(design)), None]
    except Exception as error:
        return [None, type(error).__name__]


@pytest.fixture(scope="module")
def runs():
    return [run_design(design, language_of(number)) for number, design in enumerate(DESIGNS)]


@pytest.fixture(scope="module")
def outcomes(runs):
    return [[run.final_state, run.error and run.error.type] for run in runs]


def export(folder, designs):
    paths = [folder / f"design_{number}.py" for number in range(len(designs))]
    for number, (path, design) in enumerate(zip(paths, designs, strict=True)):
        path.write_text(python_file(design, language_of(number)), encoding="utf-8")
    return paths


def test_the_designs_succeed_and_fail_in_both_ways(outcomes):
    errors = [error for _, error in outcomes]
    assert set(errors) == {None, "KeyError", "InvalidUpdateError"} and errors.count(None) > len(errors) / 2


def test_the_recorded_state_is_a_bare_invokes(outcomes):
    assert outcomes == [bare_outcome(design, language_of(number)) for number, design in enumerate(DESIGNS)]


def test_the_exported_file_gives_the_same_without_the_lab(outcomes, tmp_path):
    command = [sys.executable, "-I", "-c", WITHOUT_THE_LAB, *export(tmp_path, DESIGNS)]
    assert json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout) == outcomes


def test_exported_templates_need_no_formatting_and_pass_a_linter(tmp_path):
    every_reducer = [
        with_row(template("growing"), "keys", 1, reducer=reducer)
        for reducer in ("last_write", "latest_wins", "capped", "priority")
    ]
    paths = export(tmp_path, [*templates().values(), *every_reducer])
    for check in (["format", "--diff"], ["check", "--select", "E,F,I,B,UP"]):
        command = [sys.executable, "-m", "ruff", *check, "--isolated", "--no-cache", "--line-length", "100", *paths]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout


def test_advice_is_given_exactly_when_the_run_fails(runs):
    for design, run in zip(DESIGNS, runs, strict=True):
        said = advice(design, "en")
        assert any(line.startswith(run.error.type) for line in said) if run.error else not said


def test_agents_run_in_the_stated_order_and_touch_only_their_keys(runs):
    for design, run in zip(DESIGNS, runs, strict=True):
        if run.error:
            continue
        steps = [step for step in run.steps if step.nodes != ["next_round"]]
        assert [set(step.nodes) for step in steps] == [set(names) for names in design.supersteps()] * design.rounds
        isolated = {agent.name for agent in design.agents if agent.isolated}
        for task in (task for step in steps for task in step.tasks):
            reads = {key.name for key in design.reads(task.node)}
            assert set(task.reads) == reads and not task.reads_all
            assert {write.key for write in task.writes} == {key.name for key in design.writes(task.node)}
            assert task.node not in isolated or set(run.values.fields(task.input)) == reads


@pytest.mark.parametrize(
    ("reducer", "survivors"),
    [("add", ["papers(x)", "web(x)"]), ("last_write", ["web(x)"]), ("capped", ["web(x)"])],
)
def test_a_reducer_settles_the_conflict(reducer, survivors):
    design = with_row(changed(template("conflict"), topic="x"), "keys", 1, reducer=reducer, cap=1)
    assert run_design(design, "en").final_state["findings"] == survivors


def test_the_ranking_reducers_rank():
    def findings(reducer):
        design = with_row(template("growing"), "keys", 1, reducer=reducer, readers=["researcher"])
        return run_design(design, "en").final_state["findings"]

    confidences = [item["confidence"] for item in findings("priority")]
    assert len(confidences) == 5 and confidences == sorted(confidences, reverse=True)
    assert findings("latest_wins")["timestamp"] == 11 * 3 + 1


def test_a_design_survives_json():
    assert all(Design.model_validate_json(design.model_dump_json()) == design for design in DESIGNS)
    assert not any(problems(design, "en") for design in DESIGNS)
