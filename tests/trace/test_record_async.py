"""record() runs a graph the way that it needs, and takes the options of invoke()."""

import asyncio
import operator
import threading
from dataclasses import dataclass
from typing import Annotated, TypedDict

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware, before_model, wrap_model_call, wrap_tool_call
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableLambda
from langchain_core.tools import BaseTool, tool
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import Runtime

from labcore import arecord, record
from labcore.trace.invoking import needs_async

THREAD = {"configurable": {"thread_id": "1"}}


class Log(TypedDict):
    log: Annotated[list, operator.add]


def single(node, router=None, **options):
    builder = StateGraph(Log).add_node("node", node).add_edge(START, "node")
    return (builder.add_conditional_edges("node", router) if router else builder).compile(**options)


def now(state):
    return {"log": ["ran"]}


async def later(state):
    await asyncio.sleep(0)
    return now(state)


async def streaming(state):
    yield now(state)


async def route(state):
    return END


class AsyncOnlySaver(InMemorySaver):
    get_tuple = BaseCheckpointSaver.get_tuple

    async def aget_tuple(self, config):
        return InMemorySaver.get_tuple(self, config)


@entrypoint()
async def flow(given):
    return await task(later)(given)


GRAPHS = {
    "node": single(later),
    "generator": single(streaming),
    "router": single(now, route),
    "subgraph": single(single(later)),
    "chain": single(RunnableLambda(dict) | RunnableLambda(later).with_retry()),
    "checkpointer": single(now, checkpointer=AsyncOnlySaver()),
    "entrypoint": flow,
}


@pytest.mark.parametrize("name", GRAPHS)
def test_each_async_part_is_found_with_and_without_a_running_loop(name):
    async def cell():
        return record(GRAPHS[name], {}, {"configurable": {"thread_id": "2"}})

    for run in (record(GRAPHS[name], {}, THREAD), asyncio.run(cell())):
        assert (run.error, run.final_state) == (None, {"log": ["ran"]})


class Scripted(GenericFakeChatModel):
    def bind_tools(self, tools, **options):
        return self


@tool("look")
def look_now() -> str:
    """Looks."""
    return "seen"


@tool("look")
async def look_later() -> str:
    """Looks."""
    return "seen"


class Look(BaseTool):
    name: str = "look"
    description: str = "Looks."

    def _run(self):
        raise NotImplementedError("async only")

    async def _arun(self):
        return "seen"


async def passing(request, handler):
    return await handler(request)


async def nothing(state, runtime):
    return None


def agent(look, *middleware):
    turns = [AIMessage("", tool_calls=[{"name": "look", "args": {}, "id": "c"}]), AIMessage("done")]
    return create_agent(Scripted(messages=iter(turns)), [look], middleware=middleware)


@pytest.mark.parametrize(
    "parts",
    [
        [look_later],
        [Look()],
        [look_now, wrap_model_call(passing)],
        [look_now, wrap_tool_call(passing)],
        [look_now, before_model(nothing)],
    ],
)
def test_an_agent_with_an_async_tool_or_middleware(parts):
    run = record(agent(*parts), {"messages": ["go"]})
    assert run.error is None
    assert ([m["content"] for m in run.final_state["messages"]], len(run.calls)) == (["go", "", "seen", "done"], 2)


def test_a_sync_graph_stays_on_the_callers_thread_under_a_running_loop():
    async def cell():
        return record(single(lambda state: {"log": [threading.get_ident()]}), {})

    assert asyncio.run(cell()).final_state == {"log": [threading.get_ident()]}
    summarising = SummarizationMiddleware(Scripted(messages=iter([])))
    assert not needs_async(agent(look_now, summarising, wrap_model_call(lambda request, handler: handler(request))))
    inner = single(later)
    assert not needs_async(single(lambda state: asyncio.run(inner.ainvoke(state))))


def test_what_belongs_to_the_notebooks_loop_works_before_during_and_after():
    async def cell():
        asked, loop = asyncio.Queue(), asyncio.get_running_loop()

        async def server():
            while True:
                (await asked.get()).set_result("answered")

        async def node(state):
            asked.put_nowait(answer := loop.create_future())
            return {"log": [await asyncio.wait_for(answer, 20)]}

        serving, graph, me = asyncio.create_task(server()), single(node), asyncio.current_task()
        others = [asyncio.create_task(asyncio.sleep(0)) for _ in range(3)]
        await asyncio.sleep(0)
        states = [record(graph, {}).final_state, await graph.ainvoke({}), record(graph, {}).final_state]
        states.append((await arecord(graph, {})).final_state)
        await asyncio.gather(*others)
        serving.cancel()
        return states, asyncio.current_task() is me

    assert asyncio.run(cell()) == ([{"log": ["answered"]}] * 4, True)


@dataclass
class Context:
    user: str


def greet(state, runtime: Runtime[Context]):
    return {"log": [runtime.context.user]}


async def greet_later(state, runtime: Runtime[Context]):
    return greet(state, runtime)


@pytest.mark.parametrize("node", [greet, greet_later])
def test_the_options_of_invoke(node):
    builder = StateGraph(Log, context_schema=Context).add_sequence([("greet", node), ("now", now)])
    graph = builder.add_edge(START, "greet").compile(checkpointer=InMemorySaver())
    run = record(graph, {}, THREAD, context={"user": "Ana"}, interrupt_before=["now"], durability="exit")
    assert (run.status, run.final_state) == ("interrupted", {"log": ["Ana"]})
    assert record(graph, None, THREAD, version="v2").final_state == {"log": ["Ana", "ran"]}
    with pytest.raises(TypeError, match=r"no option 'contxt'.*context"):
        record(graph, {}, THREAD, contxt={})
