import textwrap

import pytest

from labcore.content import languages
from labcore.findings import explain, find, find_across
from labcore.sandbox import trace_script

PRELUDE = '''
import asyncio, operator
from dataclasses import dataclass, field
from typing import Annotated, TypedDict
from pydantic import BaseModel
from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage, SystemMessage, ToolMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import task
from langgraph.graph import END, START, MessagesState, StateGraph, add_messages
from langgraph.prebuilt import create_react_agent
from langgraph.types import Command, Overwrite, Send, interrupt
from langgraph_supervisor import create_handoff_tool, create_supervisor

Added = Annotated[list, operator.add]
THREAD = {"configurable": {"thread_id": "t"}}

class S(TypedDict, total=False):
    log: Added
    items: list
    n: int
    text: str

def graph(state, paths, **nodes):
    """A builder with an edge for each arrow in "START>a>b START>c". A node not given does nothing."""
    builder = StateGraph(state)
    chains = [[START if name == "START" else name for name in path.split(">")] for path in paths.split()]
    for name in dict.fromkeys([*nodes, *(name for chain in chains for name in chain if name != START)]):
        builder.add_node(name, nodes.get(name, lambda state: None))
    for chain in chains:
        for source, target in zip(chain, chain[1:]):
            builder.add_edge(source, target)
    return builder

def gives(**update):
    return lambda state: update

def pause_and_resume(builder):
    app = builder.compile(checkpointer=InMemorySaver())
    app.invoke({}, THREAD)
    app.invoke(Command(resume="yes"), THREAD)

def turns(builder, *inputs, **options):
    app = builder.compile(checkpointer=InMemorySaver(), **options)
    for given in inputs:
        app.invoke(given, THREAD)

def says(text):
    return {"messages": [("user", text)]}

class Model(FakeMessagesListChatModel):
    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self

def model(*turns):
    """Each turn is a text, or a list of the tools to call."""
    return Model(responses=[
        AIMessage(turn) if isinstance(turn, str)
        else AIMessage("", tool_calls=[{"name": name, "args": {}, "id": f"{name}-{at}"} for name in turn])
        for at, turn in enumerate(turns)
    ])

def worker(name):
    return create_agent(model(f"notes of {name}"), [], name=name)

@tool
def lookup():
    """Looks something up."""
    return "a long page"

@tool
def dump():
    """Returns a long log."""
    return "\\n".join(f'{n}: "GET /orders/{n * 7}" took {n % 13} ms' for n in range(200))

ASK = {"messages": [("user", "go")]}
'''


@pytest.fixture
def examine():
    """Runs a case after the prelude. Returns its findings, each of which must have words in every language."""

    def examine(script, raises=None):
        source = PRELUDE + textwrap.dedent(script)
        result = trace_script(source, trusted=True)
        assert (result.error and result.error.type) == raises, result.error
        outside = result.findings_outside_runs()
        for run in result.runs:
            run.findings = find(run)  # here, because the sandbox survives a rule that raises
        find_across(result.runs, source)
        findings = [finding for run in result.runs for finding in run.findings] + outside
        for finding in findings:
            assert all(finding.code not in explain(finding, language).title for language in languages())
        return findings

    return examine
