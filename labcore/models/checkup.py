"""The connection test: does the model answer, count its tokens, take a large prompt, and go on after a tool's reply?"""

from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from langchain_core.messages import BaseMessage, HumanMessage, SystemMessage, ToolMessage

from labcore.archive.documents import builtin_archive
from labcore.archive.tools import make_tools
from labcore.content import text
from labcore.models.connection import NEEDED_WINDOW, Connection
from labcore.models.failures import ProviderError, ReplyCutShort, refuses_tools
from labcore.models.meter import Allowance, Meter
from labcore.trace.recorder import Stopped, failure_of
from labcore.trace.run import Failure

if TYPE_CHECKING:
    from labcore.models.real import RealModel
    from labcore.models.window import Window

BUDGET = 16_000
DOC_ID = "route-07"


@dataclass
class Checkup:
    """None is a step that was not reached, or that ended in `failure`: it says nothing about the model."""

    answers: bool = False
    counts_tokens: bool = False
    window: "Window | None" = None
    calls_tools: bool | None = None
    takes_results: bool | None = None
    deprecated: bool = False
    failure: Failure | None = None


def check(connection: Connection, language: str, allowance: Allowance | None = None) -> Checkup:
    # langchain_openai takes most of a second to import
    from labcore.models.catalogue import traits_of
    from labcore.models.real import real_model
    from labcore.models.window import find_window

    traits = traits_of(connection.model)
    found = Checkup(deprecated=traits.deprecated)
    greeting = text("models.check.greeting", language)
    with closing(real_model(connection, Meter(BUDGET, allowance), language)) as model:
        try:
            found.counts_tokens = bool(model.invoke(greeting).usage_metadata)
            found.answers = True
            _use_a_tool(model, found, language)
        except (ProviderError, Stopped) as error:
            found.failure = failure_of(error)
            if found.calls_tools is None and refuses_tools(found.failure):
                found.calls_tools = False
    # Last, because a slow server stays busy with a long prompt after the lab has stopped waiting.
    if found.answers and not (found.failure and found.failure.type == "NoAnswer"):
        free = allowance is None and not connection.key and not traits.by_openai  # a gateway may hold the key
        with closing(
            real_model(connection, Meter(2 * NEEDED_WINDOW if free else BUDGET, allowance), language)
        ) as model:
            found.window = find_window(model, connection, free=free, ask=greeting)
    return found


def _use_a_tool(model: "RealModel", found: Checkup, language: str) -> None:
    """As a run does it: under a system prompt, with parallel calls off, and with the agent's name on its turn."""
    equipped = model.bind_tools([make_tools(builtin_archive(language)).leer], parallel_tool_calls=False)
    history: list[BaseMessage] = [
        SystemMessage(text("models.check.role", language)),
        HumanMessage(text("models.check.errand", language, doc_id=DOC_ID)),
    ]
    reply = equipped.invoke(history)
    called = any(call["name"] == "leer" and call["args"].get("doc_id") == DOC_ID for call in reply.tool_calls)
    if not called and reply.response_metadata["finish_reason"] == "length":
        raise ReplyCutShort("finish_reason: length")
    found.calls_tools = called
    if called:
        reply.name = "worker"
        result = ToolMessage(text("models.check.result", language), tool_call_id=reply.tool_calls[0]["id"])
        equipped.invoke([*history, reply, result])
        found.takes_results = True
