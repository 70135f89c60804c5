"""The scripts as a learner reads and runs them. test_settings_sweep.py runs one alone for every pair of settings."""

import ast
import json
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import labcore
from labcore.experiments import experiment, experiments
from labcore.experiments.scripts import Form
from labcore.exports.notebook import notebook
from labcore.literals import literal, long_literal
from labcore.runner.request import Request
from labcore.sandbox import trace_script
from labcore.sandbox.sources import decode_script
from labcore.workbench.view import view_bytes
from tests.experiments.test_settings_sweep import cases
from tests.helpers import names_in, run_of, script_of

AWKWARD = 'Fin de mes """ \\" \\\n{{ 7*7 }} {name} \'\'\'\r\n% if x\n!ls\n%time x\n\u202e\x00 ñ"'


def test_the_defaults_are_short():
    for language in ("en", "es"):
        assert len(script_of("reducers", language).splitlines()) <= 25
        assert len(script_of("supervisor", language).splitlines()) <= 110


def test_every_script_is_plain_and_has_no_unused_or_missing_name(tmp_path):
    forms = [None, Form(portable=True), Form(portable=True, workers_as_tools=True)]
    for number, case in enumerate(cases()):
        name, language, chosen = case.values
        form = forms[number % 3]
        source = script_of(name, language, form, **chosen)
        (tmp_path / f"{name}_{number}.py").write_text(source, encoding="utf-8")
        imports = [each for each in ast.parse(source).body if isinstance(each, ast.ImportFrom)]
        ours = {alias.name for each in imports if each.module.startswith("labcore") for alias in each.names}
        assert ours <= (set() if form else set(labcore.__all__))
        assert "class State(TypedDict):" in source and "Settings" not in source and "\n\n\n" not in source
        assert source.splitlines()[-1].startswith("print(")
    ruff = [sys.executable, "-m", "ruff", "check", "--isolated", "--no-cache", "--select", "F", tmp_path]
    assert subprocess.run(ruff, capture_output=True, text=True).stdout == "All checks passed!\n"


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text(st.sampled_from("\"'\\\n\r{}a#\0\ud800\u2028ñ"), max_size=10))
def test_a_literal_reads_back_as_its_text(words):
    assert ast.literal_eval(long_literal(words)) == ast.literal_eval(literal(words)) == words


def test_a_learners_words_stay_text_in_the_lab_the_playground_and_a_notebook():
    source = script_of("briefs", workers=1, brief_a=AWKWARD)
    assert f"\n{AWKWARD}\n</brief>" in names_in(source)["PROMPT"]
    assert names_in(script_of("state", topic='"); exit() # {x}'))["inputs"]["messages"][0].text == '"); exit() # {x}'
    for form in (source, decode_script(notebook(source).encode(), "briefs.ipynb", "en")):
        result = trace_script(form, trusted=True)
        assert result.error is None and not result.notes
        assert result.runs[0].peaks() == run_of("briefs", workers=1, brief_a=AWKWARD).peaks()


@pytest.mark.parametrize(
    ("name", "language", "chosen"),
    [
        *((name, "en", {}) for name in experiments()),
        ("supervisor", "es", {"output_mode": "full_history", "workers": 3, "window": 90_000}),
        ("architectures", "es", {"architecture": "hierarchical", "task": "chained"}),
        ("architectures", "en", {"architecture": "swarm", "task": "small"}),
    ],
)
def test_the_playground_gives_the_labs_figures_in_whichever_language_its_page_is(name, language, chosen):
    run = run_of(name, language, **chosen)
    result = trace_script(run.source, trusted=True, watch_reads=True)
    [traced] = result.runs
    assert (traced.metrics, traced.peaks(), traced.findings) == (run.metrics, run.peaks(), run.findings)
    assert result.stderr == "" and bool(result.stdout) != bool(run.error)
    assert not run.metrics or traced.settings["window"] == run.settings.get("window", 128_000)


def test_the_playground_reads_a_visitors_own_documents(tmp_path):
    from labcore.archive.own.folder import load_folder
    from labcore.runner.execution import execute

    for series, words in (("bees", "Hives swarm in May. A queen lays 900 eggs."), ("tides", "Spring tides reach 4 m.")):
        (tmp_path / series).mkdir()
        (tmp_path / series / "notes.txt").write_text(f"Notes on {series}\n\n{words}")
    archive = load_folder(tmp_path, "en")
    run = execute(Request("supervisor", experiment("supervisor").Settings(), "en", archive))
    [traced] = trace_script(run.source, trusted=True, uploaded=archive).runs
    assert traced.metrics == run.metrics and traced.evidence["report"] == run.evidence["report"] != []
    assert "documents" in trace_script(run.source, trusted=True).error.message


def lines_of(run):
    """The first line that each node lights, and each finding's line."""
    view, lines = json.loads(view_bytes(run, "en")), ["", *map(str.strip, run.source.splitlines())]
    nodes = {
        "/".join([*graph.scope, node]): lines[first]
        for graph, shown in zip(run.graphs, view["graphs"], strict=True)
        for node, (first, _) in shown["spans"].items()
    }
    return nodes, {finding["code"]: lines[finding["line"]] for finding in view["findings"]}


def test_each_node_lights_its_function_or_the_call_that_asked_a_library_for_it():
    nodes, _ = lines_of(run_of("supervisor"))
    assert nodes["supervisor"] == nodes["supervisor/agent"] == nodes["supervisor/tools"] == "app = create_supervisor("
    assert nodes["supervisor/post_model_hook"] == "def dispatch(state):"
    assert nodes["worker_crew"] == 'make_worker("worker_crew"),'
    assert nodes["worker_crew/agent"] == "def agent(state: State):" and "ToolNode" in nodes["worker_crew/tools"]
    nodes, _ = lines_of(run_of("architectures", architecture="monolith"))
    assert nodes["monolith/model"].startswith("agent = create_agent(")


@pytest.mark.parametrize(
    ("name", "chosen", "code", "words"),
    [
        ("reducers", {}, "write_conflict", "findings: list"),
        ("reducers", {"reducer": "last_write"}, "lost_write", "findings: Annotated[list, last_write]"),
        ("faults", {}, "missing_key", 'findings=state["findings"]'),
        ("faults", {"fault": "unmapped_value"}, "missing_key", 'limit = state["max_results"]'),
        ("supervisor", {"worker_return": "parent_command"}, "output_mode_bypassed", 'goto="supervisor"'),
        ("supervisor", {"handoff": "history"}, "history_forwarded", "tools=[escribir_seccion]"),
        ("supervisor", {"output_mode": "full_history", "window": 25_000}, "context_overflow", "output_mode="),
    ],
)
def test_a_finding_points_at_its_line(name, chosen, code, words):
    assert words in lines_of(run_of(name, **chosen))[1][code]


def test_a_run_file_leaves_the_script_out():
    assert "create_supervisor(" in run_of("supervisor").source and "source" not in run_of("supervisor").model_dump()
