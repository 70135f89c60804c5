"""The record of one graph invocation, or of a thread's. Every page, grader and export reads this."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, Field

from labcore.trace.evidence import Evidence
from labcore.trace.truncation import cut_calls
from labcore.trace.values import Note, Ref, Values

FORMAT = 1
SCRIPT_NAME = "script.py"
SUMMARISER = "summariser"  # the agent of a call that summarises


class Failure(BaseModel):
    type: str
    message: str


class Edge(BaseModel):
    source: str
    target: str
    # `join` waits for all its sources. `command` is a destination that the node declared or jumped to, a `@task` that
    # it called, or its error handler.
    kind: Literal["static", "join", "conditional", "command"]


class Node(BaseModel):
    name: str
    input_keys: list[str] = []
    defer: bool = False
    line: int | None = None  # where its function begins, if that is in the script
    summary_trigger: dict[str, float] | None = None  # for a summariser, what starts it: {"tokens": 4000}
    by_library: bool = False  # its function is a library's, which the user cannot mend
    # Keys that its code, and that of its routers, reads by name. Filled in a thread, or when an input lost a key.
    code_reads: list[str] = []
    routers_read: list[str] = []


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
    prebuilt: bool = False  # a library wrote its nodes, as create_agent does
    unreachable: list[str] = []  # nodes that no edge, router or command can start
    ignored: dict[str, str] = {}  # by key, what it declares in vain: a `reducer`, or a `default` beside one
    entry_reads: list[str] = []  # as a node's `routers_read`, for START


class Thread(BaseModel):
    """Where an invocation of the top graph stood in its thread."""

    id: str
    kept: bool  # the graph has a checkpointer
    continued: bool = False  # the checkpointer already held this thread
    rewound: bool = False  # the config named a checkpoint
    questions: int = 0  # calls of `interrupt()` that were waiting for an answer


class Invocation(BaseModel):
    """One execution of a graph. The first is the top graph's, and so is any other that has no parent."""

    graph: int  # index in Run.graphs
    parent: int | None = None  # index in Run.steps of the step whose node called it
    task: int | None = None  # index in that step's tasks
    tool: str | None = None  # the tool that called it
    thread: Thread | None = None
    paused: bool = False  # it returned to its caller at an interrupt or a breakpoint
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
    kind: Literal["node", "handler", "call"] = "node"  # a node's `error_handler`, or a call of a `@task`
    parent: int | None = None  # for those two: the index, in the step's tasks, of the one that failed or called
    input: Ref  # as it was when the task began; for a call, its arguments by name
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
    retries: list[Failure] = Field(default_factory=list)  # how each earlier attempt failed
    reused: Literal["cache", "checkpoint"] | None = None  # it did not run: its result was kept from before
    tools_run: list[str] = Field(default_factory=list)
    asked: bool = False  # it called `interrupt()` with no answer at hand
    answer: Literal["new", "old"] | None = None  # `interrupt()` returned this invocation's, or only earlier ones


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

    def node_at(self, position: int) -> int:
        """The position itself or, for a `@task`, that of the node whose code led to the call."""
        task = self.tasks[position]
        while task.kind == "call" and task.parent is not None and 0 <= task.parent < position:
            position, task = task.parent, self.tasks[task.parent]
        return position


class Call(BaseModel):
    """One model call and its window."""

    agent: str
    step: int | None = None  # index in Run.steps
    task: int | None = None
    tool: str | None = None  # the tool whose own code made the call
    context_tokens: int
    output_tokens: int = 0
    counted_by_provider: bool = False
    sent_tokens: int | None = None  # the lab's own estimate of the window, kept when the provider counted it
    cached_tokens: int | None = None  # of the window: the provider's count, or else modelled. See caching.py
    cache_counted: bool = False  # by the provider
    summarises: bool = False  # it wrote a summary of an agent's history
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
    evidence: Evidence = {}
    source: str = Field("", exclude=True)  # the script that ran. It stays out of files, since it may hold a key
    pool: list[Any] = []
    pool_notes: dict[Ref, Note] = {}  # what an entry's JSON form leaves out

    @cached_property
    def values(self) -> Values:
        return Values(self.pool, self.pool_notes)

    def __repr__(self) -> str:
        parts = [self.status, f"supersteps={len(self.steps)}", f"calls={len(self.calls)}"]
        parts += [self.error.type] if self.error else []
        codes = list(dict.fromkeys(finding.code for finding in self.findings))
        return f"<Run {' '.join(parts)} findings={codes}>"

    __str__ = __repr__

    def turns(self) -> list[int]:
        """The top graph's invocations: one, unless this Run joins those of a thread."""
        return [index for index, invocation in enumerate(self.invocations) if invocation.parent is None]

    def turn_of(self, step: Step) -> int:
        """The index of the top graph's invocation that the step is part of."""
        index = step.invocation
        while (parent := self.invocations[index].parent) is not None:
            index = self.steps[parent].invocation
        return index

    def graph_of(self, step: Step) -> Graph:
        return self.graphs[self.invocations[step.invocation].graph]

    def peaks(self) -> dict[str, int]:
        """Each agent's largest window, in order of first call. One that a server cut has the size that was sent."""
        cut, peaks = set(cut_calls(self)), dict[str, int]()
        for index, call in enumerate(self.calls):
            size = (call.sent_tokens or 0) if index in cut else call.context_tokens
            peaks[call.agent] = max(peaks.get(call.agent, 0), size)
        return peaks


def peaks_of(runs: Iterable[Run]) -> dict[str, int]:
    peaks: dict[str, int] = {}
    for run in runs:
        peaks |= {agent: max(size, peaks.get(agent, 0)) for agent, size in run.peaks().items()}
    return peaks
