"""Reads nodes, edges and reducers off a compiled graph."""

from collections.abc import Iterator
from typing import Any

from langgraph.channels import BinaryOperatorAggregate, LastValue
from langgraph.constants import END, START
from langgraph.pregel import Pregel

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
    )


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
