"""Reads nodes, edges and reducers off a compiled graph."""

import inspect
import operator
from collections.abc import Iterator
from types import UnionType
from typing import Any, Union, get_args, get_origin

from langgraph.channels import BinaryOperatorAggregate, LastValue
from langgraph.constants import END, START
from langgraph.pregel import Pregel

from labcore.trace.node_code import is_by_library, is_prebuilt, keys_read, line_in_script
from labcore.trace.reach import unreachable_nodes
from labcore.trace.run import Edge, Graph, Node


def describe(graph: Pregel, scope: list[str], parent: int | None) -> Graph:
    # The builder, rather than get_graph(): it keeps joins apart from plain edges and costs no simulated run.
    builder = getattr(graph, "builder", None)
    keys = [key for key in (builder.channels if builder else graph.channels) if not key.startswith("__")]
    nodes = [
        Node(
            name=name,
            input_keys=[key for key in as_keys(node.channels) if key in keys],
            defer=bool(builder and name in builder.nodes and builder.nodes[name].defer),
            line=line_in_script(node.bound),
            summary_trigger=_summary_trigger(node.bound),
            by_library=is_by_library(node.bound),
        )
        for name, node in graph.nodes.items()
        if name != START
    ]
    place = {name: at for at, name in enumerate([START, *graph.nodes, END])}
    edges = sorted(set(_edges(builder)) if builder else (), key=lambda e: (place.get(e[0], 0), place.get(e[1], 0), e))
    return Graph(
        name=graph.get_name(),
        scope=scope,
        parent=parent,
        nodes=nodes,
        edges=[Edge(source=s, target=t, kind=kind) for s, t, kind in edges],
        reducers={key: _reducer_name(graph.channels[key]) for key in keys},
        input_keys=list(builder.schemas.get(builder.input_schema, ())) if builder else [],
        output_keys=[key for key in as_keys(graph.output_channels) if key in keys],
        ignored=_ignored(builder) if builder else {},
        prebuilt=is_prebuilt(graph),
        unreachable=unreachable_nodes(builder, [edge[:2] for edge in edges]) if builder else [],
    )


def _summary_trigger(runnable: Any) -> dict[str, float] | None:
    owner = getattr(getattr(runnable, "func", None), "__self__", None)
    if type(owner).__name__ != "SummarizationMiddleware":
        return None
    trigger = getattr(owner, "trigger", "")
    return {trigger[0]: trigger[1]} if isinstance(trigger, tuple) else {"clauses": len(trigger)} if trigger else {}


def _ignored(builder: Any) -> dict[str, str]:
    """LangGraph takes a reducer only from the end of the outermost `Annotated`, and starts it on an empty value."""
    schema, ignored = builder.state_schema, {}
    fields = getattr(schema, "model_fields", None) or getattr(schema, "__dataclass_fields__", {})
    for key, channel in builder.channels.items():
        if type(channel) is LastValue and _names_a_reducer(channel.typ):
            ignored[key] = "reducer"
        elif key in fields and getattr(channel, "operator", None) is operator.add and channel.is_available():
            default = fields[key].default
            if default and isinstance(default, int | float | str | list | tuple):
                ignored[key] = "default"
    return ignored


def _names_a_reducer(annotation: Any) -> bool:
    if get_origin(annotation) in (Union, UnionType):
        return any(map(_names_a_reducer, get_args(annotation)))
    notes = getattr(annotation, "__metadata__", ())
    return any(inspect.isroutine(note) or note in ("add_messages", "operator.add") for note in notes)


def add_code_reads(described: Graph, graph: Any) -> None:
    """It parses the user's files, so it is for the few runs in which a rule needs it."""
    branches = getattr(getattr(graph, "builder", None), "branches", {})

    def by_routers(name: str) -> list[str]:
        return list(dict.fromkeys(key for branch in branches.get(name, {}).values() for key in keys_read(branch.path)))

    described.entry_reads = by_routers(START)
    for node in described.nodes:
        if node.name in graph.nodes:
            node.code_reads, node.routers_read = keys_read(graph.nodes[node.name].bound), by_routers(node.name)


def as_keys(channels: Any) -> list[str]:
    return [channels] if isinstance(channels, str) else list(channels)


def _edges(builder: Any) -> Iterator[tuple[str, str, Any]]:
    for source, target in builder.edges:
        yield source, target, "static"
    for sources, target in builder.waiting_edges:
        yield from ((source, target, "join") for source in sources)
    for source, branches in builder.branches.items():
        for branch in branches.values():
            yield from ((source, target, "conditional") for target in (branch.ends or {}).values())
    for source, spec in builder.nodes.items():
        yield from ((source, target, "command") for target in spec.ends or () if target in (*builder.nodes, END))
        if spec.error_handler_node == f"__error_handler__{source}":  # the graph's default one would join every node
            yield source, spec.error_handler_node, "command"


def _reducer_name(channel: Any) -> str | None:
    if isinstance(channel, LastValue):
        return None
    if not isinstance(channel, BinaryOperatorAggregate):
        return type(channel).__name__
    reducer = getattr(channel.operator, "func", channel.operator)
    name = getattr(reducer, "__name__", type(reducer).__name__)
    if getattr(reducer, "__module__", "") == "_operator":
        return f"operator.{name}"
    return "add_messages" if name == "_add_messages" else name
