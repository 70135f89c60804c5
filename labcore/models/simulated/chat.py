"""Its side of a conversation: reports what tools returned, recalls, sums up, and answers from the text it is given."""

import json
import re
from contextlib import suppress
from typing import Any

from langchain_core.messages import BaseMessage

from labcore.models.simulated import arithmetic, dialogue, matching
from labcore.models.simulated.material import clip
from labcore.models.simulated.turn import Turn
from labcore.words import fold, terms

RESULT_CHARACTERS = 300
MOST_STATEMENTS = 12
_OWN_NAME = re.compile(r"\b(my name|who am i|como me llamo|mi nombre|quien soy)\b")
_RECALLS = re.compile(
    r"\b(what|which|where|who)\b.*\b(do|did|have|was|am) i\b|\bdo you (remember|recall)\b|\bmy favou?rite\b"
    r"|\babout me\b|\b(recuerdas|te acuerdas|te (dije|conte|pregunte)|que me gusta|donde vivo"
    r"|mi \w+ favorit[oa]|sabes de mi)\b"
)
_MINE = re.compile(r"\b(what|which|where|who|when|how|cual|que|donde|como|cuant\w+)\b.*\b(my|mis?)\b")
_SUMS_UP = re.compile(r"\b(summar\w+|resum\w+)\b[^.]*\b(conversa\w+|chat|messages|mensajes|above|history|historial)\b")
_HOLDS_A_SUMMARY = re.compile(r"\b(?:summary of|resumen de)\b[^.:]{0,60}:")
_KEEPS = re.compile(
    r"\b(update|create|extract|collect\w*|actualiza|extrae)\b[^.\n]*"
    r"\b(memor\w+|profile|perfil|user information|instructions)\b"
)


def results(messages: list[BaseMessage]) -> list[str]:
    """A handoff's acknowledgement is no result."""
    names = {call["id"]: call["name"] for message in messages for call in getattr(message, "tool_calls", ())}
    handing = [id for id, name in names.items() if re.match("transfer_|handoff_", name) and "_to_" in name]
    return [
        str(each.text) for each in messages if each.type == "tool" and getattr(each, "tool_call_id", "") not in handing
    ]


def asks_to_recall(request: str) -> bool:
    asked = fold(" ".join(filter(dialogue.is_question, dialogue.split(request))))
    return len(request) <= dialogue.LONGEST and bool(_OWN_NAME.search(asked) or _RECALLS.search(asked))


def reply(turn: Turn) -> str | None:
    request = turn.request
    is_short = len(request) <= dialogue.LONGEST
    if found := results(turn.since_request):
        return _report(turn, found)
    if len(turn.messages) > 2 and (
        _SUMS_UP.search(fold(request[-400:])) or (is_short and _KEEPS.search(fold(request)))
    ):
        return _summary(turn, turn.messages[: turn.opening])
    last = _HOLDS_A_SUMMARY.split(fold(turn.system))[0][-200:]
    if request and (_SUMS_UP.search(last) or _KEEPS.search(last)):
        return _summary(turn, turn.messages)
    if asks_to_recall(request) or (is_short and _MINE.search(fold(request)) and _bearing(turn)):
        return _recall(turn)
    if dialogue.only_tells(request):
        told = [part.rstrip(".! ") for part in dialogue.split(request) if dialogue.is_statement(part)]
        name, news = dialogue.user_name(turn), [part for part in told if len(part) > 30 or not dialogue.name_in(part)]
        hello = turn.say("hello_name", name=name) if name else turn.say("hello")
        return f"{hello} {turn.say('noted', said=_quoted(turn, news))}" if news else hello
    if is_short and (written := arithmetic.expression(request)) and (value := arithmetic.value(written)):
        return f"{written} = {value}"
    return None


def from_context(turn: Turn) -> str | None:
    """The sentences of the prompt that say most about its question."""
    texts = [str(message.text) for message in turn.messages if message.type != "ai" or message.name]
    prompt = "\n".join(texts).replace("\\n", "\n")
    asked = re.findall(r"(?im)\b(?:question|pregunta)\b:? +(.{8,300}?)(?:\?|$| using )", prompt)
    question = next((part for part in dialogue.split(turn.request)[::-1] if part.endswith("?")), "".join(asked[-1:]))
    wanted = set(terms(" ".join(matching.telling(question, turn.language)), turn.language))
    given = [
        re.sub(r"^.*(?:page_content=|[cC]ontexto?:)\W*", "", part)
        for part in dialogue.split(re.sub(r"<[^<>]*>|', '", "\n", prompt))
        if not dialogue.is_question(part) and not re.search(r"(?i)\b(you|your|answer|question|eres|responde)\b", part)
    ]
    shared = {part: len(wanted & set(terms(part, turn.language))) for part in given if part not in question}
    best = sorted(
        (part for part in shared if shared[part] >= max(1, min(2, len(wanted) - 1))), key=lambda p: -shared[p]
    )
    return " ".join(clip(part, RESULT_CHARACTERS) for part in best[:2]) or None


def in_mind(turn: Turn) -> str:
    """What it adds to any other answer, if it knows something of the user."""
    known = _bearing(turn) or [fact for fact in _known(turn) if len(fact) > 30 or not dialogue.name_in(fact)][-2:]
    return turn.say("in_mind", said=_quoted(turn, known[-2:])) if known else ""


def _known(turn: Turn) -> list[str]:
    return dialogue.statements(turn, with_request=False)


def _bearing(turn: Turn) -> list[str]:
    wanted = set(terms(" ".join(matching.telling(turn.request, turn.language)), turn.language))
    return [fact for fact in _known(turn) if wanted & set(terms(fact, turn.language))]


def _recall(turn: Turn) -> str:
    name = dialogue.user_name(turn) if _OWN_NAME.search(fold(turn.request)) else ""
    wants_more = not _OWN_NAME.search(fold(turn.request)) or _RECALLS.search(fold(turn.request))
    earlier = [clip(str(each.text), 120) for each in turn.messages[: turn.opening] if each.type == "human"]
    facts = (_bearing(turn) or _known(turn) or earlier)[-3:] if wants_more else []
    parts = [turn.say("your_name", name=name)] * bool(name) + [turn.say("you_said", said=_quoted(turn, facts))] * bool(
        facts
    )
    return " ".join(parts) or turn.say("not_told")


def _summary(turn: Turn, messages: list[BaseMessage]) -> str:
    asked = [part for each in messages if each.type == "human" for part in dialogue.split(str(each.text))]
    questions = [
        clip(part, 120) for part in asked if not dialogue.is_statement(part) and not dialogue.is_greeting(part)
    ]
    facts = dialogue.statements(turn)[-MOST_STATEMENTS:]
    parts = [turn.say("user_said", said=_quoted(turn, facts))] if facts else []
    parts += [turn.say("user_asked", said=_quoted(turn, questions[-3:]))] if questions else []
    return " ".join(parts) or turn.say("not_told")


def _report(turn: Turn, found: list[str]) -> str:
    if all(arithmetic.NUMBER.fullmatch(each.strip()) for each in found):
        return turn.say("result", value=found[-1].strip())
    return (
        " ".join(dict.fromkeys(clip(" ".join(_prose_of(each).split()), RESULT_CHARACTERS) for each in found[-4:]))
        or "…"
    )


def _prose_of(result: str) -> str:
    """Of a long result in JSON, its longest text."""

    def texts(value: Any) -> list[str]:
        parts = list(value.values()) if isinstance(value, dict) else value
        return [text for part in parts for text in texts(part)] if isinstance(parts, list) else [str(value)]

    with suppress(ValueError, RecursionError):
        if len(result) > RESULT_CHARACTERS:
            return max(texts(json.loads(result)), key=len)
    return result


def _quoted(turn: Turn, said: list[str]) -> list[str]:
    return [turn.say("quoted", said=re.sub("[“”«»]", '"', each)) for each in said]
