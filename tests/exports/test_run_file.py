import codecs
import json
import random
from pathlib import Path

import pytest

from labcore.content import section
from labcore.exports import integrity
from labcore.exports.curves_csv import curves_csv
from labcore.exports.dot import dot
from labcore.exports.markdown import markdown_report
from labcore.exports.run_file import MAX_MEGABYTES, open_runs, run_json
from labcore.sandbox.result import ScriptResult
from labcore.textfiles import UnreadableFile
from labcore.trace.run import Run
from labcore.views import timeline
from labcore.views.contract import contracts
from labcore.views.narration.metrics import metric_lines
from labcore.workbench.view import view_bytes
from tests.helpers import run_of
from tests.runner.test_fork import CASES

SAMPLE = (Path(__file__).parents[1] / "samples/run-format-1.json").read_text(encoding="utf-8")
LARGEST = ("reducers", {"reducer": "add_messages", "writers": 9, "rounds": 100, "parallel": False})


def opened(document, language="en"):
    data = document if isinstance(document, bytes) else json.dumps(document).encode()
    return open_runs(data, "run.json", language)


def sample(change=None, **fields):
    document = json.loads(SAMPLE) | fields
    if change:
        change(document)
    return document


@pytest.mark.parametrize(("name", "settings"), [*CASES, LARGEST], ids=str)
def test_a_saved_run_opens_to_the_same_panels(name, settings):
    run = run_of(name, **settings)
    (again,) = opened(run_json(run).encode())
    again.source = run.source  # the file leaves the script out, and with it the Code panel
    assert run_json(again) == run_json(run) and view_bytes(again, "en") == view_bytes(run, "en")


def test_the_sample_of_format_1_still_opens():
    (run,) = opened(SAMPLE.encode())
    assert [step.nodes for step in run.steps] == [["helper"], ["ask"], ["note"]]
    assert run.values.plain(run.invocations[0].output) == run.final_state and run.calls[0].agent == "helper"


def test_the_manual_names_every_field():
    manual = (Path(__file__).parents[2] / "docs/formats.md").read_text(encoding="utf-8")
    schema = Run.model_json_schema()
    fields = {field for part in (schema, *schema["$defs"].values()) for field in part["properties"]}
    assert sorted(field for field in fields if f"`{field}`" not in manual) == []


def test_a_trace_opens_as_all_its_runs():
    runs = [run_of("reducers"), run_of("reducers", reducer="add")]
    assert [run.status for run in opened(ScriptResult(runs=runs).model_dump_json().encode())] == ["failed", "done"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_opens_as_windows_saves_it(encoding):
    assert "¿" in SAMPLE
    assert opened(SAMPLE.replace("\n", "\r\n").encode(encoding)) == opened(SAMPLE.encode())


def doubling(document):
    for _ in range(50):
        last = len(document["pool"]) - 1
        document["pool"].append({"fields": {"a": last, "b": last}})


def growing(document):
    document["pool"].append({"items": [0] * 100_000})
    for _ in range(5000):
        document["pool"].append({"base": len(document["pool"]) - 1, "items": []})


def nesting(document):
    for _ in range(2000):
        document["pool"].append({"items": [len(document["pool"]) - 1]})


REFUSED = {
    "empty": (codecs.BOM_UTF8, "is empty"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "not a Superstep Lab Run"),
    "script": (b"import langgraph", "not a Superstep Lab Run"),
    "notebook": ({"cells": [], "nbformat": 4}, "not a Superstep Lab Run"),
    "another format": ({"format": 7, "name": "x"}, "not a Superstep Lab Run"),
    "deep JSON": (b"[" * 100_000, "not a Superstep Lab Run"),
    "newer": (sample(format=2), "newer Superstep Lab, in format 2"),
    "oversized": (b" " * (MAX_MEGABYTES * 10**6 + 10**5), f"the limit is {MAX_MEGABYTES} MB"),
    "cut short": (SAMPLE[:900].encode(), "ends too soon"),
    "broken JSON": (SAMPLE.replace('"steps"', "steps").encode(), "JSON breaks at line"),
    "half a character": (sample(model="\ud800"), "JSON breaks"),
    "no runs": ({"runs": [], "stdout": ""}, "ran no graph"),
    "failed script": ({"runs": [], "stdout": "", "error": {"type": "ImportError"}}, "ended in ImportError"),
    "a line before": (f"Warning: x\n{SAMPLE}".encode(), "JSON breaks at line 1"),
    "no pool": (sample(lambda d: d.pop("pool")), "“pool” is missing"),
    "wrong type": (sample(lambda d: d["steps"][1].update(tasks=3)), r"“steps\[1\].tasks”"),
    "past the end": (sample(lambda d: d["steps"][2].update(after=999)), r"“steps\[2\]”"),
    "negative": (sample(lambda d: d["calls"][0].update(window=-1)), r"“calls\[0\]”"),
    "value cycle": (sample(lambda d: d["pool"].insert(0, {"items": [0]})), r"“pool\[0\]”"),
    "graph cycle": (sample(lambda d: d["graphs"][1].update(parent=1)), r"“graphs\[1\]”"),
    "call cycle": (sample(lambda d: d["invocations"][1].update(parent=1)), r"“invocations\[1\]”"),
    "no evidence": (sample(metrics={"coverage": 1}), "“evidence.report”"),
    "false experiment": (sample(experiment="briefs", settings={"window": "wide"}), "“settings.window”"),
    "doubling": (sample(doubling), "expands to over"),
    "growing": (sample(growing), "expand to over"),
    "nesting": (sample(nesting), "levels deep"),
    "long list": (sample(steps=[0] * 700_000), "entries in its lists"),
    "many runs": ({"runs": [sample()] * 101, "stdout": ""}, "over 100 runs"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(case):
    document, cause = REFUSED[case]
    with pytest.raises(UnreadableFile, match=f"^run.json .*{cause}"):
        opened(document)


def test_every_limit_has_its_words():
    assert section("open.limit", "es").keys() == {*integrity.LIMITS, *integrity.MOST, "runs", "containers"}


def places(value):
    for key, part in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, key
        yield from places(part)


def mutated(written, chance):
    document = json.loads(written)
    for _ in range(chance.randint(1, 2)):
        field = chance.choice([name for name in document if name != "final_state"])
        holder, key = chance.choice([(document, field), *places(document[field])])
        odd = [None, True, -1, 0, 1, 2, chance.randrange(40), 10**400, 1e308, 0.5, "", "nan", "supervisor", [], {}, [0]]
        if chance.random() < 0.15:
            del holder[key]
        elif isinstance(holder, list) and chance.random() < 0.3:
            holder.append(holder[key])
        else:
            holder[key] = chance.choice(odd)
    return document


@pytest.mark.parametrize("seed", range(4))
def test_a_mutated_file_is_refused_or_every_reader_copes(seed):
    original = [
        opened(SAMPLE.encode())[0],
        run_of("reducers"),
        run_of("reducers", reducer="latest_wins"),
        run_of("supervisor", workers=1, window=2000),
    ][seed]
    chance, written, accepted = random.Random(seed), run_json(original), 0
    for _ in range(200):
        try:
            (run,) = opened(mutated(written, chance))
        except UnreadableFile:
            continue
        accepted += 1
        json.loads(view_bytes(run, "es"), parse_constant=pytest.fail)
        for export in (run_json(run), dot(run), curves_csv(run), markdown_report(run, "en", original)):
            assert export
        metric_lines(run, "en")
        contracts(run)
        assert len(timeline.modelled(run)) == len(run.calls)
    assert 20 < accepted < 180
