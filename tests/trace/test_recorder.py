import asyncio
import operator
import random
from dataclasses import dataclass, field
from typing import Annotated, TypedDict

import pytest
from langchain_core.messages import AIMessage
from langchain_core.messages.utils import count_tokens_approximately
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, RetryPolicy, Send, interrupt
from pydantic import BaseModel

from labcore import Run, SimulatedModel, record
from labcore.trace.recorder import Recorder
from tests.helpers import run_of


class Log(TypedDict):
    log: Annotated[list, operator.add]
    note: str


def chain(state=Log, name=None, checkpointer=None, **nodes):
    builder = StateGraph(state).add_sequence(list(nodes.items())).add_edge(START, next(iter(nodes)))
    return builder.compile(name=name, checkpointer=checkpointer)


def logs(word):
    return lambda state: {"log": [word]}


def writes_of(run, step):
    return {task.node: {w.key: run.values.plain(w.value) for w in task.writes} for task in step.tasks}


def test_a_step_holds_input_writes_and_the_state_on_both_sides():
    run = record(chain(a=logs("a"), b=logs("b")), {"note": "hi"})
    step = run.steps[1]
    assert (step.scope, step.parent_step, step.step, step.nodes) == ([], None, 2, ["b"])
    assert run.values.plain(step.tasks[0].input) == run.values.plain(step.before) == {"log": ["a"], "note": "hi"}
    assert writes_of(run, step) == {"b": {"log": ["b"]}}
    assert run.values.plain(step.after) == run.final_state == {"log": ["a", "b"], "note": "hi"}


def test_subgraphs_are_recorded_at_any_depth_with_their_private_keys():
    class Private(Log):
        secret: str

    deep = StateGraph(Private, output_schema=Log).add_node("hide", lambda s: {"secret": "x"}).add_edge(START, "hide")
    inner = chain(deep=deep.compile())
    graphs = {"inner": inner}  # out of reach of LangGraph's own search for subgraphs
    run = record(chain(first=logs("1"), call=lambda s: {"note": graphs["inner"].invoke(s)["note"]}), {"note": "n"})
    assert [(s.scope, s.parent_step, s.step) for s in run.steps] == [
        ([], None, 1), ([], None, 2), (["call"], 2, 1), (["call", "deep"], 1, 1),
    ]  # fmt: skip
    assert run.values.plain(run.steps[3].after)["secret"] == "x"


def test_a_failure_keeps_what_came_before_it():
    run = record(chain(a=logs("a"), inner=chain(b=logs("b"), c=lambda state: 1 / 0)), {})
    assert (run.status, run.error.type, run.final_state) == ("failed", "ZeroDivisionError", None)
    assert [(step.nodes, step.tasks[0].status) for step in run.steps] == [
        (["a"], "done"), (["inner"], "failed"), (["b"], "done"), (["c"], "failed"),
    ]  # fmt: skip


def test_a_mutating_node_cannot_rewrite_the_record():
    def mutate(state):
        state["log"][0]["n"] = 2
        state["log"].append("sneaked")

    run = record(chain(inner=chain(mutate=mutate)), {"log": [{"n": 1}]})
    task = run.steps[1].tasks[0]
    assert run.values.plain(task.input) == {"log": [{"n": 1}]}
    assert task.mutated == ["log"]


def test_sends_keep_their_order_and_payload():
    builder = StateGraph(Log).add_node("work", lambda payload: {"log": [payload["n"]]})
    builder.add_conditional_edges(START, lambda state: [Send("work", {"n": n}) for n in range(12)], ["work"])
    run = record(builder.compile(), {})
    assert [run.values.plain(task.input)["n"] for task in run.steps[0].tasks] == run.final_state["log"] == [*range(12)]


class Model(BaseModel):
    log: Annotated[list, operator.add] = []


@dataclass
class Data:
    log: Annotated[list, operator.add] = field(default_factory=list)


@pytest.mark.parametrize("state", [Model, Data])
def test_pydantic_and_dataclass_state(state):
    run = record(chain(state, a=logs("a"), b=lambda s: {"log": [len(s.log)]}), {})
    assert run.values.plain(run.steps[1].tasks[0].input) == {"log": ["a"]}
    assert run.final_state == {"log": ["a", 1]}


def test_streaming_and_async_give_the_same_steps():
    graph, recorders = chain(a=logs("a"), inner=chain(b=logs("b"))), [Recorder(), Recorder()]
    list(graph.stream({}, {"callbacks": recorders[:1]}, stream_mode="updates"))
    asyncio.run(graph.ainvoke({}, {"callbacks": recorders[1:]}))
    for run in (recorder.run() for recorder in recorders):
        assert [step.nodes for step in run.steps] == [["a"], ["inner"], ["b"]]
        assert run.final_state == graph.invoke({})


def test_an_interrupt_and_its_resumption():
    graph = chain(checkpointer=InMemorySaver(), a=logs("a"), ask=lambda state: {"note": interrupt("ok?")})
    config = {"configurable": {"thread_id": "1"}}
    paused, resumed = record(graph, {}, config), record(graph, Command(resume="yes"), config)
    assert (paused.status, paused.steps[-1].tasks[0].status) == ("interrupted", "interrupted")
    assert resumed.final_state == {"log": ["a"], "note": "yes"}


def test_a_retried_node_ends_as_done():
    outcomes = iter([ConnectionError(), None])

    def flaky(state):
        if error := next(outcomes):
            raise error
        return {"log": ["ok"]}

    builder = StateGraph(Log).add_node(flaky, retry_policy=RetryPolicy(initial_interval=0, jitter=False))
    run = record(builder.add_edge(START, "flaky").compile(), {})
    assert (run.status, run.steps[0].tasks[0].status, run.steps[0].tasks[0].error) == ("done", "done", None)


def test_the_functional_api():
    double = task(name="double")(lambda number: number * 2)
    assert record(entrypoint()(lambda number: double(number).result()), 4).final_state == 8


def test_a_model_call_holds_its_exact_window():
    def ask(state):
        return {"messages": [SimulatedModel().invoke([("system", "Be brief."), *state["messages"]])]}

    run = record(chain(MessagesState, ask=ask), {"messages": [("user", "Tides")]})
    (call,) = run.calls
    assert (call.agent, [m.text for m in run.values.messages(call.window)]) == ("ask", ["Be brief.", "Tides"])
    assert call.context_tokens == count_tokens_approximately([("system", "Be brief."), ("user", "Tides")])
    assert [(m["type"], m["content"]) for m in run.final_state["messages"]][0] == ("human", "Tides")


def test_odd_values_survive_json():
    loop = []
    loop.append(loop)
    odd = [
        loop,
        {1, 2},
        float("nan"),
        b"\xff",
        object(),
        "\ud800",
        {3: (4,)},
        1,
        True,
        1.0,
        AIMessage([{"type": "text", "text": "x"}]),
    ]
    run = record(chain(a=lambda state: {"log": odd}), {})
    again = Run.model_validate_json(run.model_dump_json())
    assert again.final_state == run.final_state
    assert [type(value) for value in again.final_state["log"][7:10]] == [int, bool, float]


def test_an_uncompiled_graph_is_refused_with_the_fix():
    with pytest.raises(TypeError, match=r"\.compile\(\)"):
        record(StateGraph(Log), {})


@pytest.mark.parametrize("seed", range(25))
def test_random_graphs_match_langgraphs_own_stream(seed):
    rng = random.Random(seed)
    reducer = rng.choice([operator.add, lambda old, new: (old + new)[-5:], lambda old, new: sorted(old + new)])
    builder = StateGraph(TypedDict("State", {"log": Annotated[list, reducer]}))
    names = [f"n{at}" for at in range(rng.randint(2, 9))]
    for at, name in enumerate(names):
        items = [rng.choice("abc") for _ in range(rng.randint(1, 4))]
        builder.add_node(name, lambda state, items=items: {"log": items})
        for source in {rng.choice([START, *names[:at]]) for _ in range(2)}:
            builder.add_edge(source, name)
    graph = builder.add_edge(names[-1], END).compile()
    run = record(graph, {"log": []})
    assert [run.values.plain(step.after) for step in run.steps] == list(
        graph.stream({"log": []}, stream_mode="values")
    )[1:]
    for change in (change for step in run.steps for change in step.changes):
        assert sorted(run.values.items(change.before) + change.added) == sorted(
            run.values.items(change.after) + change.evicted
        )


@pytest.mark.parametrize("reducer", ["add", "capped", "add_messages"])
def test_a_run_grows_in_step_with_its_length(reducer):
    small, large = (len(run_of("reducers", reducer=reducer, rounds=rounds).model_dump_json()) for rounds in (10, 100))
    assert large < 12 * small


def test_a_document_is_held_once_however_many_windows_hold_it():
    run = run_of("supervisor", output_mode="full_history")
    documents = [entry for entry in run.pool if isinstance(entry, str) and entry.startswith("# ")]
    assert len(documents) == len(set(documents)) == len(run.evidence["reads"])
