"""Reads are measured on real graphs, and measuring them changes nothing."""

import asyncio
import copy
import dataclasses
import json
import operator
import pickle
import pprint
import random
import threading
from typing import Annotated, TypedDict

import pytest
import yaml
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel

from labcore import record
from labcore.trace.recorder import Recorder


class Typed(TypedDict):
    b: str
    a: str
    out: Annotated[list, operator.add]


@dataclasses.dataclass(slots=True)
class Data:
    b: str
    a: str
    out: Annotated[list, operator.add]


class Model(BaseModel):
    b: str
    a: str
    out: Annotated[list, operator.add]


INPUT = {"a": "x" * 60, "b": "y" * 60, "out": []}


def single(schema, node, router=None, **options):
    builder = StateGraph(schema).add_node("node", node).add_edge(START, "node")
    if router:
        builder.add_conditional_edges("node", router)
    return builder.compile(**options)


def watched(*arguments):
    return record(*arguments, watch_reads=True)


def measured(graph):
    run = watched(graph, copy.deepcopy(INPUT))
    assert run.error is None
    assert run.final_state == graph.invoke(copy.deepcopy(INPUT))
    return run.steps[0].tasks[0]


@pytest.mark.parametrize(
    ("schema", "use", "keys"),
    [
        (Typed, lambda s: s["a"], ["a"]),
        (Typed, lambda s: [s.get("b"), s.get("absent", 1)], ["b", "absent"]),
        (Typed, lambda s: "a" in s, ["a"]),
        (Typed, lambda s: "{b}".format_map(s), ["b"]),
        (Typed, lambda s: [len(s), bool(s), isinstance(s, dict), str(type(s))], []),
        (Data, lambda s: [s.a, type(s) is Data], ["a"]),
        (Model, lambda s: [s.b, type(s) is Model], ["b"]),
        (Model, lambda s: setattr(s, "a", s.b), ["b"]),
    ],
)
def test_keyed_reads(schema, use, keys):
    task = measured(single(schema, lambda state: {"out": [use(state)]}))
    assert (task.reads, task.reads_all) == (keys, False)


WHOLE = {
    Typed: [
        *(dict, list, str, repr, json.dumps, pprint.pformat, yaml.safe_dump, yaml.dump, copy.copy, copy.deepcopy),
        lambda s: {**s},
        lambda s: s.copy(),
        lambda s: s | {},
        lambda s: {} | s,
        lambda s: s == INPUT,
        lambda s: len(s.items()),
        lambda s: list(s.values()),
        lambda s: "{a}".format(**s),
        lambda s: pickle.loads(pickle.dumps(s)),
        single(Typed, lambda s: {}).invoke,
    ],
    Data: [dataclasses.asdict, str, lambda s: dataclasses.replace(s).a, single(Data, lambda s: {}).invoke],
    Model: [dict, str, Model.model_dump, lambda s: s.model_copy().a, single(Model, lambda s: {}).invoke],
}


@pytest.mark.parametrize(("schema", "use"), [(schema, use) for schema, uses in WHOLE.items() for use in uses])
def test_whole_reads(schema, use):
    task = measured(single(schema, lambda state: {"out": [use(state)]}))
    assert (task.reads, task.reads_all) == ([], True)


def test_a_subgraph_as_a_node_takes_the_whole_state_and_its_own_nodes_are_measured():
    run = watched(single(Typed, single(Typed, lambda s: {"b": s["a"]})), INPUT)
    assert [(step.tasks[0].reads, step.tasks[0].reads_all) for step in run.steps] == [([], True), (["a"], False)]


def test_returning_the_state_is_no_read_and_a_change_in_place_is_still_seen():
    def node(state):
        state["b"] = state["a"]
        return state

    task = measured(single(Typed, node))
    assert (task.reads, task.reads_all, task.mutated) == (["a"], False, ["b"])


@pytest.mark.parametrize(("schema", "get"), [(Typed, operator.getitem), (Data, getattr), (Model, getattr)])
def test_a_routers_reads_count_for_its_node(schema, get):
    task = measured(single(schema, lambda s: {"out": [get(s, "a")]}, lambda s: get(s, "b") and END))
    assert (task.reads, task.reads_all) == (["a", "b"], False)


@pytest.mark.parametrize(("schema", "get"), [(Typed, operator.getitem), (Model, getattr)])
def test_sends_that_share_one_payload_keep_their_reads_apart(schema, get):
    together = threading.Barrier(2, timeout=5)

    def reader(key):
        def node(state):
            together.wait()
            value = get(state, key)
            together.wait()
            return {"out": [value]}

        return node

    builder = StateGraph(schema).add_node("fan", lambda s: {}).add_edge(START, "fan")
    builder.add_node("reads_a", reader("a")).add_node("reads_b", reader("b"))
    builder.add_conditional_edges("fan", lambda s: [Send("reads_a", s), Send("reads_b", s)])
    run = watched(builder.compile(checkpointer=InMemorySaver()), INPUT, {"configurable": {"thread_id": "1"}})
    assert run.steps[0].tasks[0].reads_all
    assert [(task.reads, task.reads_all) for task in run.steps[1].tasks] == [(["a"], False), (["b"], False)]


def test_a_checkpointers_thread_reads_nothing_and_a_nodes_own_thread_does():
    def in_a_thread(use):
        def node(state):
            thread = threading.Thread(target=use, args=[state])
            thread.start()
            thread.join()

        return measured(single(Model, node)).reads_all

    assert (in_a_thread(InMemorySaver().serde.dumps_typed), in_a_thread(Model.model_dump)) == (False, True)


def test_async_nodes_lambdas_two_recorders_and_a_nosy_callback():
    class Nosy(BaseCallbackHandler):
        def on_chain_start(self, serialized, inputs, **kwargs):
            repr(inputs)

    async def later(state):
        await asyncio.sleep(0)
        return {"out": [state["a"]]}

    for node in (later, RunnableLambda(later), RunnableLambda(lambda s, config: {"out": [s["a"]]})):
        recorders = [Recorder(watch_reads=True), Recorder(watch_reads=True)]
        asyncio.run(single(Typed, node, lambda s: END).ainvoke(INPUT, {"callbacks": [*recorders, Nosy()]}))
        tasks = [recorder.run().steps[0].tasks[0] for recorder in recorders]
        assert [(task.reads, task.reads_all) for task in tasks] == [(["a"], False)] * 2


def test_errors_read_as_they_would_unwatched_and_the_class_is_left_as_it_was():
    before = dict(vars(Model))
    for schema, node in ((Typed, lambda s: s.a), (Typed, lambda s: s["absent"]), (Model, lambda s: s["a"])):
        with pytest.raises((AttributeError, KeyError, TypeError)) as raised:
            single(schema, node).invoke(INPUT)
        error = watched(single(schema, node), INPUT).error
        assert (error.type, error.message) == (raised.type.__name__, str(raised.value))
    assert dict(vars(Model)) == before


@pytest.mark.parametrize("seed", range(12))
def test_random_graphs_report_exactly_the_keys_that_were_read(seed):
    chance, keys = random.Random(seed), list("abcdef")
    fields = {**dict.fromkeys(keys, str), "out": Annotated[list, operator.add]}
    schema, get = [
        (TypedDict("State", fields), operator.getitem),
        (dataclasses.make_dataclass("State", fields.items()), getattr),
        (type("State", (BaseModel,), {"__annotations__": fields}), getattr),
    ][seed % 3]
    wanted = {f"n{n}": chance.sample(keys, chance.randint(0, 4)) for n in range(6)}
    builder = StateGraph(schema)
    for n, (name, chosen) in enumerate(wanted.items()):
        builder.add_node(name, lambda state, chosen=chosen: {"out": [get(state, key) for key in chosen]})
        builder.add_edge(chance.choice([START, *list(wanted)[:n]]), name)
    start = {key: key for key in keys} | {"out": []}
    run = watched(builder.compile(), start)
    assert {task.node: task.reads for step in run.steps for task in step.tasks} == wanted
    assert run.final_state == builder.compile().invoke(start)
