"""In a swarm: a worker says what it found as it hands over, and a writer gathers what the others said."""

from langchain_core.messages import AIMessage

from labcore.models.simulated import supervisor, writing
from labcore.models.simulated.turn import Turn


def pass_on(turn: Turn, reply: AIMessage) -> AIMessage:
    """A finished worker's reply, with a handoff if a colleague has yet to speak."""
    spoken = {message.name for message in turn.messages if message.type == "ai"}
    called = {call["name"] for message in turn.messages for call in getattr(message, "tool_calls", ())}
    waiting = [tool for other, tool in supervisor.handoffs(turn).items() if other not in spoken and tool not in called]
    if reply.tool_calls or not waiting:
        return reply
    handoff = turn.call((waiting[0], dict.fromkeys(turn.parameters(waiting[0]), turn.request)))
    return AIMessage(reply.text, tool_calls=handoff.tool_calls)


def write_up(turn: Turn) -> AIMessage:
    said = {message.name: message.text for message in turn.messages if message.type == "ai" and message.text}
    sections = [
        writing.section(e.section, e.brief, said[e.worker]) for e in supervisor.errands_in(turn) if e.worker in said
    ]
    # One colleague may have worked every brief.
    report = "\n\n".join(sections or [text for text in said.values() if text.startswith("## ")][-1:])
    if turn.messages[-1].name == "escribir_seccion":
        return AIMessage(turn.say("done", count=len(supervisor.errands_in(turn))))
    return supervisor.write(turn, report) if "escribir_seccion" in turn.tools else AIMessage(report)
