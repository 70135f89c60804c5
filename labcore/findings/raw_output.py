"""A worker that hands its tools' output upward unread, which undoes the point of having a worker."""

from collections.abc import Iterator
from typing import Any

from labcore.findings.survey import START, Survey, found
from labcore.trace.filling import Source, filling_of
from labcore.trace.lead import lead_of
from labcore.trace.run import Call, Finding

_LEAST_TOKENS, _LEAST_SHARE = 500, 0.2  # of one window


def raw_output_returned(survey: Survey) -> Iterator[Finding]:
    run = survey.run
    largest = {call.agent: call for call in sorted(run.calls, key=lambda call: call.context_tokens)}
    if len(largest) < 2:
        return
    for call in (call for call in largest.values() if _may_hold_a_copy(survey, call)):
        for source, share in filling_of(run, call).shares:
            tokens = round(share * call.context_tokens)
            if share < _LEAST_SHARE or tokens < _LEAST_TOKENS:
                break
            details: dict[str, Any] = {"agent": call.agent, "percent": round(share * 100), "tokens": tokens}
            if source.repeats and not (source.by_model and run.model == "simulated"):
                if source.kind == "tool" or call.agent == lead_of(run):
                    node = source.by or source.name or source.worker
                    yield found("raw_output_returned", call.step, [node], maybe=True, tool=source.repeats, **details)
            elif source.kind == "others_tool" and _reports_to(survey, source, call):
                details |= {"variant": "messages", "tool": source.name}
                yield found("raw_output_returned", call.step, [source.by], maybe=True, **details)


def _may_hold_a_copy(survey: Survey, call: Call) -> bool:
    """It spares the lab's own runs the comparing of texts. The simulated model's words are nobody's fault."""
    run, values = survey.run, survey.values
    large = [message for message in values.messages(call.window) if message.tokens >= 100]
    if sum(message.tokens for message in large) < _LEAST_TOKENS:
        return False
    replies = [(each.agent, reply) for each in run.calls for reply in values.messages(each.reply)]
    texts = {reply.text for agent, reply in replies if agent == call.agent or run.model == "simulated"}
    delegating = {invocation.tool for invocation in run.invocations}
    asked = {
        asked["id"]
        for agent, reply in replies
        for asked in reply.tool_calls
        if asked["name"] not in delegating and (agent == call.agent or run.graphs[0].prebuilt)
    }
    unexplained = (m for m in large if m.text and m.text not in texts and m.tool_call_id not in asked)
    return sum(message.tokens for message in unexplained) >= _LEAST_TOKENS


def _reports_to(survey: Survey, source: Source, call: Call) -> bool:
    """In a hand-written supervisor. A swarm shares its history by design, and `full_history` was asked for by name."""
    graph = survey.run.graphs[0]
    lead, worker = (_top_node(survey, agent) for agent in (call.agent, source.by))
    returning = {edge.source for edge in graph.edges if edge.target == lead} - {START, lead}
    leaving = {edge.target for edge in graph.edges if edge.source == worker}
    return not graph.prebuilt and len(returning) > 1 and leaving == {lead} and call.agent == lead_of(survey.run)


def _top_node(survey: Survey, agent: str) -> str:
    call = next(call for call in survey.run.calls if call.agent == agent)
    step = survey.run.steps[call.step or 0]
    return step.scope[0] if step.scope else step.nodes[call.task or 0]
