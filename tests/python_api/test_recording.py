import asyncio
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import TypedDict

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

from labcore import Run, record, recording
from labcore.paths import APP_ROOT
from tests.trace.teams import ASK, THREAD, incident_team

SENT = []


class State(TypedDict):
    n: int


def halve(state):
    return {"n": 8 // state["n"]}


def notify(state):
    SENT.append(state["n"])
    return {"n": interrupt("?")}


APP = StateGraph(State).add_node(halve).add_edge(START, "halve").compile()


def test_a_block_records_every_way_to_invoke_and_nothing_outside_it():
    APP.invoke({"n": 1})
    with recording() as recorded:
        assert APP.invoke({"n": 1}) == {"n": 8} and len(recorded.runs) == 1
        assert list(APP.stream({"n": 2})) == [{"halve": {"n": 4}}]
        asyncio.run(APP.ainvoke({"n": 4}))
        with ThreadPoolExecutor() as pool, recording() as inner:
            pool.submit(APP.invoke, {"n": 8}).result()
    APP.invoke({"n": 1})
    assert [run.final_state["n"] for run in recorded.runs] == [8, 4, 2, 1] and len(inner.runs) == 1
    assert repr(recorded) == "<Recording runs=4 findings=[]>"


def test_an_error_is_raised_and_kept():
    with pytest.raises(ZeroDivisionError), recording() as recorded:
        APP.invoke({"n": 0})
    APP.invoke({"n": 1})
    assert [run.error.type for run in recorded.runs] == ["ZeroDivisionError"]


def test_a_block_reads_the_nodes_own_file():
    app = StateGraph(State).add_node(notify).add_edge(START, "notify").compile(checkpointer=InMemorySaver())
    with recording() as recorded:
        app.invoke({"n": 1}, THREAD)
        app.invoke(Command(resume=2), THREAD)
    assert [finding.code for finding in recorded.findings] == ["node_replayed"]


def test_a_run_prints_as_one_line():
    run = record(incident_team(raw=True), ASK)
    assert isinstance(run, Run) and Run.model_validate_json(run.model_dump_json()) == run
    assert str(run) == repr(run) == "<Run done supersteps=9 calls=6 findings=['raw_output_returned']>"


def test_the_manuals_test_passes_on_a_sound_graph_and_fails_on_a_leaking_one(tmp_path):
    manual = (APP_ROOT / "docs/engineers.md").read_text("utf-8")
    example = re.search(r"`test_context.py`\n\n```python\n(.*?)```", manual, re.DOTALL)[1]
    for name, raw in (("sound", False), ("leaking", True)):
        (tmp_path / f"{name}.py").write_text(f"from tests.trace.teams import *\napp = incident_team(raw={raw})")
        (tmp_path / f"test_{name}.py").write_text(example.replace("my_graph", name))
    command = [sys.executable, "-m", "pytest", "-q", "--rootdir", tmp_path, tmp_path]
    printed = subprocess.run(command, capture_output=True, text=True, cwd=APP_ROOT, check=False).stdout
    assert "1 failed, 1 passed" in printed and re.search("FAILED .*test_leaking", printed), printed
