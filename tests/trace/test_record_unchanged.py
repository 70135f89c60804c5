"""A recorded graph does what it does unrecorded."""

import asyncio
import contextvars
import copy
import dataclasses
import json
import marshal
import operator
import pickle
import sys
import threading
import traceback
from typing import Annotated, TypedDict

import pytest
from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.runnables import RunnableLambda
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from pydantic import BaseModel

from labcore import record
from labcore.sandbox import trace_script
from labcore.views.contract import contracts

AROUND = contextvars.ContextVar("around", default="unset")


class Typed(TypedDict):
    a: list


@dataclasses.dataclass
class Data:
    a: list


class Model(BaseModel):
    a: list


def observations(state, config, given):
    """All that a function might notice about being watched."""
    fields = state if isinstance(state, dict) else vars(state)
    return {
        "type": type(state),
        "class": sorted(vars(type(state)).keys() - {"__slotnames__"}),  # which pickling adds
        "rebuilt": type(state)(**fields),
        "copies": [copy.copy(state), copy.deepcopy(state)],
        "written": [pickle.dumps(state), json.dumps(fields), marshal.dumps(fields, 2), repr(state)],
        "same list": fields["a"] is given["a"],
        "thread": threading.current_thread() is threading.main_thread(),
        "around": [AROUND.get(), sys.gettrace(), sys.getprofile()],
        "callers": [frame.name for frame in traceback.extract_stack() if "labcore/trace/reads" in frame.filename],
        "config": [sorted(config), sorted(config["configurable"]), sorted(config["metadata"]), config["tags"]],
        "settings": [config.get("max_concurrency"), config["configurable"].get("user")],
    }


def build(schema, shape, look):
    async def look_later(state, config):
        return look(state, config)

    builder = StateGraph(schema)
    inner = StateGraph(schema).add_node("inner", look).add_edge(START, "inner").compile()
    nodes = {"async": look_later, "lambda": RunnableLambda(look), "subgraph": inner}
    builder.add_node("node", nodes.get(shape, look))
    if shape == "send":
        builder.add_conditional_edges(START, lambda state: [Send("node", state)])
    else:
        builder.add_edge(START, "node")
    if shape == "router":
        builder.add_conditional_edges("node", lambda state, config: look(state, config) or END)
    if shape == "parallel":
        builder.add_node("other", look).add_edge(START, "other")
    return builder.compile(checkpointer=InMemorySaver() if shape == "saved" else None)


@pytest.mark.parametrize("schema", [Typed, Data, Model])
@pytest.mark.parametrize("shape", ["plain", "async", "lambda", "subgraph", "send", "router", "parallel", "saved"])
def test_nodes_and_routers_notice_nothing(schema, shape):
    def outcome(run):
        given, seen = {"a": [1, {"b": 2}]}, []
        config = {"configurable": {"thread_id": "1", "user": "Ana"}, "tags": ["mine"], "max_concurrency": 3}
        kept = copy.deepcopy(config)
        AROUND.set("set")
        graph = build(schema, shape, lambda state, config: seen.append(observations(state, config, given)))
        final = run(graph, given, config)
        assert seen and config == kept
        return final, seen

    def bare(graph, *arguments):
        return asyncio.run(graph.ainvoke(*arguments)) if shape == "async" else graph.invoke(*arguments)

    assert outcome(lambda *arguments: record(*arguments).final_state) == outcome(bare)


class Count(TypedDict):
    n: Annotated[int, operator.add]


def counting_to(last):
    builder = StateGraph(Count).add_node("up", lambda state: {"n": 1}).add_edge(START, "up")
    return builder.add_conditional_edges("up", lambda state: END if state["n"] >= last else "up").compile()


def test_a_limit_bound_to_a_subgraph_still_applies():
    inner = counting_to(20).with_retry(stop_after_attempt=1).with_config(recursion_limit=5)
    graph = StateGraph(Count).add_node("inner", inner).add_edge(START, "inner").compile()
    try:
        bare = graph.invoke({}), None
    except RecursionError as error:
        bare = None, str(error)
    run = record(graph, {})
    assert (run.final_state, run.error and run.error.message) == bare


def test_the_users_callbacks_hear_the_same():
    class Listener(BaseCallbackHandler):
        def __init__(self):
            self.heard = []

        def on_chain_start(self, serialized, inputs, *, name, **kwargs):
            self.heard.append((name, repr(inputs)))

    def heard(run):
        bound, given = Listener(), Listener()
        run(counting_to(2).with_config(callbacks=[bound]), {}, {"callbacks": [given]})
        return bound.heard, given.heard

    assert heard(record) == heard(lambda graph, *arguments: graph.invoke(*arguments)) != ([], [])


def test_unwatched_reads_are_unknown_and_raise_no_flag():
    graph = build(Typed, "plain", lambda state, config: None)
    unwatched, watched = record(graph, {"a": []}), record(graph, {"a": []}, watch_reads=True)
    assert (unwatched.steps[0].tasks[0].reads, contracts(unwatched)[0].flags) == (None, [])
    assert (watched.steps[0].tasks[0].reads, [flag.kind for flag in contracts(watched)[0].flags]) == ([], ["unneeded"])


def test_a_watched_state_can_be_rebuilt_from_its_type():
    graph = build(Typed, "plain", lambda state, config: type(state)(a=[type(state)(state)["a"]]))
    assert record(graph, {"a": [1]}, watch_reads=True).final_state == {"a": [[1]]}


SCRIPT = """
from typing import TypedDict
from langgraph.graph import START, StateGraph

def node(state):
    print(type(state) is dict, state["a"])

StateGraph(TypedDict("State", {"a": int})).add_node(node).add_edge(START, "node").compile().invoke({"a": 1})
"""


def test_a_script_is_watched_only_on_request():
    plain, watched = trace_script(SCRIPT), trace_script(SCRIPT, watch_reads=True)
    assert (plain.stdout, plain.runs[0].steps[0].tasks[0].reads) == ("True 1\n", None)
    assert watched.runs[0].steps[0].tasks[0].reads == ["a"]
