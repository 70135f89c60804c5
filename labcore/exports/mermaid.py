"""The diagram as Mermaid. The workbench joins the same lines itself, to fold subgraphs in the browser."""

import re

from labcore.exports.outline import Arrow, Box, Outline, outline
from labcore.trace.run import Run

_LINES = {"static": "-->", "join": "==>", "conditional": "-.->", "command": "-.->"}


def quoted(label: str) -> str:
    """Every character that Mermaid, Markdown or HTML could act on becomes an entity."""
    safe = re.sub(r"[^\w ]|(?<![^\W_])_|_(?![^\W_])", lambda match: f"#{ord(match[0])};", " ".join(label.split())[:60])
    return f'"{safe or "#32;"}"'


def box_line(box: Box) -> str:
    return f"{box.id}([{quoted(box.label)}])" if box.terminal else f"{box.id}({quoted(box.label)})"


def arrow_line(arrow: Arrow) -> str:
    return f"{arrow.source} {'<' if arrow.both_ways else ''}{_LINES[arrow.kind]} {arrow.target}"


def mermaid(run: Run) -> str:
    drawing = outline(run)
    return "\n".join([f"flowchart {drawing.direction}", *_lines(drawing, None)]) + "\n"


def _lines(drawing: Outline, parent: str | None) -> list[str]:
    lines = []
    for box in (box for box in drawing.boxes if box.parent == parent):
        inner = _lines(drawing, box.id)
        lines += [f"subgraph {box.id}[{quoted(box.label)}]", *inner, "end"] if inner else [box_line(box)]
    lines += [arrow_line(arrow) for arrow in drawing.arrows if arrow.parent == parent]
    return [f"  {line}" for line in lines]
