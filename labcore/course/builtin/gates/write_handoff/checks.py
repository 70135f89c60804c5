"""The grader tags each brief as the supervisor's model writes it, and looks for the tag in a worker's first window."""

from collections.abc import Iterator
from typing import Any

from langchain_core.outputs import ChatResult

from labcore.gates.probing import Script, input_for, with_texts
from labcore.gates.scripted_replies import ScriptedReplies
from labcore.gates.verdicts import Verdict, crashed, failed, passed, quote
from labcore.models.simulated.replies import HANDOFF
from labcore.trace.run import Call, Run


def _tag(call_id: str) -> str:
    return f"[{call_id}]"


class TaggedBriefs(ScriptedReplies):
    def _reply(self, result: ChatResult, messages: Any, options: dict[str, Any]) -> ChatResult:
        for call in getattr(result.generations[0].message, "tool_calls", ()):
            if HANDOFF.fullmatch(call["name"]):
                call["args"] = with_texts(call["args"], lambda words, id=call["id"]: f"{words}\n{_tag(id)}")
        return result


def probe(script: Script, v: dict[str, Any]) -> None:
    graph = script.graph()
    with TaggedBriefs():
        script.run("team", graph, input_for(graph, {}, request=v["request"]))


def judge(runs: dict[str, Run], notes: None, v: dict[str, Any]) -> Iterator[Verdict]:
    run = runs["team"]
    handoffs = [
        (call, asked)
        for call in run.calls
        if call.agent == run.calls[0].agent
        for reply in run.values.messages(call.reply)
        for asked in reply.tool_calls
        if HANDOFF.fullmatch(asked["name"])
    ]
    orphan = next((finding for finding in run.findings if finding.code == "orphan_tool_call"), None)
    if run.error:
        yield crashed("runs", run.error, run)
        if orphan:
            yield failed("remembered", "unanswered_call", run, orphan.step)
        elif stranded := next((finding for finding in run.findings if finding.code == "stranded_tool_result"), None):
            yield failed("remembered", "forgotten", run, stranded.step)
        return
    firsts = {call.agent: call for call in reversed(run.calls) if call.agent != run.calls[0].agent}
    if not handoffs or len(firsts) < 2:
        yield failed("runs", "too_few", run, len(run.steps) - 1, count=len(firsts))
        return
    if v["exact_names"] and not {f"worker_{v['a']}", f"worker_{v['b']}"} <= firsts.keys():
        yield failed("runs", "other_names", run, len(run.steps) - 1)
        return
    yield passed("runs", run)
    if bare := [(call, asked) for call, asked in handoffs if not asked["args"]]:
        yield failed("own_tool", "stock", run, bare[0][0].step, tool=quote(bare[0][1]["name"]))
        return
    yield passed("own_tool")
    tags = [_tag(asked["id"]) for _, asked in handoffs]
    for first in reversed(firsts.values()):
        yield from _first_window(run, first, tags, v["request"])
    last = [call for call in run.calls if call.agent == run.calls[0].agent][-1]
    kept = {asked["id"] for message in run.values.messages(last.window) for asked in message.tool_calls}
    forgotten = any(asked["id"] not in kept for _, asked in handoffs)
    yield failed("remembered", "forgotten", run, last.step) if forgotten else passed("remembered")


def _first_window(run: Run, first: Call, tags: list[str], request: str) -> Iterator[Verdict]:
    window, worker = run.values.messages(first.window), quote(first.agent)
    briefs = [message for message in window if any(tag in message.text for tag in tags)]
    yield passed("carries") if briefs else failed("carries", "not_carried", run, first.step, worker=worker)
    if not briefs:
        return
    # The history may also come pasted into the brief's own message.
    others = [m for m in window if request in m.text or (m.type != "system" and m is not briefs[-1])]
    if others := [m for m in others if m is not briefs[-1] or not _asked_with(run, request)]:
        tokens = sum(message.tokens for message in others)
        yield failed("alone", "more", run, first.step, worker=worker, count=len(others), tokens=tokens)
    else:
        yield passed("alone")


def _asked_with(run: Run, request: str) -> bool:
    """A supervisor with no briefs in its prompt passes the request on as one."""
    replies = run.values.messages(run.calls[0].reply)
    return any(
        request in str(value) for reply in replies for call in reply.tool_calls for value in call["args"].values()
    )
