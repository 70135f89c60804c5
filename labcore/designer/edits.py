"""Changes to a design. Each returns a new one, and keeps the names that rows hold of each other in step."""

from collections.abc import Iterable
from itertools import count
from typing import Any, Literal

from labcore.content import text
from labcore.designer.model import MAX_AGENTS, MAX_KEYS, START, Agent, Design, Key

Part = Literal["agents", "keys"]


class Refused(ValueError):
    """The change would merge two rows for good. Its message is for the learner."""


def changed(design: Design, **values: Any) -> Design:
    return Design.model_validate(design.model_dump() | values)


def with_row(design: Design, part: Part, index: int, **values: Any) -> Design:
    rows = [dict(row) | values if number == index else row for number, row in enumerate(getattr(design, part))]
    return changed(design, **{part: rows})


def with_new_row(design: Design, part: Part) -> Design:
    """A new agent runs after the last one, so that the design still runs."""
    if part == "keys":
        return changed(design, keys=(*design.keys, Key(name=_unused("key", design.keys)))[:MAX_KEYS])
    agent = Agent(name=_unused("agent", design.agents), after=(design.agents[-1].name if design.agents else START,))
    return changed(design, agents=(*design.agents, agent)[:MAX_AGENTS])


def without_row(design: Design, part: Part, index: int) -> Design:
    """Those who ran after a removed agent now run after what it ran after."""
    rows = getattr(design, part)
    rest = changed(design, **{part: rows[:index] + rows[index + 1 :]})
    return _relinked(rest, rows[index].name, after=rows[index].after, uses=()) if part == "agents" else rest


def renamed(design: Design, part: Part, index: int, name: str, language: str) -> Design:
    rows, name, noun = getattr(design, part), name.strip(), part.removesuffix("s")
    if not name:
        raise Refused(text(f"designer.problem.unnamed_{noun}", language))
    if any(row.name == name for number, row in enumerate(rows) if number != index):
        raise Refused(text(f"designer.problem.duplicate_{noun}", language, name=name))
    if name == START:
        raise Refused(text("designer.problem.reserved", language, name=name, suggestion="start"))
    result = with_row(design, part, index, name=name)
    return _relinked(result, rows[index].name, after=(name,), uses=(name,)) if part == "agents" else result


def _relinked(design: Design, old: str, *, after: tuple[str, ...], uses: tuple[str, ...]) -> Design:
    if old == START or any(agent.name == old for agent in design.agents):
        return design  # the name still means something

    def swapped(names: tuple[str, ...], new: tuple[str, ...]) -> list[str]:
        spread = (each for name in names for each in (new if name == old else (name,)))
        return [name for name in dict.fromkeys(spread) if name != old][: MAX_AGENTS + 1]

    agents = [dict(agent) | {"after": swapped(agent.after, after)} for agent in design.agents]
    keys = [dict(k) | {"writers": swapped(k.writers, uses), "readers": swapped(k.readers, uses)} for k in design.keys]
    return changed(design, agents=agents, keys=keys)


def _unused(stem: str, rows: Iterable[Agent | Key]) -> str:
    names = [row.name for row in rows]
    return next(name for number in count(len(names) + 1) if (name := f"{stem}_{number}") not in names)
