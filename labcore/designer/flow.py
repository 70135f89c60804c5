"""The data flow of a design, agent → key → agent, in Graphviz's DOT. It draws an unfinished design too."""

import re
import textwrap
from collections.abc import Iterator

from labcore.designer.model import START, Design, Key

# Each shape brings its own background, so the picture reads in a light theme and in a dark one.
_HEADER = (
    "digraph {",
    'graph [rankdir=LR, bgcolor="transparent", nodesep=0.14, ranksep=0.22, pad=0.05]',
    'node [fontname="Helvetica", fontsize=15, shape=box, height=0.3, width=0.4, margin="0.09,0.04"]',
    'edge [color="#7a8494", arrowsize=0.6]',
)
_AGENT = 'style="filled,rounded", fillcolor="#1a5bb8", color="#3b7fe0", fontcolor="white", height=0.42'
_INPUT = 'style="filled,rounded", fillcolor="#566173", color="#7a8494", fontcolor="white"'
_KEY = 'fillcolor="#fdf3dc", color="#c98a00", fontcolor="#1c2330"'


def data_flow(design: Design) -> str:
    # Ids are numbers, so a name is only ever a quoted label.
    ids = {START: "input"} | {agent.name: f"agent{number}" for number, agent in enumerate(design.agents)}
    lines = [*_HEADER]
    if any(START in key.writers for key in design.keys):
        lines.append(f"input [label={_label(START)}, {_INPUT}]")
    lines += [f"{ids[agent.name]} [label={_label(*_folded(agent.name))}, {_AGENT}]" for agent in design.agents]
    for number, key in enumerate(design.keys):
        lines += _key(key, f"key{number}", ids)
    return "\n".join([*lines, "}"])


def _key(key: Key, own: str, ids: dict[str, str]) -> Iterator[str]:
    label = _label(*_folded(key.name), *([] if key.reducer == "none" else [f"⊕ {key.reducer}"]))
    style = "filled,dashed" if key.name.startswith("_") else "filled"
    yield f'{own} [label={label}, style="{style}", {_KEY}]'
    for name in filter(ids.__contains__, key.writers):
        # A key that is given and later added to stays at the start, so the picture still reads left to right.
        backwards = name != START and START in key.writers and key.readers
        yield f"{own} -> {ids[name]} [dir=back, weight=0]" if backwards else f"{ids[name]} -> {own}"
    for name in filter(ids.__contains__, key.readers):
        yield f'{own} -> {ids[name]} [color="#3b7fe0", penwidth=1.8, weight=3]'


def _folded(name: str) -> list[str]:
    """A long name breaks after an underscore: the picture is scaled to fit, so narrow shapes mean larger type."""
    words = re.sub(r"(?<=[^_]_)", " ", name)
    return [line.replace("_ ", "_") for line in textwrap.wrap(words, 13, break_long_words=False)]


def _label(*lines: str) -> str:
    shown = ("".join(c if c.isprintable() else "�" for c in line) for line in lines)
    escaped = (line.replace("&", "&amp;").replace("\\", "\\\\").replace('"', '\\"') for line in shown)
    return '"' + "\\n".join(escaped) + '"'
