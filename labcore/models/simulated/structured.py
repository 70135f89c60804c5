"""A reply in the form that a prompt shows: JSON, by its schema or an example, or lines such as `SCORE: <number>`."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from labcore.models.simulated.filling import Filler
from labcore.models.simulated.material import TAGGED
from labcore.models.simulated.turn import Turn

_KINDS = {bool: "boolean", int: "integer", float: "number"}
_ASKS_FOR_FORM = re.compile(r"(?i)\b(format\w*|respond\w*|reply|answer|output|return|devuelve|contesta)\b")
_BLANK = re.compile(r"(?m)^[ \t]*(?P<label>[^\W\d][\w ]{0,30}): *[<\[](?P<what>[^<>\[\]\n'\"]{1,120})[>\]] *$")
_SCALE = re.compile(r"\b[01](?:-| to | al? )(\d{1,3})\b")


def reply(turn: Turn, schema: dict[str, Any] | None) -> str | None:
    prompt = TAGGED.sub(" ", f"{turn.system}\n{turn.request}")
    if schema := schema or _shown(prompt):
        return json.dumps(_filled(turn, schema), ensure_ascii=False)
    return _form(turn, prompt)


def _filled(turn: Turn, schema: dict[str, Any]) -> Any:
    return Filler(turn, {"name": "", "parameters": schema}).fill()


def _form(turn: Turn, prompt: str) -> str | None:
    asked = _ASKS_FOR_FORM.search(prompt[:20_000])
    blanks = list(_BLANK.finditer(prompt, asked.end())) if asked else []
    if not blanks:
        return None
    fields = {blank["label"]: _blank_schema(blank["what"], prompt) for blank in blanks}
    # The form is no part of the subject.
    messages = [each.model_copy(update={"content": _BLANK.sub("", each.text)}) for each in turn.messages]
    schema = {"properties": {label.lower(): kind for label, kind in fields.items()}}
    values = _filled(replace(turn, messages=messages), schema)
    return "\n".join(f"{label}: {' '.join(str(values[label.lower()]).split())}" for label in fields)


def _blank_schema(what: str, prompt: str) -> dict[str, Any]:
    if _SCALE.search(what) or re.search(r"(?i)\b(number|integer|int|score|rating|n[uú]mero|nota)\b", what):
        top = (_SCALE.findall(what) or _SCALE.findall(prompt))[:1]
        return {"const": int(top[0])} if top else {"type": "integer"}  # as a judge it approves
    options = re.split(r" ?[|/] ?|,? or |,? o |, ", what)
    return {"enum": options} if options[1:] and all(" " not in each for each in options) else {"description": what}


def _shown(prompt: str) -> dict[str, Any] | None:
    asked = re.search(
        r"(?i)\b(return|respond|reply|output|answer|format\w*|provide|devuelve|responde)\b[^.]{0,80}\bjson\b", prompt
    )
    found, end = [], 0
    for opening in list(re.finditer(r'\{\s*"|\[\s*["{]', prompt))[:200] if asked else ():
        with suppress(ValueError, RecursionError):
            if opening.start() >= end and asked and opening.start() > asked.start():
                value, end = json.JSONDecoder().raw_decode(prompt, opening.start())
                found.append(value)
    schemas = [value for value in found if isinstance(value, dict) and isinstance(value.get("properties"), dict)]
    if found:
        return schemas[-1] if schemas else _schema_of(found[0])
    keys = re.findall(r"""["'`](\w+)["'`]""", prompt[asked.end() : asked.end() + 400]) if asked else []
    return _schema_of(dict.fromkeys(keys, "")) if keys else None


def _schema_of(example: Any) -> dict[str, Any]:
    if isinstance(example, dict):
        return {"properties": {key: _schema_of(part) for key, part in example.items()}, "required": [*example]}
    if isinstance(example, list):
        return {"type": "array", "items": _schema_of(example[0] if example else "")}
    if isinstance(example, str) and re.fullmatch(r"\w+( ?[|/] ?\w+)+", example):
        return {"enum": re.findall(r"\w+", example)}
    return {"type": _KINDS.get(type(example), "string"), "description": str(example)}
