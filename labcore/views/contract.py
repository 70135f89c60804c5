"""The state contract of any run: for each agent and key, what it could see, what it read and what it wrote."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Literal

from labcore.trace.run import Graph, Run, Step, Task


@dataclass
class Agent:
    """All that one node did, over every time that it ran."""

    name: str
    saw: set[str] = field(default_factory=set)  # keys that were in its input
    read: set[str] = field(default_factory=set)
    missed: set[str] = field(default_factory=set)  # keys that it asked for, and were never there
    wrote: set[str] = field(default_factory=set)
    whole: bool = False  # it took the whole state at once
    watched: bool = True
    finished: bool = True  # if not, it may have been about to read more


@dataclass(frozen=True)
class Flag:
    kind: Literal["unneeded", "foreign_read"]
    agent: str
    key: str
    owners: tuple[str, ...] = ()


@dataclass(frozen=True)
class Contract:
    graph: Graph
    keys: list[str]  # the state's, then any other that a Send carried or a node asked for
    agents: dict[str, Agent]  # in order of first run
    flags: list[Flag]


def contracts(run: Run) -> list[Contract]:
    """One for each graph that ran, the top one first."""
    steps: dict[int, list[Step]] = defaultdict(list)
    for step in run.steps:
        steps[run.invocations[step.invocation].graph].append(step)
    return [_contract(run, run.graphs[index], own) for index, own in steps.items()]


def _contract(run: Run, graph: Graph, steps: list[Step]) -> Contract:
    keys = dict.fromkeys(graph.reducers)
    agents: dict[str, Agent] = {}
    first_writers: dict[str, tuple[str, ...]] = {}
    routed = {edge.source for edge in graph.edges if edge.kind == "conditional"}
    for step in steps:
        writers: dict[str, dict[str, None]] = defaultdict(dict)
        for task in (task for task in step.tasks if task.kind != "call"):  # a call has arguments, and no state
            _observe(agents.setdefault(task.node, Agent(task.node)), task, step, run, task.node in routed)
            keys |= dict.fromkeys([*(run.values.fields(task.input) if task.sent else ()), *(task.reads or ())])
            for write in task.writes:
                writers[write.key][task.node] = None
        first_writers = {key: tuple(nodes) for key, nodes in writers.items()} | first_writers
    shown = [key for key in keys if not key.startswith("__")]
    flags = [flag for agent in agents.values() for flag in _flags(agent, shown, first_writers)]
    return Contract(graph, shown, agents, flags)


def _observe(agent: Agent, task: Task, step: Step, run: Run, routed: bool) -> None:
    asked, written = set(task.reads or ()), {write.key for write in task.writes}
    given = set(run.values.fields(task.input))
    if routed:  # a router gets the state with its node's writes applied, whatever the node was handed
        given |= asked & {*run.values.fields(step.before), *written}
    agent.saw |= given
    agent.read |= asked & (given | written)  # to look for a key of its own before its first write is no miss
    agent.missed = (agent.missed | asked) - agent.read
    agent.wrote |= written
    agent.whole |= task.reads_all
    agent.watched &= task.reads is not None
    agent.finished &= task.status in ("done", "parent_command")


def _flags(agent: Agent, keys: list[str], first_writers: dict[str, tuple[str, ...]]) -> list[Flag]:
    """A key that starts with an underscore belongs to whoever wrote it first."""
    if agent.whole or not agent.watched:
        return []
    flags = []
    for key in keys:
        owners = first_writers.get(key, ()) if key.startswith("_") else ()
        if key in agent.read and owners and agent.name not in owners:
            flags.append(Flag("foreign_read", agent.name, key, owners))
        elif agent.finished and key in agent.saw and key not in agent.read and key not in agent.wrote:
            flags.append(Flag("unneeded", agent.name, key))
    return flags
