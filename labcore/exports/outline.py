"""A Run's graphs as one drawing, under ids of our own: a node may be called `end`, `graph` or `a"b`."""

from collections import Counter
from dataclasses import dataclass, field

from labcore.trace.run import Graph, Run

START, END = "__start__", "__end__"


@dataclass
class Box:
    id: str
    label: str
    graph: int  # index in Run.graphs
    node: str
    parent: str | None  # the box that holds this one
    terminal: bool = False
    row: int = 0  # for a drawing made with no layout library


@dataclass
class Arrow:
    source: str
    target: str
    kind: str  # an Edge's kind
    parent: str | None
    both_ways: bool = False


@dataclass
class Outline:
    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    direction: str = "TD"


def outline(run: Run) -> Outline:
    drawing = Outline()
    if run.graphs:
        _add_graph(drawing, run, 0, None)
        drawing.direction = "LR" if _breadth(run.graphs[0]) > 3 else "TD"
    return drawing


def _add_graph(drawing: Outline, run: Run, index: int, parent: str | None) -> None:
    graph = run.graphs[index]
    ends = {name for edge in graph.edges for name in (edge.source, edge.target)}
    # Only the top graph shows START and END: inside a subgraph they take room and say little.
    terminals = [name for name in (START, END) if parent is None and name in ends]
    names = [*terminals[:1], *(node.name for node in graph.nodes), *terminals[1:]]
    ids = {name: f"n{index}x{position}" for position, name in enumerate(names)}
    depths = _depths(graph)
    rows = {**depths, END: max(depths.values()) + 1}
    for name in names:
        terminal = name in terminals
        drawing.boxes.append(
            Box(
                ids[name],
                name.strip("_").upper() if terminal else name,
                index,
                name,
                parent,
                terminal,
                rows.get(name, 1),
            )
        )
        inner = [at for at, other in enumerate(run.graphs) if other.parent == index and other.scope[-1] == name]
        for at in inner:
            holder = ids[name]
            if len(inner) > 1 or (name == "tools" and run.graphs[at].name != "LangGraph"):
                holder = f"g{at}"
                drawing.boxes.append(Box(holder, run.graphs[at].name, at, "", ids[name]))
            _add_graph(drawing, run, at, holder)
    arrows: dict[tuple[str, str], Arrow] = {}
    # Nearest to START first, so that of two opposite edges the one that is kept runs with the flow.
    for edge in sorted(graph.edges, key=lambda edge: depths.get(edge.source, 0)):
        if edge.source not in ids or edge.target not in ids or (edge.source, edge.target) in arrows:
            continue
        if back := arrows.get((edge.target, edge.source)):
            back.both_ways = True  # one two-headed arrow keeps ten workers legible
            back.kind = edge.kind if back.kind == "static" else back.kind
        else:
            arrows[edge.source, edge.target] = Arrow(ids[edge.source], ids[edge.target], edge.kind, parent)
    drawing.arrows += arrows.values()


def _depths(graph: Graph) -> dict[str, int]:
    """The row of each node: one past its furthest predecessor, leaving out the edges that lead back."""
    targets: dict[str, list[str]] = {}
    for edge in graph.edges:
        targets.setdefault(edge.source, []).append(edge.target)
    depths, order = {START: 0}, [START]
    for name in order:
        order += [target for target in dict.fromkeys(targets.get(name, ())) if target not in order]
    place = {name: at for at, name in enumerate(order)}
    for name in order:
        for target in targets.get(name, ()):
            if place[target] > place[name]:
                depths[target] = max(depths.get(target, 0), depths[name] + 1)
    return depths


def _breadth(graph: Graph) -> int:
    return max(Counter(depth for name, depth in _depths(graph).items() if name != END).values())
