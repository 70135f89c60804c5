"""A traced script does what it does in plain Python, and each invocation becomes a Run."""

import contextlib
import io
import runpy

import pytest

from labcore.sandbox import Limits, trace_script

CALLS = {
    "invoke": ("print(app.invoke(INPUT))", 1),
    "stream": ("print(list(app.stream(INPUT)))", 1),
    "stream of values": ("print(list(app.stream(INPUT, stream_mode='values', subgraphs=True)))", 1),
    "ainvoke": ("print(asyncio.run(app.ainvoke(INPUT)))", 1),
    "astream": ("async def main():\n    print([x async for x in app.astream(INPUT)])\nasyncio.run(main())", 1),
    "events": (
        "async def main():\n    print([e['event'] async for e in app.astream_events(INPUT)])\nasyncio.run(main())",
        1,
    ),
    "batch": ("print(app.batch([INPUT, INPUT, INPUT]))", 3),
    "abatch": ("print(asyncio.run(app.abatch([INPUT, INPUT])))", 2),
    "in a chain": ("print((app | (lambda state: state['log'])).invoke(INPUT))", 1),
    "with a config": ("print(app.with_config(tags=['a']).invoke(INPUT, {'callbacks': []}))", 1),
    "print mode": ("app.invoke(INPUT, print_mode='updates')", 1),
    "through record": ("from labcore import record\nprint(record(app, INPUT).final_state)", 1),
    "as main": ("if __name__ == '__main__':\n    print(app.invoke(INPUT))", 1),
}


def plain_output(source, folder):
    path = folder / "plain.py"
    path.write_text(source, encoding="utf-8")
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        runpy.run_path(str(path), run_name="__main__")
    return printed.getvalue()


@pytest.mark.parametrize("way", CALLS)
def test_every_way_to_call_a_graph_is_recorded_and_unchanged(way, script, tmp_path):
    call, count = CALLS[way]
    source = script(f"import asyncio\nINPUT = {{'log': ['ñ']}}\n{call}")
    result = trace_script(source)
    assert result.error is None
    assert result.stdout == plain_output(source, tmp_path)
    assert [run.final_state for run in result.runs] == [{"log": ["ñ", "first", "second"]}] * count
    assert [step.nodes for step in result.runs[0].steps] == [["first"], ["second"]]


@pytest.mark.parametrize("header", ["@dataclass\nclass State:", "class State(BaseModel):"])
def test_send_command_interrupt_and_a_checkpointer_on_any_kind_of_state(header, tmp_path):
    source = f"""\
from __future__ import annotations
import operator
from dataclasses import dataclass
from typing import Annotated
from pydantic import BaseModel
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, Send, interrupt
{header}
    seen: Annotated[list, operator.add]
builder = StateGraph(State)
builder.add_node("fan", lambda state: Command(goto=[Send("double", n) for n in (1, 2)]))
builder.add_node("double", lambda n: {{"seen": [2 * n]}})
builder.add_node("ask", lambda state: {{"seen": [interrupt("more?")]}})
builder.add_edge(START, "fan").add_edge("double", "ask")
app = builder.compile(checkpointer=InMemorySaver())
config = {{"configurable": {{"thread_id": "t"}}}}
app.invoke({{"seen": []}}, config)
print(app.get_state(config).next, app.invoke(Command(resume=9), config))
"""
    result = trace_script(source)
    assert result.stdout == plain_output(source, tmp_path)
    assert [run.status for run in result.runs] == ["interrupted", "done"]
    assert result.runs[1].final_state == {"seen": [2, 4, 9]}


def test_a_subgraph_is_part_of_its_parents_run(script):
    outer = "outer = StateGraph(State).add_node('inner', lambda s: app.invoke(s)).add_edge(START, 'inner').compile()"
    [run] = trace_script(script(f"{outer}\nouter.invoke({{'log': []}})")).runs
    assert [step.scope for step in run.steps] == [[], ["inner"], ["inner"]]


def test_a_stream_left_early_is_stopped_and_not_failed(script):
    [run] = trace_script(script("for chunk in app.stream({'log': []}):\n    break")).runs
    assert (run.status, run.error) == ("stopped", None)


LOOP = "loop = StateGraph(State).add_node(first).add_edge(START, 'first').add_edge('first', 'first').compile()\n"


def test_a_graph_that_never_ends_meets_the_labs_limit_and_says_so(script):
    result = trace_script(script(LOOP + "loop.invoke({'log': []})"), limits=Limits(supersteps=40))
    assert (result.error.type, result.error.line, len(result.runs[0].steps)) == ("GraphRecursionError", 18, 40)
    assert [note.code for note in result.notes] == ["supersteps"]


def test_a_slow_endless_loop_is_explained_and_not_just_timed_out(script):
    slow = "import time\n" + LOOP.replace("add_node(first)", "add_node('first', lambda state: time.sleep(0.005))")
    result = trace_script(script(slow + "loop.invoke({'log': []})"), limits=Limits(seconds=4))
    [note] = result.notes
    assert (result.error.type, note.code, int(note.detail)) == (
        "LoopCutShort",
        "cut_short",
        len(result.runs[0].steps),
    )
    assert [finding.code for finding in result.findings] == ["runaway_loop"]


def test_the_scripts_own_lower_limit_is_kept_even_in_a_subgraph(script):
    outer = "StateGraph(State).add_node('in', loop.with_config(recursion_limit=5)).add_edge(START, 'in').compile()"
    result = trace_script(script(f"{LOOP}{outer}.invoke({{'log': []}})"))
    assert "limit of 5 " in result.error.message
    assert result.notes == []


def test_a_graph_that_is_only_built_asks_for_an_input_and_then_runs_on_it(script):
    waiting = trace_script(script(""))
    assert (waiting.runs, waiting.unrun_graph.name, waiting.unrun_graph.example) == ([], "app", {"log": []})
    assert trace_script(script(""), input={"log": [0]}).runs[0].final_state == {"log": [0, "first", "second"]}


def test_an_idle_builder_with_an_async_node_is_compiled_and_run(script):
    source = script("del app").replace("def second", "async def second")
    assert trace_script(source, input={"log": []}).runs[0].final_state == {"log": ["first", "second"]}


def test_the_epilogue_is_recorded_and_returns_json(script):
    source = script("RESULT = 'forged'\nif __name__ == '__main__':\n    app.invoke({'log': []})")
    epilogue = "RESULT = {'state': app.invoke({'log': [1]}), 'set': {2}}"
    result = trace_script(source, epilogue=epilogue)
    assert result.epilogue_result == {"state": {"log": [1, "first", "second"]}, "set": [2]}
    assert (len(result.runs), result.epilogue_runs) == (2, 1)
    assert len(trace_script(source, epilogue=epilogue, as_main=False).runs) == 1
    failed = trace_script(source, epilogue="missing")
    assert (failed.error.type, failed.error.in_epilogue, failed.epilogue_result) == ("NameError", True, None)


def test_findings_come_from_runs_and_from_build_errors(script):
    clash = script(
        "StateGraph(State).add_node(first).add_node(second).add_edge(START, 'first').add_edge(START, 'second')"
        ".compile().invoke({'log': []})"
    ).replace("Annotated[list, operator.add]", "list")
    result = trace_script(clash)
    assert [finding.code for finding in result.findings] == ["write_conflict"]
    assert result.findings_outside_runs() == []
    unbuilt = trace_script(script().replace("operator.add", "lambda old, new, cap=3: new"))
    assert (unbuilt.runs, len(unbuilt.findings_outside_runs())) == ([], 1)


def test_invocations_past_the_limit_still_run(script):
    result = trace_script(
        script("for n in range(4):\n    print(app.invoke({'log': [n]})['log'][0])"), limits=Limits(runs=2)
    )
    assert (len(result.runs), result.stdout.split(), result.notes[0].code) == (2, list("0123"), "runs")
