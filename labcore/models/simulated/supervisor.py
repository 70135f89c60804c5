"""As a supervisor: delegates the briefs in its prompt, checks who has replied, and writes from their replies."""

import re
from dataclasses import replace
from typing import NamedTuple

from langchain_core.messages import AIMessage

from labcore.models.simulated import writing
from labcore.models.simulated.replies import HANDOFF, Replies
from labcore.models.simulated.turn import Turn

ATTEMPTS = 3
_BRIEF = re.compile(
    r'<brief to="([^"]+)" section="([^"]*)"(?: after="([^"]*)")?>\n(.*?)\n</brief>(?=\s*(?:<brief to="|\Z))', re.DOTALL
)


class Errand(NamedTuple):
    worker: str
    section: str
    brief: str
    after: str = ""  # the worker that must have replied first


def errands_in(turn: Turn) -> list[Errand]:
    given = _BRIEF.findall(turn.system) or _BRIEF.findall(turn.request)
    return [Errand(worker, section, brief, after) for worker, section, after, brief in given]


def handoffs(turn: Turn) -> dict[str, str]:
    """The tool that reaches each worker."""
    return {match[1]: match[0] for match in map(HANDOFF.fullmatch, sorted(turn.tools)) if match}


def decide(turn: Turn) -> AIMessage:
    tools = handoffs(turn)
    errands = [errand for errand in errands_in(turn) if errand.worker in tools]
    heard = Replies(turn.messages, {errand.worker: tools[errand.worker] for errand in errands} or tools)
    if opening := _later_request(turn, heard.request, tools):
        turn = replace(
            turn, messages=[each for each in turn.messages if each.type == "system"] + turn.messages[opening:]
        )
        heard = Replies(turn.messages, {errand.worker: tools[errand.worker] for errand in errands} or tools)
    errands = errands or [Errand(worker, worker, heard.request) for worker in tools]
    called = [
        call["name"] for message in turn.messages if isinstance(message, AIMessage) for call in message.tool_calls
    ]
    replies = {errand.worker: heard.by_worker.get(errand.worker) for errand in errands}
    waiting = [e for e in errands if replies[e.worker] is None and called.count(tools[e.worker]) < ATTEMPTS]
    if ready := [e for e in waiting if e.after not in {other.worker for other in waiting}]:
        return turn.call(*((tools[e.worker], dict.fromkeys(turn.parameters(tools[e.worker]), e.brief)) for e in ready))
    sections = [writing.section(e.section, e.brief, reply) for e in errands if (reply := replies[e.worker])]
    if "escribir_seccion" in turn.tools and "escribir_seccion" not in called:
        return write(turn, "\n\n".join(sections))
    asked_for_sections = "## " in turn.system.partition("<brief")[0]
    if "escribir_seccion" in turn.tools or (errands_in(turn) and not asked_for_sections):
        return AIMessage(turn.say("done", count=len(sections)))
    return AIMessage("\n\n".join(sections) or turn.say("nothing_found"))


def _later_request(turn: Turn, request: str, workers: dict[str, str]) -> int:
    """Where the user asks again, after an answer of its own. It is 0 in a conversation's first turn."""
    before = turn.messages[turn.opening - 1]
    answered = isinstance(before, AIMessage) and before.name and before.name not in workers and not before.tool_calls
    return turn.opening if turn.opening and answered and turn.request == request else 0


def write(turn: Turn, report: str) -> AIMessage:
    """One call holds every section, so that a turn is enough with parallel calls off."""
    return turn.call(("escribir_seccion", {"titulo": turn.say("report"), "texto": report}))
