"""Runs a graph the way that it needs: by `invoke`, or by `ainvoke` if some part of it is async only."""

import asyncio
import contextvars
import functools
from collections.abc import Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from types import FunctionType, MethodType
from typing import Any, TypeVar

from langchain_core.language_models import BaseLanguageModel
from langchain_core.runnables import Runnable, RunnableLambda
from langchain_core.tools import BaseTool
from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.pregel import Pregel
from langgraph.store.base import BaseStore

from labcore.trace.langgraph_private import BranchSpec, PregelNode, RunnableCallable

_LIBRARIES = ("langchain", "langgraph", "langsmith")
_WRAPPERS = ("wrap_model_call", "wrap_tool_call")
T = TypeVar("T")


def invoke(graph: Pregel, input: Any, config: Any, **options: Any) -> Any:
    if needs_async(graph):
        return wait_for(graph.ainvoke(input, config, **options))
    return graph.invoke(input, config, **options)


def needs_async(graph: Any) -> bool:
    """Decided beforehand: to try one way and then the other would run some nodes twice."""
    seen, waiting = {id(graph): graph}, [graph]
    while waiting:
        part = waiting.pop()
        if _is_async_only(part):
            return True
        for inner in _parts(part):
            if id(inner) not in seen:
                seen[id(inner)] = inner
                waiting.append(inner)
    return False


def _is_async_only(part: Any) -> bool:
    if isinstance(part, RunnableCallable | RunnableLambda):
        return getattr(part, "func", None) is None
    if isinstance(part, BaseTool):
        return getattr(part, "func", part) is None or _only_raises(part._run, part._arun)
    if isinstance(part, BaseCheckpointSaver | BaseStore):
        # An async one keeps its event loop. Its sync methods work only while another thread runs that loop.
        loops = [held for held in getattr(part, "__dict__", {}).values() if isinstance(held, asyncio.AbstractEventLoop)]
        if any(loop is asyncio._get_running_loop() or not loop.is_running() for loop in loops):
            return True
        return isinstance(part, BaseCheckpointSaver) and _only_raises(part.get_tuple, part.aget_tuple)
    kind = type(part)  # an agent's middleware
    return any(_only_raises(getattr(kind, name, None), getattr(kind, f"a{name}", None)) for name in _WRAPPERS)


def _only_raises(method: Any, async_method: Any) -> bool:
    """Whether the sync one of a pair is a stub, and the async one is not."""
    names = [getattr(getattr(each, "__code__", None), "co_names", ()) for each in (method, async_method)]
    return set(names[0]) == {"NotImplementedError"} != set(names[1])


def _parts(part: Any) -> Iterable[Any]:
    if isinstance(part, Pregel):
        return (*part.nodes.values(), part.checkpointer, part.store)
    if isinstance(part, PregelNode):  # not its `subgraphs`: a sync function may run one in a loop of its own
        return (part.bound, *part.writers)
    if isinstance(part, BranchSpec):
        return (part.path,)
    if isinstance(part, Runnable) and not isinstance(part, BaseTool | BaseLanguageModel):
        return vars(part).values()
    if isinstance(part, dict | list | tuple):
        return part.values() if isinstance(part, dict) else part
    if isinstance(part, MethodType):
        return (part.__self__,)
    if isinstance(part, functools.partial):
        return (part.func, *part.args)
    # An agent's middleware is found only in the functions that the library made around it.
    if isinstance(part, FunctionType) and part.__globals__.get("__name__", "").startswith(_LIBRARIES):
        return [cell.cell_contents for cell in part.__closure__ or () if cell != type(cell)()]
    return ()


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    """Runs a coroutine to its end from sync code, also under a running loop, as in a notebook."""
    loop = asyncio._get_running_loop()
    if loop is None:
        return asyncio.run(work)
    if isinstance(loop, asyncio.BaseEventLoop):
        return _on_running_loop(loop, work)
    with ThreadPoolExecutor(1) as thread:  # a compiled loop, such as uvloop's, cannot be turned by hand
        return thread.submit(contextvars.copy_context().run, lambda: asyncio.run(work)).result()


def _on_running_loop(loop: Any, work: Coroutine[Any, Any, T]) -> T:
    """The caller's connections, locks and queues belong to its loop, and would hang or fail on a second one."""
    caller = asyncio.current_task(loop)
    # The turn of the loop that called us has counted its callbacks, and must find as many when we return.
    counted = len(loop._ready)
    task: asyncio.Task[T] = loop.create_task(work)
    if caller is not None:
        asyncio.tasks._leave_task(loop, caller)
    try:
        while not task.done():
            loop._run_once()
    finally:
        task.cancel()  # after Ctrl+C
        for _ in range(counted):
            loop.call_soon(int)
        if caller is not None:
            asyncio.tasks._enter_task(loop, caller)
    return task.result()
