"""The record of one graph invocation. Every page, grader and export reads this."""

from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, Field

from labcore.trace.values import Ref, Values

FORMAT = 1


class Failure(BaseModel):
    type: str
    message: str


class Edge(BaseModel):
    source: str
    target: str
    # `join` waits for all its sources; `command` is a destination that the node declared or jumped to.
    kind: Literal["static", "join", "conditional", "command"]


class Node(BaseModel):
    name: str
    input_keys: list[str] = []
    defer: bool = False


class Graph(BaseModel):
    """The shape of the top graph or of one subgraph."""

    name: str
    scope: list[str]
    parent: int | None = None  # index in Run.graphs
    nodes: list[Node]
    edges: list[Edge]
    reducers: dict[str, str | None]  # every state key; None when it has no reducer
    input_keys: list[str] = []
    output_keys: list[str] = []


class Invocation(BaseModel):
    """One execution of a graph. The first is the top graph's."""

    graph: int  # index in Run.graphs
    parent: int | None = None  # index in Run.steps of the step whose node called it
    task: int | None = None  # index in that step's tasks
    input: Ref
    saved: Ref  # the state that a checkpointer held before the input
    state: Ref  # the state that the first superstep saw
    output: Ref | None = None  # None when it failed, paused or left by a parent command


class Write(BaseModel):
    key: str
    value: Ref


class Task(BaseModel):
    """One node's part in a superstep."""

    node: str
    input: Ref
    sent: bool = False  # started by a Send, so its input is the payload
    triggers: list[str] = Field(default_factory=list)
    writes: list[Write] = Field(default_factory=list)
    returned: Ref | None = None  # as the node returned or raised it, undeclared keys and Command included
    next: list[str] = Field(default_factory=list)  # the nodes that its edges, router or Command started
    mutated: list[str] = Field(default_factory=list)  # keys of its input that changed in place
    routers_set: list[str] = Field(default_factory=list)  # keys that its routers assigned, which is to no effect
    reads: list[str] | None = None  # keys that it read; None when nobody watched
    reads_all: bool = False  # it took the whole state at once
    status: Literal["running", "done", "failed", "interrupted", "parent_command"] = "running"
    error: Failure | None = None


class Change(BaseModel):
    """What one superstep did to one key."""

    key: str
    kind: Literal["set", "replaced", "merged", "unchanged", "conflict", "pending"]
    before: Ref | None = None
    after: Ref | None = None
    added: list[Ref] = Field(default_factory=list)  # for a list: items that came in
    evicted: list[Ref] = Field(default_factory=list)  # items that were there and are gone
    dropped: list[Ref] = Field(default_factory=list)  # items or values that were written and never got in


class Step(BaseModel):
    scope: list[str]
    parent_step: int | None = None  # LangGraph's number of the step that called this subgraph
    step: int  # LangGraph's number, counted within the invocation
    nodes: list[str]
    invocation: int  # index in Run.invocations
    tasks: list[Task]
    before: Ref
    after: Ref | None = None  # None when the writes were never merged
    changes: list[Change] = Field(default_factory=list)
    error: Failure | None = None
    start: float = 0
    end: float = 0


class Call(BaseModel):
    """One model call and its window."""

    agent: str
    step: int | None = None  # index in Run.steps
    task: int | None = None
    context_tokens: int
    output_tokens: int = 0
    counted_by_provider: bool = False
    window: Ref  # a list of messages
    tools: Ref  # a list of tool schemas
    tool_tokens: int = 0
    reply: Ref | None = None
    error: Failure | None = None
    start: float
    end: float


class Finding(BaseModel):
    """A fault that a rule saw. Its words are in the content, under `finding.<code>`."""

    code: str
    step: int | None = None  # index in Run.steps
    nodes: list[str] = []
    key: str | None = None
    details: dict[str, Any] = {}  # further values for the words
    maybe_intended: bool = False


class Run(BaseModel):
    format: int = FORMAT
    experiment: str | None = None
    language: str = "en"
    model: str | None = None  # "simulated", a real model's name, or None when not known
    settings: dict[str, Any] = {}
    status: Literal["running", "done", "failed", "stopped", "interrupted"] = "done"
    seconds: float = 0
    timed: bool = False  # model calls took real time, so that start and end tell who ran when
    graphs: list[Graph] = []
    invocations: list[Invocation] = []
    steps: list[Step] = []
    calls: list[Call] = []
    final_state: Any = None
    error: Failure | None = None
    findings: list[Finding] = []
    metrics: dict[str, int | float] = {}
    evidence: dict[str, Any] = {}  # what lies behind the metrics: which documents, which claims, the report
    pool: list[Any] = []

    @cached_property
    def values(self) -> Values:
        return Values(self.pool)

    def graph_of(self, step: Step) -> Graph:
        return self.graphs[self.invocations[step.invocation].graph]

    def peaks(self) -> dict[str, int]:
        """Each agent's largest window, in order of first call."""
        peaks: dict[str, int] = {}
        for call in self.calls:
            peaks[call.agent] = max(peaks.get(call.agent, 0), call.context_tokens)
        return peaks
