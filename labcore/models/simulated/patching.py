"""A schema that asks for JSON Patch operations: edits a document in the prompt with what the user last said."""

import ast
import re
from contextlib import suppress
from typing import Any

from labcore.models.simulated import dialogue, matching, spotting
from labcore.models.simulated.turn import Turn

_DOCUMENT = re.compile(r"""\bid=["']?([\w-]+)[^{}]{0,200}?^(\{.*\})$""", re.MULTILINE)


def patch_field(schema: dict[str, Any]) -> str | None:
    fields = schema.get("properties", {}).items()
    return next((key for key, part in fields if {"op", "path"} <= {*part.get("items", {}).get("properties", ())}), None)


def bears_on_a_document(turn: Turn) -> bool:
    return any(_shared(turn, document) >= 2 for document in _documents(turn).values())


def edits(schema: dict[str, Any], turn: Turn) -> dict[str, Any]:
    key, documents = patch_field(schema), _documents(turn)
    if not key or not documents:
        return {key: []} if key else {}
    name = max(documents, key=lambda each: _shared(turn, documents[each]))
    document, said = documents[name], (dialogue.statements(turn) or [turn.request])[-1]
    said = next(filter(dialogue.is_statement, dialogue.split(turn.request)[::-1]), said).rstrip(".! ")
    texts = [field for field, value in document.items() if isinstance(value, str | None)]
    lists = [
        field for field, value in document.items() if isinstance(value, list) and all(isinstance(v, str) for v in value)
    ]
    patches = [
        {"op": "replace", "path": f"/{field}", "value": found}
        for field in texts
        if not re.search("date|day|deadline", field) and (found := spotting.spot(field, said))
    ]
    if lists and said not in document[lists[-1]]:
        patches.append({"op": "add", "path": f"/{lists[-1]}/-", "value": said})
    elif not patches and not lists and texts:
        patches.append({"op": "replace", "path": f"/{texts[0]}", "value": f"{document[texts[0]] or ''} {said}".strip()})
    return {field: name for field in schema["properties"] if field.endswith("id")} | {key: patches}


def _shared(turn: Turn, document: dict[str, Any]) -> int:
    latest = matching.telling((dialogue.split(turn.request) or [""])[-1], turn.language)
    return len(set(latest) & set(matching.telling(str([*document.values()]), turn.language)))


def _documents(turn: Turn) -> dict[str, dict[str, Any]]:
    found = {}
    for name, written in _DOCUMENT.findall(turn.system):
        with suppress(ValueError, SyntaxError, TypeError):
            found[name] = dict(ast.literal_eval(written))
    return found
