"""A design, as data. It holds a half-finished one too: `checks.problems` says whether it can run."""

from graphlib import TopologicalSorter
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

# Among an agent's `after` it is the graph's entry; among a key's `writers` it is the graph's input.
START = "START"
# What a design of several rounds adds to the graph.
ROUND_KEY, ROUND_NODE = "round", "next_round"
MAX_AGENTS, MAX_KEYS, MAX_NAME, MAX_ROUNDS, MAX_TOPIC = 10, 20, 40, 30, 120

Kind = Literal["text", "list", "number", "flag"]
Reducer = Literal["none", "add", "last_write", "latest_wins", "capped", "priority"]
Name = Annotated[str, Field(max_length=MAX_NAME)]
Names = Annotated[tuple[Name, ...], Field(max_length=MAX_AGENTS + 1)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Agent(_Part):
    name: Name
    after: Names = ()  # its incoming edges; it waits for all of them
    isolated: bool = False  # it is handed the keys that it reads and no others


class Key(_Part):
    name: Name
    kind: Kind = "text"
    reducer: Reducer = "none"
    cap: int = Field(5, ge=1, le=100)
    writers: Names = ()
    readers: Names = ()

    @property
    def holds(self) -> str:
        """The kind of value, which most reducers decide for themselves."""
        if self.reducer == "add":
            return "number" if self.kind == "number" else "list"
        return {"capped": "list", "priority": "scored", "latest_wins": "stamped"}.get(self.reducer, self.kind)


class Design(_Part):
    format: Literal[1] = 1
    agents: tuple[Agent, ...] = Field((), max_length=MAX_AGENTS)
    keys: tuple[Key, ...] = Field((), max_length=MAX_KEYS)
    rounds: int = Field(1, ge=1, le=MAX_ROUNDS)
    topic: str = Field("", max_length=MAX_TOPIC)  # empty means the language's own example

    def reads(self, agent: str) -> list[Key]:
        return [key for key in self.keys if agent in key.readers]

    def writes(self, agent: str) -> list[Key]:
        return [key for key in self.keys if agent in key.writers]

    def supersteps(self) -> list[list[str]]:
        """The agents that run together, in order. Raises graphlib.CycleError if the edges form a cycle."""
        sorter = TopologicalSorter({agent.name: waits_for(agent) for agent in self.agents})
        sorter.prepare()
        steps = []
        while ready := sorter.get_ready():
            steps.append([agent.name for agent in self.agents if agent.name in ready])
            sorter.done(*ready)
        return steps

    def last_agents(self) -> list[str]:
        followed = {name for agent in self.agents for name in agent.after}
        return [agent.name for agent in self.agents if agent.name not in followed]


def waits_for(agent: Agent) -> list[str]:
    """The agents before it. START is left out, since it has always passed."""
    return [name for name in dict.fromkeys(agent.after) if name != START]
