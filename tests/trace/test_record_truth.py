"""The record equals what the graph held, whatever a node changes in place."""

import copy
import dataclasses
import datetime
import enum
import functools
import json
import operator
import random
import threading
from collections import OrderedDict, deque
from typing import Annotated, Any, TypedDict

import numpy as np
import pytest
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from pydantic import BaseModel

from labcore import Run, SimulatedModel, record
from labcore.exports.run_file import open_runs, run_json
from labcore.textfiles import UnreadableFile
from labcore.trace.recorder import Recorder
from tests.helpers import codes


@dataclasses.dataclass
class Data:
    x: Any


class Model(BaseModel):
    x: Any


class Plain:
    def __init__(self, x):
        self.x = x


class Slotted:
    __slots__ = ("x",)

    def __init__(self, x):
        self.x = x


class State(TypedDict):
    messages: Annotated[list, operator.add]
    data: Any


OBJECTS = (Data, Model, Plain, Slotted)
SCALARS = (1, True, 1.0, "1", 0, False, 0.0, -0.0, None, "None", "", 500, 5)
KEYS = ("a", "b", 1, "1", "1 (int)", False, "False", None, "None", (1, 2), "(1, 2)", 2.5)


def chain(*nodes, state=State):
    named = [(f"n{at}", node) for at, node in enumerate(nodes)]
    return StateGraph(state).add_sequence(named).add_edge(START, "n0").compile()


def message(chance, depth):
    some = functools.partial(value, chance, depth + 1)
    return chance.choice(
        [
            lambda: HumanMessage([{"type": "text", "text": "hi"}]),
            lambda: AIMessage("", tool_calls=[{"name": "pay", "args": {"amount": some()}, "id": "c"}]),
            lambda: AIMessage("ok", additional_kwargs={"k": some()}, response_metadata={"k": some()}),
            lambda: ToolMessage("paid", tool_call_id="c", artifact=[some()]),
        ]
    )()


def value(chance, depth=0):
    if depth > 2 or chance.random() < 0.3:
        return chance.choice(SCALARS)
    items = [value(chance, depth + 1) for _ in range(chance.choice([0, 1, 2, 5]))]
    return chance.choice(
        [
            lambda: chance.choice([list, list, tuple, deque])(items),
            lambda: chance.choice([dict, dict, OrderedDict])(zip(chance.sample(KEYS, 5), items, strict=False)),
            lambda: set(chance.sample(SCALARS, 2)),
            lambda: chance.choice(OBJECTS)(x=items),
            lambda: message(chance, depth),
        ]
    )()


def mutables(held):
    """Everything in a value that can be changed in place."""
    if isinstance(held, BaseMessage):
        calls = [call["args"] for call in getattr(held, "tool_calls", ())]
        inner = [*calls, held.additional_kwargs, held.response_metadata, getattr(held, "artifact", None)]
    elif isinstance(held, OBJECTS):
        inner = [held.x]
    elif isinstance(held, dict | list | tuple | deque | set):
        inner = held.values() if isinstance(held, dict) else held
    else:
        return []
    return [held] * (not isinstance(held, tuple)) + [found for part in inner for found in mutables(part)]


def mutate(target, chance):
    new, action = value(chance, 2), chance.randrange(4)
    if isinstance(target, BaseMessage):
        if action == 0 and isinstance(target, AIMessage):
            target.tool_calls = []
        elif action == 1 and isinstance(target.content, list):
            target.content.append({"type": "text", "text": "more"})
        else:
            setattr(target, chance.choice(["content", "name", "id"]), chance.choice("xyz"))
    elif isinstance(target, OBJECTS):
        target.x = new
    elif isinstance(target, set):
        target ^= {chance.choice(SCALARS)}
    elif not target or action == 0:
        target.update({chance.choice(KEYS): new}) if isinstance(target, dict) else target.append(new)
    else:
        place = chance.choice(list(target) if isinstance(target, dict) else range(len(target)))
        if action == 1:  # an equal value of another type or sign, if there is one
            target[place] = chance.choice([s for s in SCALARS if s == target[place]] or [new])
        elif action == 2 and isinstance(target, dict):
            target[chance.choice(KEYS)] = target.pop(place)
        else:
            del target[place]


def held(live):
    """A live value, in a form in which only identical things are equal."""
    if isinstance(live, BaseMessage):
        names = ("additional_kwargs", "response_metadata", "artifact")
        others = {name: held(part) for name in names if (part := getattr(live, name, None)) not in (None, {})}
        calls = [held(call["args"]) for call in getattr(live, "tool_calls", ())]
        return live.type, live.name, live.id, held(live.content), calls, others
    if isinstance(live, OBJECTS):
        return type(live).__name__, [("'x'", held(live.x))]
    if isinstance(live, dict):
        return type(live).__name__, [(repr(key), held(part)) for key, part in live.items()]
    if isinstance(live, list | tuple | deque | set):
        return type(live).__name__, [held(part) for part in (sorted(live, key=repr) if type(live) is set else live)]
    return repr(live)


def recorded(run, ref):
    values, note = run.values, run.pool_notes.get(ref, {})
    match values.kind(ref):
        case "message":
            entry = run.pool[ref]["message"]
            others = {name: recorded(run, part) for name, part in values.fields(values.extra(ref)).items()}
            calls = [recorded(run, call["args"]) for call in entry.get("tool_calls", ())]
            return entry["type"], entry.get("name"), entry.get("id"), recorded(run, entry["content"]), calls, others
        case "dict":
            keys = note.get("keys", {})
            pairs = [(keys.get(key, repr(key)), recorded(run, part)) for key, part in values.fields(ref).items()]
            return values.class_name(ref) or note.get("type", "dict"), pairs
        case "list":
            return note.get("type", "list"), [recorded(run, part) for part in values.items(ref)]
    return repr(run.pool[ref])


@pytest.mark.parametrize("seed", range(40))
def test_the_record_equals_copies_taken_inside_the_nodes(seed):
    chance, seen, left = random.Random(seed), [], []

    def node(state):
        seen.append(copy.deepcopy(state))
        for _ in range(chance.choice([0, 1, 1, 3])):
            mutate(
                chance.choice([state["data"], *mutables(state["data"]), *mutables(state["messages"][:])[1:]]), chance
            )
        left.append(copy.deepcopy(state))
        return {"messages": [message(chance, 0)]} if chance.random() < 0.4 else None

    start = {"messages": [message(chance, 0) for _ in range(4)], "data": [value(chance) for _ in range(4)]}
    (run,) = open_runs(run_json(record(chain(*[node] * 12), start)).encode(), "run.json", "en")
    assert run.error is None
    for step, before, after in zip(run.steps, seen, left, strict=True):
        (task,) = step.tasks
        assert recorded(run, task.input) == recorded(run, step.before) == held(before)
        assert task.mutated == [key for key in ("data", "messages") if held(before[key]) != held(after[key])]


def test_an_edited_tool_call_is_in_the_state_the_next_window_and_the_findings():
    def cap(state):
        state["messages"][0].tool_calls[0]["args"]["amount"] = 5

    def ask(state):
        SimulatedModel().invoke(state["messages"])

    asked = AIMessage("", tool_calls=[{"name": "pay", "args": {"amount": 500}, "id": "c"}])
    run = record(chain(ask, cap, ask, state=MessagesState), {"messages": [asked, ToolMessage("", tool_call_id="c")]})
    assert [run.values.messages(call.window)[0].tool_calls[0]["args"]["amount"] for call in run.calls] == [500, 5]
    assert run.final_state["messages"][0]["tool_calls"][0]["args"] == {"amount": 5}
    assert codes(run) == {"state_mutated"}


def test_keys_stay_apart_in_the_final_state():
    data = [{1: "number"}, {1: "number", "1": "text", None: "none", "None": "word", (1, 2): "pair"}]
    run = record(chain(lambda state: None), {"data": data})
    assert json.loads(run.model_dump_json())["final_state"]["data"] == [
        {"1": "number"},
        {"1 (int)": "number", "1": "text", "None (NoneType)": "none", "None": "word", "(1, 2)": "pair"},
    ]


def test_values_that_json_writes_alike_are_different_entries():
    color = enum.Enum("Color", {"RED": 1})
    day, long = datetime.date(2020, 1, 2), b"x" * 3000
    data = [1, color.RED, float("nan"), "nan", day, str(day), long + b"a", long + b"b", 10**5000, [1], (1,), {1}]
    run = Run.model_validate_json(record(chain(lambda state: None), {"data": data}).model_dump_json())
    assert len(set(run.values.items(run.values.fields(run.steps[0].before)["data"]))) == len(data)


def test_a_node_is_recorded_with_what_a_sibling_had_done_and_is_not_blamed():
    seen = []
    builder = StateGraph(State).add_node("a", lambda state: state["data"].append("sneaked"))
    builder.add_node("b", lambda state: seen.append(copy.deepcopy(state)))
    run = record(builder.add_edge(START, "a").add_edge(START, "b").compile(), {"data": []}, {"max_concurrency": 1})
    assert run.values.plain(run.steps[0].tasks[1].input) == seen[0] == {"messages": [], "data": ["sneaked"]}
    assert [finding.nodes for finding in run.findings] == [["a"]]


def test_a_change_by_the_reader_of_a_stream_is_not_the_next_nodes():
    recorder, graph = Recorder(), chain(lambda state: None)
    for state in graph.stream({"data": []}, {"callbacks": [recorder]}, stream_mode="values"):
        state["data"].append("outside")
    run = recorder.run()
    assert (run.values.plain(run.steps[0].tasks[0].input)["data"], run.steps[0].tasks[0].mutated) == (["outside"], [])


def test_awkward_values_neither_fail_the_graph_nor_swell_the_record():
    class Unprintable:
        def __repr__(self):
            raise RuntimeError

    @dataclasses.dataclass
    class Lazy:
        @functools.cached_property
        def answer(self):
            return 42

    peers = [Plain(None) for _ in range(30)]
    for peer in peers:
        peer.x = peers[:]
    data = [Lazy(), peers[0], Unprintable(), {Unprintable(): 1}, threading.Lock(), iter([1]), Plain, print]
    run = record(chain(lambda state: {"messages": [state["data"][0].answer, next(state["data"][5])]}), {"data": data})
    assert (run.final_state["messages"], run.findings) == ([42, 1], [])
    assert len(run.model_dump_json()) < 50_000


@pytest.mark.parametrize("size", [3000, 30_000])
def test_a_change_in_the_middle_of_an_array_is_seen(size):
    run = record(chain(lambda state: state["data"].put(1500, 1e-12), lambda state: None), {"data": np.zeros(size)})
    assert [step.tasks[0].mutated for step in run.steps] == [["data"], []]


def test_a_clients_key_stays_out_of_the_record():
    client = Plain("kept")
    client.api_key, client._token, client.tokens = "sk-1", "sk-2", 3
    data = record(chain(lambda state: None), {"data": client}).final_state["data"]
    assert data == {"x": "kept", "api_key": "***", "_token": "***", "tokens": 3}


@pytest.mark.parametrize("notes", [lambda at: {at: {"extra": at}}, lambda at: {9999: {}}, lambda at: {0: {"extra": 0}}])
def test_a_note_that_leads_nowhere_is_refused(notes):
    run = record(chain(lambda state: None), {"messages": [AIMessage("x")]})
    run.pool_notes = notes(next(at for at in range(len(run.pool)) if run.values.kind(at) == "message"))
    with pytest.raises(UnreadableFile, match="damaged"):
        open_runs(run_json(run).encode(), "run.json", "en")
