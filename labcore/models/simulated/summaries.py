"""As a summariser: writes the task, the calls made and a few points of each result. Reads such a summary back too."""

import json
import re
from contextlib import suppress
from html import unescape
from itertools import zip_longest
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, HumanMessage, ToolMessage

from labcore.models.simulated import dialogue, gists, writing
from labcore.models.simulated.material import clip
from labcore.models.simulated.note_taking import OWN_CALL
from labcore.models.simulated.turn import Turn

POINTS_TOKENS = 1500  # for the points of all results together
LONGEST_ARGUMENT = 80
OPENING = "Here is a summary of the conversation to date:"  # LangChain's
_MESSAGE = re.compile(r'^<message type="(\w+)">(.*?)</message>$', re.DOTALL | re.MULTILINE)
_TOOL_CALL = re.compile(r'<tool_call id="([^"]*)" name="([^"]*)">(.*?)</tool_call>', re.DOTALL)
_SUMMARY = re.compile(r"(.*?)<task>\n(.*)\n</task>\n<done>\n?(.*)\n</done>", re.DOTALL)
_DONE = re.compile(r"^\* (\S+) (\{.*\})(?: #(\d+))?((?:\n  .*)*)", re.MULTILINE)


class LostTrack(Exception):
    """The window holds a summary that says neither what was asked nor what was done."""


def is_asked_for(turn: Turn) -> bool:
    return not turn.tools and len(turn.messages) == 1 and bool(_MESSAGE.search(turn.request))


def summarise(turn: Turn) -> str:
    given = Turn(read_window(_transcript(turn.request), strict=False), {})
    results = {each.tool_call_id: each.text for each in given.since_request if isinstance(each, ToolMessage)}
    turns = [each.tool_calls for each in given.since_request if isinstance(each, AIMessage) and each.tool_calls]
    turns = list(filter(None, ([call for call in calls if not str(call["id"]).endswith(OWN_CALL)] for calls in turns)))
    calls = [(call, _brief_of(call["id"]), results.get(call["id"] or "", "")) for calls in turns for call in calls]
    under_way = {_brief_of(call["id"]) for calls in turns[-1:] for call in calls}
    kept = _shared_out({at: text for at, (_, _, text) in enumerate(calls) if _is_abridged(text)}, given.language)
    lines = []
    for at, (call, brief, result) in enumerate(calls):
        if gists.is_search(result) and brief not in under_way:  # hits are its list of what to read next
            result = ""
        arguments = {key: clip(v, LONGEST_ARGUMENT) if isinstance(v, str) else v for key, v in call["args"].items()}
        lines.append(f"* {call['name']} {json.dumps(arguments, ensure_ascii=False)}" + (brief and f" #{brief}"))
        lines += [f"  {line}" for line in (gists.as_bullets(kept[at]) if at in kept else result).splitlines()]
    said = [given.say("quoted", said=each) for each in dialogue.statements(given, with_request=False)]
    about = f"{given.say('user_said', said=said)}\n" if said else ""
    return "\n".join([f"{about}<task>", given.request, "</task>", "<done>", *lines, "</done>"])


def _is_abridged(result: str) -> bool:
    return not gists.is_search(result) and (len(result) > gists.SHORT or result.startswith("- "))


def _brief_of(call_id: str | None) -> str:
    found = re.search(r"_for(\d+)$", call_id or "")
    return str(int(found[1]) + 1) if found else ""


def _shared_out(results: dict[int, str], language: str) -> dict[int, list[str]]:
    """Each result's best point, the newest first, then each one's second, until there is no more room."""
    rows = zip_longest(*([(at, p) for p in gists.points(text, language)] for at, text in reversed(results.items())))
    offered = [pair for row in rows for pair in row if pair]
    kept: dict[int, list[str]] = {at: [] for at in results}
    for at, point in offered[: len(writing.fit((point for _, point in offered), POINTS_TOKENS))]:
        kept[at].append(point)
    return kept


def _transcript(prompt: str) -> list[BaseMessage]:
    """The messages that LangChain wrote into the prompt. A result there has no id, and follows in its call's order."""
    messages: list[BaseMessage] = []
    waiting: list[str] = []
    for kind, body in _MESSAGE.findall(prompt):
        if kind == "ai":
            calls = [_call(id, name, unescape(arguments)) for id, name, arguments in _TOOL_CALL.findall(body)]
            messages.append(AIMessage("" if calls else unescape(body), tool_calls=calls))
            waiting = [call["id"] for call in calls]
        elif kind == "tool" and waiting:
            messages.append(ToolMessage(unescape(body), tool_call_id=waiting.pop(0)))
        elif kind == "human":
            messages.append(HumanMessage(unescape(body)))
    return messages


def _call(id: str, name: str, arguments: str) -> dict[str, Any]:
    with suppress(ValueError, TypeError):
        return {"id": id, "name": name, "args": dict(json.loads(arguments))}
    return {"id": id, "name": name, "args": {}}


def read_window(messages: list[BaseMessage], *, strict: bool = True) -> list[BaseMessage]:
    """A summary becomes the turns that it tells of, and a cleared result becomes an empty one."""
    read: list[BaseMessage] = []
    lost = False
    for message in messages:
        if message.type == "human" and message.text.startswith(OPENING):
            told = _SUMMARY.match(message.text.removeprefix(OPENING).strip())
            read += _told_in(told, len(read)) if told else [message]
            lost = not told
        elif message.type == "tool" and (message.text == "[cleared]" or "context_editing" in message.response_metadata):
            read.append(message.model_copy(update={"content": "", "artifact": gists.CLEARED}))
        else:
            read.append(message)
            lost = lost and message.type != "human"
    if lost and strict:
        raise LostTrack
    return read


def _told_in(summary: re.Match[str], first: int) -> list[BaseMessage]:
    about, task, done = summary.groups()
    told: list[BaseMessage] = [HumanMessage(part) for part in (about.strip(), task) if part]
    for number, (name, arguments, brief, lines) in enumerate(_DONE.findall(done), first):
        call = _call(f"told{number}" + (brief and f"_for{int(brief) - 1}"), name, arguments)
        result = lines.replace("\n  ", "\n").strip("\n")
        kept = gists.ABRIDGED if not result or result.startswith("- ") else None
        told += [
            AIMessage("", tool_calls=[call]),
            ToolMessage(result, tool_call_id=call["id"], name=name, artifact=kept),
        ]
    return told
