import csv
import io
import operator
import shutil
import subprocess
from typing import Annotated, TypedDict
from xml.etree import ElementTree

import pytest
from langgraph.graph import START, StateGraph
from markdown_it import MarkdownIt

import labcore
from labcore.exports.curves_csv import curves_csv
from labcore.exports.dot import dot
from labcore.exports.markdown import markdown_report
from labcore.views.windows import PARTS
from tests.helpers import run_of

NAMES = ["=1+1", " @SUM(A1)", "-2", 'a"b\\', "<img src=x>", "[año](b) &amp;", "```"]


class State(TypedDict):
    notes: Annotated[list, operator.add]


@pytest.fixture(scope="module")
def odd_run():
    builder = StateGraph(State)
    for name in NAMES:
        builder.add_node(name, lambda state: {"notes": ["```\n<script>x</script>"]})
        builder.add_edge(START, name)
    return labcore.record(builder.compile(), {"notes": []})


def rows_of(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_the_csv_holds_every_model_call_of_both_runs():
    run, pinned = run_of("supervisor"), run_of("supervisor", workers=1)
    rows = rows_of(curves_csv(run, pinned))
    for name, source in (("current", run), ("pinned", pinned)):
        written = sorted((row["series"], int(row["tokens"])) for row in rows if row["run"] == name)
        assert written == sorted((call.agent, call.context_tokens) for call in source.calls)
    assert all(abs(sum(int(row[part]) for part in PARTS) - int(row["tokens"])) <= 3 for row in rows)


def test_no_csv_cell_is_a_formula(odd_run):
    series = {row["series"] for row in rows_of(curves_csv(odd_run))}
    assert series == {"state", *(f"'{name}" for name in NAMES[:3]), *NAMES[3:]}


@pytest.mark.skipif(not shutil.which("dot"), reason="needs Graphviz")
def test_graphviz_draws_the_dot_file_with_names_as_they_are(odd_run):
    def labels(run):
        drawn = subprocess.run(["dot", "-Tsvg"], input=dot(run), capture_output=True, text=True, check=True)
        assert drawn.stderr == ""
        return {label.text.strip() for label in ElementTree.fromstring(drawn.stdout).findall(".//{*}text")}

    assert labels(odd_run) >= {name.strip() for name in NAMES}
    assert labels(run_of("supervisor")) >= {"supervisor", "worker_route", "worker_crew", "agent", "tools"}


def test_the_dot_file_has_a_cluster_for_each_subgraph():
    run = run_of("supervisor")
    assert dot(run).count("subgraph cluster_") == len(run.graphs) - 1 == 3


@pytest.mark.parametrize(("language", "heading"), [("en", "Comparison"), ("es", "Comparación")])
def test_the_report_has_the_figures_the_sections_and_the_comparison(language, heading):
    run = run_of("supervisor", output_mode="full_history")
    html = MarkdownIt("gfm-like", {"linkify": False}).render(markdown_report(run, language, run_of("supervisor")))
    assert f"<h2>{heading}</h2>" in html and 'class="language-mermaid"' in html and "<td>full_history</td>" in html
    assert all(f"<h3>{section['title']}</h3>" in html for section in run.evidence["report"])


def test_a_users_text_stays_text_in_the_report(odd_run):
    section = {"title": "<b>[a](b)</b>", "text": "- ![x](y) <script> \\<i>\n```", "author": "a"}
    run = odd_run.model_copy(update={"settings": {"topic": "a | <i>b</i>\n# c"}, "evidence": {"report": [section]}})
    html = MarkdownIt("gfm-like", {"linkify": False}).render(markdown_report(run, "en", run_of("reducers")))
    assert not any(tag in html for tag in ("<script", "<img", "<a ", "<b>", "<i>")) and html.count("<h1>") == 1
    assert "<h2>Final state</h2>" in html
