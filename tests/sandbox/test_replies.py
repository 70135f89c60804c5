"""What comes back from a script's process is data that may be damaged in any way."""

import copy
import json
import random

import pytest

from labcore.sandbox import Limits, trace_script
from labcore.sandbox.replies import Replies
from labcore.sandbox.request import Request
from labcore.sandbox.vetting import vetted_run


def read(*lines):
    replies = Replies(Request(token="t", source="", language="en", limits=Limits()))
    for line in lines:
        replies.take(line if isinstance(line, bytes) else b"t " + json.dumps(line).encode())
    return replies.result(timed_out=False)


def test_lines_that_are_not_this_scripts_messages_are_ignored():
    noise = [b"t {", b"t 3", b"t " + b"[" * 9999, b'other ["stdout", "x"]', ["note", ["made_up", ""]], ["end", 3]]
    result = read(*noise, ["stdout", "kept"], ["run", [0, {"steps": 1}]], ["end", None])
    assert (result.stdout, result.error, [note.code for note in result.notes]) == ("kept", None, ["unreadable"])


def test_a_script_cannot_supply_findings_or_metrics():
    [run] = read(["run", [0, {"findings": [{"code": "x"}], "metrics": {"coverage": 1}}]]).runs
    assert (run.findings, run.metrics) == ([], {})


@pytest.mark.parametrize(
    "pool",
    [[{"items": [0]}], [{"items": [], "base": 0}], ["x", *({"items": [at, at]} for at in range(60))], [{}], [[1]]],
    ids=["cycle", "own base", "doubling", "no kind", "bare list"],
)
def test_a_pool_that_would_hang_or_crash_its_reader_is_refused(pool):
    with pytest.raises(ValueError):
        vetted_run({"pool": pool})


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


def test_a_damaged_run_is_refused_or_can_be_read_in_full(script):
    tail = """\
from langchain_core.messages import AIMessage
from labcore import SimulatedModel
app.invoke({"log": [*"abcde", AIMessage("", tool_calls=[{"name": "leer", "args": {"doc_id": "1"}, "id": "c"}])]})"""
    whole = trace_script(script(tail, "SimulatedModel().invoke('hi')")).runs[0].model_dump()
    assert any("tool_calls" in str(entry) for entry in whole["pool"])
    chance, refused = random.Random(5), 0
    for _ in range(400):
        data = copy.deepcopy(whole)
        holder, key = chance.choice(list(places(data)))
        holder[key] = chance.choice([-1, 0, 3, 999, None, "x", [], {}, 1.5, True])
        try:
            run = vetted_run(data)
        except ValueError:
            refused += 1
            continue
        for ref in range(len(run.pool)):
            run.values.plain(ref), run.values.tokens(ref)
        for step in run.steps:
            run.graph_of(step), run.values.plain(step.before)
    assert 100 < refused < 400
