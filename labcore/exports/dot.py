"""The diagram in Graphviz's DOT language."""

from labcore.exports.outline import Arrow, Outline, outline
from labcore.trace.run import Run

_STYLES = {"static": "solid", "join": "bold", "conditional": "dashed", "command": "dashed"}


def dot(run: Run) -> str:
    drawing = outline(run)
    holders = {box.parent for box in drawing.boxes}
    lines = [
        f"  graph [rankdir={'LR' if drawing.direction == 'LR' else 'TB'}, compound=true, fontname=Helvetica];",
        "  node [shape=box, style=rounded, fontname=Helvetica];",
        *_boxes(drawing, None, holders),
        *(_arrow(arrow, holders) for arrow in drawing.arrows),
    ]
    return "\n".join(["digraph run {", *lines, "}"]) + "\n"


def _quoted(label: str) -> str:
    """Graphviz reads backslash escapes and HTML entities, even between quotes."""
    plain = "".join(filter(str.isprintable, " ".join(label.split())))
    return '"' + plain.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'


def _boxes(drawing: Outline, parent: str | None, holders: set[str | None]) -> list[str]:
    lines = []
    for box in (box for box in drawing.boxes if box.parent == parent):
        if box.id in holders:
            # An edge cannot end at a cluster, so it aims at an unseen node inside and is cut at the border.
            head = [f"  label={_quoted(box.label)}; style=rounded;", f"  {box.id} [shape=point, style=invis];"]
            lines += [f"subgraph cluster_{box.id} {{", *head, *_boxes(drawing, box.id, holders), "}"]
        else:
            lines.append(f"{box.id} [label={_quoted(box.label)}{', shape=oval' if box.terminal else ''}];")
    return [f"  {line}" for line in lines]


def _arrow(arrow: Arrow, holders: set[str | None]) -> str:
    ends = {"ltail": arrow.source, "lhead": arrow.target} if arrow.source != arrow.target else {}
    options = [
        f"style={_STYLES[arrow.kind]}",
        *(["dir=both"] if arrow.both_ways else []),
        *(f"{end}=cluster_{box}" for end, box in ends.items() if box in holders),
    ]
    return f"  {arrow.source} -> {arrow.target} [{', '.join(options)}];"
