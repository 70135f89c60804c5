"""A script that builds a graph and never runs it: finds the graph, suggests an input, and runs it on one."""

import asyncio
import inspect
from contextlib import suppress
from dataclasses import MISSING
from typing import Any, get_type_hints

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from langgraph.store.memory import InMemoryStore
from pydantic import TypeAdapter

from labcore.trace import invoking

_BLANKS: dict[str, Any] = {"string": "", "integer": 0, "number": 0, "boolean": False, "array": [], "object": {}}


def find_graph(namespace: dict[str, Any]) -> tuple[str, Pregel] | None:
    """The last graph that is no other's subgraph; failing that, the last builder, compiled."""
    graphs = {name: value for name, value in namespace.items() if isinstance(value, Pregel)}
    inner = {id(subgraph) for graph in graphs.values() for _, subgraph in graph.get_subgraphs(recurse=True)}
    for name, graph in reversed(graphs.items()):
        if id(graph) not in inner:
            return name, graph
    for name, value in reversed(namespace.items()):
        if isinstance(value, StateGraph):
            return name, value.compile()
    return None


def named_graph(value: Any) -> Pregel | None:
    """As a LangGraph server takes one: a graph, a builder, or a function that makes either. It adds the memory."""
    if inspect.isfunction(value):
        required = [each for each in inspect.signature(value).parameters.values() if each.default is each.empty]
        value = value(*[{"configurable": {}}][: len(required)])
        value = asyncio.run(value) if inspect.iscoroutine(value) else value
    graph = value.compile() if isinstance(value, StateGraph) else value
    if not isinstance(graph, Pregel):
        return None
    return graph.copy({"checkpointer": graph.checkpointer or InMemorySaver(), "store": graph.store or InMemoryStore()})


def example_input(graph: Pregel, greeting: str) -> dict[str, Any]:
    builder = getattr(graph, "builder", None)
    if builder is None:
        return {}
    keys = [key for key in builder.schemas[builder.input_schema] if key in builder.channels]
    example = {key: _blank(builder.channels[key].ValueType) for key in keys if _required(builder.input_schema, key)}
    if "messages" in keys:
        example["messages"] = [{"role": "user", "content": greeting}]
    return example


def _required(schema: Any, key: str) -> bool:
    if field := getattr(schema, "model_fields", {}).get(key):
        return bool(field.is_required())
    if field := getattr(schema, "__dataclass_fields__", {}).get(key):
        return field.default is MISSING and field.default_factory is MISSING
    return key not in getattr(schema, "__optional_keys__", ())


def _blank(annotation: Any) -> Any:
    with suppress(Exception):  # a type that has no JSON form
        schema = TypeAdapter(annotation).json_schema()
        return schema["enum"][0] if "enum" in schema else _BLANKS.get(schema.get("type", ""))
    return None


def _context(schema: Any) -> dict[str, Any] | None:
    """A server gives a graph its context's defaults. A field with none is left blank."""
    if schema is None:
        return None
    fields = getattr(schema, "model_fields", None) or getattr(schema, "__dataclass_fields__", None)
    kinds = get_type_hints(schema)
    return {key: _blank(kinds[key]) for key in fields or kinds if _required(schema, key)}


def invoke(graph: Pregel, input: Any) -> Any:
    config: Any = {"configurable": {"thread_id": "1"}} if graph.checkpointer else None
    context: Any = None
    with suppress(NameError):  # its types are imported only for a type checker
        context = _context(graph.context_schema)
    return invoking.invoke(graph, input, config, context=context)
