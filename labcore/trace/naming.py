"""Gives each model call the name by which the user knows its agent."""

import sys
import traceback
from collections import Counter
from dataclasses import dataclass
from typing import Any

from labcore.trace.node_code import is_prebuilt

UNNAMED = "LangGraph"
_MODEL_NODES = ("agent", "model")  # what the prebuilt agents call the node that holds the model
_SAYS_NOTHING = (*_MODEL_NODES, "call_model", "llm", "call_llm", "llm_call", "generate_structured_response")
_ANY_GRAPH = ("app", "graph", "workflow", "self", "_")


@dataclass(frozen=True)
class Speaker:
    """A node that called a model."""

    graph: int  # index in Run.graphs
    node: str
    tool: str | None  # the tool that made the call itself
    title: str | None  # what its graph is called
    chosen: bool  # the title names this graph alone, and is not just the node that holds it


def agent_names(speakers: set[Speaker]) -> dict[Speaker, str]:
    """A graph with one model node is the agent. In one with several, each node is."""
    own = [speaker for speaker in speakers if speaker.tool is None]
    in_graph = Counter(graph for graph, _ in {(speaker.graph, speaker.node) for speaker in own})
    namesakes = Counter(node for node, _ in {(speaker.node, speaker.title) for speaker in own})

    def name(speaker: Speaker) -> str:
        if speaker.tool or not speaker.title:
            return speaker.tool or speaker.node
        alone = in_graph[speaker.graph] == 1
        if speaker.node in _SAYS_NOTHING or (alone and speaker.chosen):
            return speaker.title
        if namesakes[speaker.node] > 1:
            return speaker.title if alone else f"{speaker.title}/{speaker.node}"
        return speaker.node

    return {speaker: name(speaker) for speaker in speakers}


def is_agent(graph: Any) -> bool:
    """A prebuilt one, whose nodes have names that the user never chose."""
    return any(name in graph.nodes for name in _MODEL_NODES) and is_prebuilt(graph)


def variable_of(graph: Any) -> str | None:
    """What the running code calls a graph that has no name: a variable, or its key in a dict of agents."""
    frames = [frame for frame, _ in traceback.walk_stack(None)][::-1]
    libraries = ("lang", "labcore", "_pytest", "pluggy", "asyncio", "concurrent", "threading", "IPython", "ipykernel")
    frames = [frame for frame in frames if not str(frame.f_globals.get("__name__")).startswith(libraries)]
    scopes = [*(frame.f_globals for frame in frames), vars(sys.modules["__main__"]), *(f.f_locals for f in frames)]
    for scope in scopes:
        held = list(scope.items())
        held += [item for _, value in held if type(value) is dict and len(value) < 100 for item in value.copy().items()]
        for name, value in held:
            if value is graph and isinstance(name, str) and name not in _ANY_GRAPH and not name.startswith("_"):
                return name
    return None
