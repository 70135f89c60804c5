"""What fills a model call's window, and where that came from."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal

from labcore.trace.run import Call, Run
from labcore.trace.threads import brings_input
from labcore.trace.values import Message, Ref

_PROBES = 24
_PHRASE, _PASSAGE = 40, 160  # characters. A summary may quote a sentence; only a copy has several in a row
_WORTH_TRACING = 100  # tokens of a message
_MOST_TRACED = 12  # messages of a window
_LAYOUT = re.compile(r"\\+[nrt]|[\s\\\"']")  # what str() and JSON change in a text that they wrap


@dataclass(frozen=True)
class Source:
    kind: Literal["tool", "others_tool", "agent", "state", "prompt", "schemas", "input", "turns"]
    name: str = ""  # the tool, the agent or the state's key
    by: str = ""  # the agent that called the tool, or the node that wrote the key
    repeats: str = ""  # another agent's tool, whose output the text copies
    worker: str = ""  # that agent
    by_model: bool = False  # the copy was made in a model's reply, and not by code


@dataclass(frozen=True)
class Filling:
    shares: list[tuple[Source, float]]  # of the window, largest first
    from_earlier_turns: float


def filling_of(run: Run, call: Call) -> Filling:
    window = run.values.messages(call.window)
    tracer = _Tracer(run, call)
    large = sorted((m for m in window if m.tokens >= _WORTH_TRACING), key=lambda m: -m.tokens)[:_MOST_TRACED]
    traced = {message.ref for message in large}
    sizes = Counter({Source("schemas"): call.tool_tokens})
    for message in window:
        sizes[tracer.source(message, closely=message.ref in traced)] += message.tokens
    total = max(sizes.total(), 1)
    earlier = sum(message.tokens for message in window if message.ref in tracer.saved)
    return Filling([(source, size / total) for source, size in sizes.most_common() if size], earlier / total)


def largest_call(run: Run, agent: str | None = None) -> Call | None:
    calls = [call for call in run.calls if agent in (None, call.agent)]
    return max(calls, key=lambda call: call.context_tokens, default=None)


class _Tracer:
    def __init__(self, run: Run, call: Call) -> None:
        self._run, self._call, values = run, call, run.values
        self._asked: dict[str | None, tuple[str, str]] = {}  # by tool call id: the tool, and the agent
        self._whole_text = cache(self._text)
        self._speakers: dict[str, str] = {}  # by the text of a reply
        for each in run.calls:
            for reply in values.messages(each.reply):
                self._speakers.setdefault(reply.text, each.agent)
                self._asked |= {asked["id"]: (str(asked["name"]), each.agent) for asked in reply.tool_calls}
        self._speakers.pop("", None)
        seen = [ref for each in run.calls for ref in values.items(each.window)]
        seen += [ref for step in run.steps for change in step.changes for ref in change.added]
        results = [message for ref in dict.fromkeys(seen) for message in values.messages(ref) if message.type == "tool"]
        # Those that another agent asked for, and not this one's own that were handed on to it.
        self._read_by_others = [
            (message, self._asked[message.tool_call_id])
            for message in results
            if self._asked.get(message.tool_call_id, ("", call.agent))[1] != call.agent
        ]
        turn = run.turn_of(run.steps[call.step or 0])
        asked = [at for at in run.turns() if at <= turn and brings_input(run, run.invocations[at])]
        saved = values.fields(run.invocations[asked[-1]].saved) if asked else {}
        self.saved = {item for ref in saved.values() for item in values.items(ref)}

    def source(self, message: Message, *, closely: bool) -> Source:
        source = self._by_kind(message)
        if not closely or source.kind in ("turns", "others_tool"):
            return source
        if source.kind in ("prompt", "input"):
            source = self._in_state(message) or source
        return self._with_repetition(source, message)

    def _by_kind(self, message: Message) -> Source:
        agent = self._call.agent
        if message.type == "tool":
            tool, caller = self._asked.get(message.tool_call_id, (message.name or "tool", agent))
            return Source("tool", tool) if caller == agent else Source("others_tool", tool, caller)
        speaker = self._speakers.get(message.text) or message.name
        if message.type == "ai" and message.tool_calls:
            speaker = self._asked.get(message.tool_calls[0]["id"], ("", speaker))[1]
        if message.type != "system" and speaker and speaker != agent:
            return Source("agent", speaker)
        return Source("prompt" if message.type == "system" else "turns" if message.type == "ai" else "input")

    def _in_state(self, message: Message) -> Source | None:
        """A prompt is often a template, filled from the state."""
        run, call = self._run, self._call
        step = run.steps[call.step or 0]
        state = run.values.fields(step.tasks[call.task or 0].input)
        held = {key: ref for key, ref in state.items() if message.ref not in run.values.items(ref)}
        shares = {key: _share_found(message.text, self._whole_text(ref), _PHRASE) for key, ref in held.items()}
        key = max(shares, key=shares.__getitem__, default=None)
        if key is None or shares[key] < 0.5:
            return None
        written: Counter[str] = Counter()
        for earlier in run.steps[: call.step]:
            for task in earlier.tasks if earlier.scope == step.scope else ():
                written[task.node] += sum(run.values.tokens(write.value) for write in task.writes if write.key == key)
        return Source("state", key, max(+written, key=written.__getitem__, default=""))

    def _with_repetition(self, source: Source, message: Message) -> Source:
        by_tool: dict[tuple[str, str], list[str]] = {}
        for result, asked in self._read_by_others:
            by_tool.setdefault(asked, []).append(result.text)
        if _share_found(message.text, "".join(text for texts in by_tool.values() for text in texts)) < 0.6:
            return source
        if source.kind == "tool":  # two agents may simply have read the same document
            called = {self._run.steps[c.step or 0].invocation: c.agent for c in self._run.calls}
            inside = {agent for at, agent in called.items() if self._is_inside(at, source.name)}
            by_tool = {asked: texts for asked, texts in by_tool.items() if asked[1] in inside}
        shares = {asked: _share_found(message.text, "".join(texts)) for asked, texts in by_tool.items()}
        if sum(shares.values()) < 0.6:
            return source
        tool, worker = max(shares, key=shares.__getitem__)
        replies = "".join(text for text, speaker in self._speakers.items() if speaker != self._call.agent)
        return replace(source, repeats=tool, worker=worker, by_model=_share_found(message.text, replies) >= 0.6)

    def _is_inside(self, index: int, tool: str) -> bool:
        invocation = self._run.invocations[index]
        while invocation.tool != tool and invocation.parent is not None:
            invocation = self._run.invocations[self._run.steps[invocation.parent].invocation]
        return invocation.tool == tool

    def _text(self, ref: Ref) -> str:
        values = self._run.values
        match values.kind(ref):
            case "message":
                return values.message(ref).text
            case "scalar":
                return str(values.plain(ref))
        return "".join(map(self._text, values.items(ref) or values.fields(ref).values()))


def _share_found(text: str, within: str, length: int = _PASSAGE) -> float:
    """Estimated from evenly spaced samples, so that a cut or a wrapped copy counts too."""
    text, within = _bare(text), _bare(within)
    last = len(text) - length
    if last < 0 or not within:
        return 0
    starts = [last * number // (_PROBES - 1) for number in range(_PROBES)]
    return sum(text[start : start + length] in within for start in starts) / _PROBES


@lru_cache(8)
def _bare(text: str) -> str:
    return _LAYOUT.sub("", text)
