"""A design as a real LangGraph graph. `export` writes the same graph as source; the tests hold the two together."""

import operator
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Annotated, Any, TypedDict

from langgraph import graph as langgraph

from labcore.content import text
from labcore.designer.checks import problems
from labcore.designer.merge_rules import capped, last_write, latest_wins, priority_merge
from labcore.designer.model import MAX_AGENTS, ROUND_KEY, ROUND_NODE, START, Design, Key, waits_for
from labcore.designer.stand_ins import scored, stamped, work
from labcore.runner.recording import record
from labcore.trace.run import Run

TYPES = {"text": str, "list": list, "number": int, "flag": bool, "scored": list, "stamped": dict}
REDUCERS: dict[str, Callable[..., Any]] = {
    "add": operator.add,
    "last_write": last_write,
    "latest_wins": latest_wins,
    "capped": capped,
    "priority": priority_merge,
}
_WRITES: dict[str, Callable[[str], Any]] = {
    "text": lambda result: result,
    "list": lambda result: [result],
    "number": lambda result: 1,
    "flag": bool,
    "scored": lambda result: [scored(result)],
    "stamped": stamped,
}


@lru_cache(maxsize=32)
def run_design(design: Design, language: str) -> Run:
    """The Run is shared, so treat it as read-only. Raises ValueError if the design has `problems`."""
    require_sound(design, language)
    run = record(build_graph(design), first_state(design, language), run_config(design), watch_reads=True)
    run.language = language
    return run


def require_sound(design: Design, language: str) -> None:
    if found := problems(design, language):
        raise ValueError(" ".join(found))


def run_config(design: Design) -> Any:
    return {"recursion_limit": (MAX_AGENTS + 2) * design.rounds}


def first_state(design: Design, language: str) -> dict[str, Any]:
    topic = design.topic or text("designer.topic.example", language)
    values = {
        "text": topic,
        "list": [topic],
        "number": 0,
        "flag": False,
        "scored": [{"data": topic, "confidence": 0.5}],
        "stamped": {"data": topic, "timestamp": 0},
    }
    state = {key.name: values[key.holds] for key in design.keys if START in key.writers}
    return state | ({ROUND_KEY: 1} if design.rounds > 1 else {})


def build_graph(design: Design) -> Any:
    keys = {key.name: _annotation(key) for key in design.keys} | ({ROUND_KEY: int} if design.rounds > 1 else {})
    builder: Any = langgraph.StateGraph(_schema("State", keys))
    for agent in design.agents:
        reads = design.reads(agent.name)
        view = _schema("Input", {key.name: TYPES[key.holds] for key in reads}) if agent.isolated else None
        builder.add_node(agent.name, _node(agent.name, reads, design.writes(agent.name)), input_schema=view)
    if design.rounds > 1:
        builder.add_node(ROUND_NODE, lambda state: {ROUND_KEY: state[ROUND_KEY] + 1})
    for sources, target in edges(design):
        # A list of sources is a join, which waits for them all.
        source = sources if sources[1:] else sources[0] if sources else langgraph.START
        builder.add_edge(source, target or langgraph.END)
    if design.rounds > 1:
        first = design.supersteps()[0]
        builder.add_conditional_edges(
            ROUND_NODE,
            lambda state: first if state[ROUND_KEY] <= design.rounds else langgraph.END,
            [*first, langgraph.END],
        )
    return builder.compile()


def edges(design: Design) -> list[tuple[list[str], str | None]]:
    """The fixed edges, in running order. No sources is START, and no target is END."""
    agents = {agent.name: agent for agent in design.agents}
    inward = [(waits_for(agents[name]), name) for step in design.supersteps() for name in step]
    last = design.last_agents()
    return [*inward, (last, ROUND_NODE)] if design.rounds > 1 else [*inward, *(([name], None) for name in last)]


def _node(name: str, reads: list[Key], writes: list[Key]) -> Callable[..., Any]:
    def node(state):  # type: ignore[no-untyped-def]  # LangGraph would take a type hint for the input schema
        result = work(name, *(state[key.name] for key in reads))
        return {key.name: _WRITES[key.holds](result) for key in writes}

    return node


def _annotation(key: Key) -> Any:
    if key.reducer == "none":
        return TYPES[key.holds]
    return Annotated[
        TYPES[key.holds], partial(capped, cap=key.cap) if key.reducer == "capped" else REDUCERS[key.reducer]
    ]


def _schema(name: str, keys: dict[str, Any]) -> Any:
    return TypedDict(name, keys)  # type: ignore[operator]
