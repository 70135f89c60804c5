"""As a supervisor: delegates the briefs in its prompt, checks who has replied, and writes from their replies."""

import re
from typing import NamedTuple

from langchain_core.messages import AIMessage, ToolMessage

from labcore.models.simulated import writing
from labcore.models.simulated.turn import Turn

ATTEMPTS = 3
_HANDOFF = re.compile(r"(?:transfer_to|delegate_to|handoff_to|assign_to|ask)_(.+)")
_BRIEF = re.compile(
    r'<brief to="([^"]+)" section="([^"]*)"(?: after="([^"]*)")?>\n(.*?)\n</brief>(?=\s*(?:<brief to="|\Z))', re.DOTALL
)


class Errand(NamedTuple):
    worker: str
    section: str
    brief: str
    after: str = ""  # the worker that must have replied first


def errands_in(turn: Turn) -> list[Errand]:
    return [Errand(worker, section, brief, after) for worker, section, after, brief in _BRIEF.findall(turn.system)]


def handoffs(turn: Turn) -> dict[str, str]:
    """The tool that reaches each worker."""
    return {match[1]: match[0] for match in map(_HANDOFF.fullmatch, sorted(turn.tools)) if match}


def decide(turn: Turn) -> AIMessage:
    tools = handoffs(turn)
    errands = [errand for errand in errands_in(turn) if errand.worker in tools]
    errands = errands or [Errand(worker, worker, turn.request) for worker in tools]
    called = [
        call["name"] for message in turn.messages if isinstance(message, AIMessage) for call in message.tool_calls
    ]
    replies = {errand.worker: _reply(turn, errand.worker, tools[errand.worker]) for errand in errands}
    waiting = [e for e in errands if replies[e.worker] is None and called.count(tools[e.worker]) < ATTEMPTS]
    if ready := [e for e in waiting if e.after not in {other.worker for other in waiting}]:
        return turn.call(*((tools[e.worker], dict.fromkeys(turn.parameters(tools[e.worker]), e.brief)) for e in ready))
    sections = [writing.section(errand.section, reply) for errand in errands if (reply := replies[errand.worker])]
    if "escribir_seccion" in turn.tools and "escribir_seccion" not in called:
        return write(turn, "\n\n".join(sections))
    asked_for_sections = "## " in turn.system.partition("<brief")[0]
    if "escribir_seccion" in turn.tools or (errands_in(turn) and not asked_for_sections):
        return AIMessage(turn.say("done", count=len(sections)))
    return AIMessage("\n\n".join(sections) or turn.say("nothing_found"))


def write(turn: Turn, report: str) -> AIMessage:
    """One call holds every section, so that a turn is enough with parallel calls off."""
    return turn.call(("escribir_seccion", {"titulo": turn.say("report"), "texto": report}))


def _reply(turn: Turn, worker: str, tool: str) -> str | None:
    for message in reversed(turn.messages):
        spoke = isinstance(message, AIMessage) and not message.tool_calls
        if spoke and message.text and re.sub(r"\s+", "_", message.name or "").lower() == worker.lower():
            return str(message.text)
        # A worker wrapped as a plain tool answers in the tool's result.
        if isinstance(message, ToolMessage) and message.name == tool and tool.startswith("ask_"):
            return None if message.status == "error" else str(message.text)
    return None
