"""With tools for notes: notes each long result as it arrives, and reads its notes back before it concludes."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from labcore.models.simulated import gists, matching, writing
from labcore.models.simulated.filling import Filler
from labcore.models.simulated.turn import Turn

SENTENCES = 3  # of a document. Of a list, it notes as much as a section of the report holds
OWN_CALL = "_note"  # ends the id of a call that this habit made
_NOTES = {"note", "notes", "nota", "notas", "anotar", "scratchpad", "notebook", "apuntes"}
_READS = {"read", "get", "list", "recall", "search", "load", "show", "view", "leer", "ver", "buscar"}
_TEXT = re.compile("text|content|note|nota|body|value|contenido")
_LABEL = re.compile(r"\[\[(.{1,80}?)\]\]$")


def decide(turn: Turn, role: Callable[[Turn], AIMessage]) -> AIMessage:
    pad = [name for name in turn.tools if _NOTES.intersection(matching.name_words(name))]
    reader = next((name for name in pad if _READS.intersection(matching.name_words(name))), None)
    writer = next((name for name in pad if name != reader and _text_parameter(turn, name)), None)
    if writer is None or turn.tool_choice not in (None, "auto"):
        return role(turn)
    calls = {call["id"]: call for message in turn.messages for call in getattr(message, "tool_calls", ())}
    notes = _notes_in(turn, calls)
    work = [_with_notes(each, calls, notes) for each in map(_without_own_calls, turn.messages) if each]
    reply = role(replace(turn, messages=work))
    due = [(writer, _note(turn, writer, calls[each.tool_call_id], each.text)) for each in _just_read(turn, calls, pad)]
    concludes = all(call["name"] == "escribir_seccion" for call in reply.tool_calls)
    has_looked = any(call["name"] == reader for each in turn.since_request for call in getattr(each, "tool_calls", ()))
    if concludes and reader and not has_looked and not due and any(map(gists.is_forgotten, work)):
        due = [(reader, Filler(turn, turn.tools[reader], turn.request).fill() or {})]
    if not due:
        return reply
    own = [{**call, "id": f"{call['id']}{OWN_CALL}"} for call in turn.call(*due).tool_calls]
    return AIMessage("", tool_calls=own if concludes or not turn.parallel else [*own, *reply.tool_calls])


def _text_parameter(turn: Turn, tool: str) -> str | None:
    texts = [name for name, schema in turn.parameters(tool).items() if schema.get("type") == "string"]
    return max(reversed(texts), key=lambda name: bool(_TEXT.search(name)), default=None)


def _label(call: dict[str, Any]) -> str:
    """What a note is about: the short argument of the call, such as a document's id, or else the tool."""
    given = " ".join(" ".join(map(str, call["args"].values())).split())
    return given if 0 < len(given) <= 60 else call["name"]


def _just_read(turn: Turn, calls: dict[str, Any], pad: list[str]) -> list[ToolMessage]:
    spoke = max((at for at, message in enumerate(turn.messages) if message.type != "tool"), default=0)
    results = (each for each in turn.messages[spoke:] if isinstance(each, ToolMessage) and len(each.text) > gists.SHORT)
    return [each for each in results if calls[each.tool_call_id]["name"] not in pad and not gists.is_search(each.text)]


def _note(turn: Turn, tool: str, about: dict[str, Any], result: str) -> dict[str, Any]:
    points = gists.points(result, turn.language)
    kept = writing.fit(points, writing.SECTION_TOKENS) if result.startswith("- ") else points[:SENTENCES]
    keys = {name: _label(about) for name, schema in turn.parameters(tool).items() if schema.get("type") == "string"}
    return keys | {str(_text_parameter(turn, tool)): f"[[{_label(about)}]]\n{gists.as_bullets(kept)}"}


def _notes_in(turn: Turn, calls: dict[str, Any]) -> dict[str, list[str]]:
    """By label, those that the window shows: in its own calls, or read back."""
    texts = [str(value) for id, call in calls.items() if id.endswith(OWN_CALL) for value in call["args"].values()]
    texts += [each.text for each in turn.messages if getattr(each, "tool_call_id", "").endswith(OWN_CALL)]
    notes: dict[str, list[str]] = {}
    points: list[str] = []
    for line in "\n".join(texts).replace("\\n", "\n").splitlines():
        if line.startswith("- "):
            points.append(re.split(r"""['"][,}\]]| \[\[""", line[2:])[0])  # a list of notes may come as JSON
        if label := _LABEL.search(line):
            points = notes[label[1]] = []
    return notes


def _without_own_calls(message: BaseMessage) -> BaseMessage | None:
    calls = getattr(message, "tool_calls", [])
    others = [call for call in calls if not call["id"].endswith(OWN_CALL)]
    if getattr(message, "tool_call_id", "").endswith(OWN_CALL) or (calls and not others):
        return None
    return message if others == calls else message.model_copy(update={"tool_calls": others})


def _with_notes(message: BaseMessage, calls: dict[str, Any], notes: dict[str, list[str]]) -> BaseMessage:
    if not isinstance(message, ToolMessage) or not gists.is_forgotten(message):
        return message
    noted = notes.get(_label(calls[message.tool_call_id]), [])
    known = list(dict.fromkeys([*noted, *gists.bullets(message.text)]))
    return message.model_copy(update={"content": gists.as_bullets(known)})
