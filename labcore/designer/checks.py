"""What stops a design from becoming a graph, and what will go wrong when it runs. Messages are plain text."""

import keyword
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError
from typing import Any

from labcore.content import text
from labcore.designer.model import MAX_NAME, ROUND_KEY, ROUND_NODE, START, Design

# LangGraph refuses these for a node or a channel. Its other names begin with two underscores.
_RESERVED = {START, "END", "checkpoint_id", "checkpoint_map", "checkpoint_ns", "configurable"}
Fault = tuple[str, dict[str, Any]]


def problems(design: Design, language: str) -> list[str]:
    """Empty when the design can be built. The run may still fail: see `advice`."""
    faults = [*_missing(design), *_names(design), *_references(design)] or list(_edges(design))
    return list(dict.fromkeys(text(f"designer.problem.{code}", language, **values) for code, values in faults))


def advice(design: Design, language: str) -> list[str]:
    """For a design with no problems: why its run fails, in terms of what the editor can change."""
    return [text(f"designer.advice.{code}", language, **values) for code, values in _failures(design)]


def _missing(design: Design) -> Iterator[Fault]:
    if not design.agents:
        yield "no_agents", {}
    if not design.keys:
        yield "no_keys", {}
    elif not any(key.writers for key in design.keys):
        yield "nothing_written", {}


def _names(design: Design) -> Iterator[Fault]:
    for part, items, for_rounds in (("agent", design.agents, ROUND_NODE), ("key", design.keys, ROUND_KEY)):
        for name, count in Counter(item.name for item in items).items():
            if count > 1:
                yield f"duplicate_{part}", {"name": name}
            if not name.strip():
                yield f"unnamed_{part}", {}
            elif _is_reserved(name):
                yield "reserved", {"name": name, "suggestion": _suggestion(name, part)}
            elif not _is_plain(name):
                yield "odd_name", {"name": name, "suggestion": _suggestion(name, part)}
            elif name == for_rounds and design.rounds > 1:
                yield "round_name", {"name": name}


def _is_reserved(name: str) -> bool:
    return keyword.iskeyword(name) or name in _RESERVED or name.startswith("__")


def _is_plain(name: str) -> bool:
    # Python normalises identifiers and not strings, so `ﬁn` would be two different names in one file.
    return name.isidentifier() and name.isprintable() and unicodedata.normalize("NFKC", name) == name


def _suggestion(name: str, part: str) -> str:
    word = re.sub(r"[\W_]+", "_", unicodedata.normalize("NFKC", name).lower()).strip("_")[: MAX_NAME - 6]
    return next(c for c in (word, f"{word}_{part}", f"{part}_{word}", part) if _is_plain(c) and not _is_reserved(c))


def _references(design: Design) -> Iterator[Fault]:
    agents = {agent.name for agent in design.agents}
    rows = [(agent.name, set(agent.after) - {START}) for agent in design.agents]
    rows += [(key.name, set(key.writers) - {START} | set(key.readers)) for key in design.keys]
    for row, named in rows:
        for name in sorted(named - agents):
            yield "unknown_agent", {"name": name, "row": row}


def _edges(design: Design) -> Iterator[Fault]:
    for agent in design.agents:
        if not agent.after:
            yield "unreachable", {"name": agent.name}
    try:
        design.supersteps()
    except CycleError as error:
        cycle = error.args[1]
        yield "cycle", {"path": " → ".join(cycle), "source": cycle[-2], "target": cycle[-1]}


def _failures(design: Design) -> Iterator[Fault]:
    steps = design.supersteps()
    # A key with a reducer starts as an empty value and takes any number of writes, so it cannot fail.
    for key in (key for key in design.keys if key.reducer == "none"):
        written = START in key.writers
        for together in steps:
            if not written and (readers := [name for name in together if name in key.readers]):
                yield "early_read" if key.writers else "never_written", {"name": readers[0], "key": key.name}
                written = True  # said once
            writers = [name for name in together if name in key.writers]
            if len(writers) > 1:
                yield "conflict", {"names": writers, "key": key.name}
            written = written or bool(writers)
