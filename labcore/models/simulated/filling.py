"""Fills a JSON schema from the prompt: a tool's arguments, or a structured answer."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import Any

from labcore.models.simulated import arithmetic, dialogue, general, matching, patching, spotting
from labcore.models.simulated.material import clip, read
from labcore.models.simulated.turn import Turn
from labcore.words import fold, terms

USUAL_ITEMS, DEEPEST = 2, 8
SOME_DAY = "2030-01-15"  # for a date that nobody gave: the model has no clock
_PROSE = re.compile(
    r"query|question|text|content|body|message|request|task|descri|prompt|input|instruct|topic|brief|reflect|thought"
    r"|memory|fact|note|summary|reason|answer|response|consulta|pregunta|texto|tema|tarea|mensaje|^q$|__arg"
)
_ASKS_FOR = re.compile(r"query|question|topic|brief|consulta|pregunta|tema")
_SHORT = re.compile(r"name|title|role|place|label|affiliation|category|nombre|titulo|lugar")
_OF_THE_USER = re.compile(r"memor|interest|prefer|hobb|likes|fact|task|gusto|interes|tarea|recuerdo")
_MORE_WORK = re.compile(
    r"need|requir|should|missing|retry|revis|clarif|continue|error|unsafe|harm|spam|flag|necesit|falta"
)
_ORDER = re.compile(
    r"(?i)^\W*(?:please |also |then )?(?:search|look up|find|busca)(?: the web| online| en la web)?(?: for| sobre)? "
)
_REQUESTS = frozenset(terms("recommend explain suggest describe list hello hi recomienda explica", "en"))


class Unknown(Exception):
    """The request points at a value that the window does not hold."""


@dataclass
class Filler:
    turn: Turn
    tool: dict[str, Any]  # its name, description and parameters
    words: str = ""  # the part of the request that is for it. With none, the schema is the answer itself
    earlier: list[str] = field(default_factory=list)  # results that it may pass on, the latest last
    operands: tuple[float | arithmetic.Earlier, ...] = ()
    refers_back: bool = False

    def fill(self) -> Any:
        schema = self.tool.get("parameters", {})
        self._numbers = self._numbers_for(schema)
        filled = self._value(schema, self.tool.get("name", ""), None, 0)
        return filled | patching.edits(schema, self.turn) if isinstance(filled, dict) else filled

    @cached_property
    def _facts(self) -> list[str]:
        return dialogue.statements(self.turn)

    @cached_property
    def _said(self) -> list[str]:
        """Where to look for a value, the likeliest first."""
        asked = [str(message.text)[:5000] for message in reversed(self.turn.messages) if message.type == "human"]
        return [text for text in (self.words, *asked, *reversed(self._facts)) if text]

    def _numbers_for(self, schema: dict[str, Any]) -> list[float]:
        """Those of the request. An earlier result takes the place of one that is missing."""
        results = [found[-1] for text in self.earlier if (found := arithmetic.numbers(text))]
        if self.operands:
            return [(results[-each.back :] or [0])[0] if isinstance(each, tuple) else each for each in self.operands]
        given = arithmetic.numbers(self.words or self.turn.request)
        fields = schema.get("properties", {})
        wanted = [
            key for key in schema.get("required", fields) if fields.get(key, {}).get("type") in ("integer", "number")
        ]
        if self.words and len(given) < len(wanted):
            if results:
                return [results[-1], *given]
            if self.refers_back and given and len(wanted) == len(fields):
                raise Unknown
        return given + [number for text in self._said[1:] for number in arithmetic.numbers(text)] * bool(self.words)

    def _value(self, schema: Any, name: str, nth: int | None, depth: int) -> Any:
        """`nth` is the place in a list, whose items must differ."""
        schema = self._resolved(schema)
        if depth > DEEPEST:
            return None
        if options := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
            chosen = matching.choose(options, self.turn, schema.get("description", ""), self._with_operation())
            return options[(options.index(chosen) + (nth or 0)) % len(options)]
        match schema.get("type", "object" if "properties" in schema else "string"):
            case "object":
                return self._object(schema, nth, depth)
            case "array":
                return self._list(schema, name, nth, depth)
            case "integer" | "number":
                return self._number(schema, name, nth)
            case "boolean":  # it approves, so that a loop ends
                return not _MORE_WORK.search(fold(name))
        return self._text(schema, name, nth)[: schema.get("maxLength")]

    def _with_operation(self) -> str:
        sums = arithmetic.operations(arithmetic.expression(self.words))
        return f"{self.words} {sums[0].names}" if sums else self.words

    def _resolved(self, schema: Any) -> dict[str, Any]:
        if not isinstance(schema, dict):
            return {}
        if "$ref" in schema:
            return self.tool.get("parameters", {}).get("$defs", {}).get(schema["$ref"].rpartition("/")[2], {})
        if kinds := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
            own = {key: part for key, part in schema.items() if not key.endswith("Of")}
            return own | self._resolved(next((kind for kind in kinds if kind.get("type") != "null"), {}))
        return schema | {"type": schema["type"][0]} if isinstance(schema.get("type"), list) else schema

    def _object(self, schema: dict[str, Any], nth: int | None, depth: int) -> dict[str, Any]:
        filled = {}
        for key, part in schema.get("properties", {}).items():
            kind = self._resolved(part)
            is_optional = key not in schema.get("required", ()) and (self.words or (self._facts and "default" in kind))
            if not is_optional or self._is_given(key, kind):
                filled[key] = self._value(part, key, nth, depth + 1)
        return filled

    def _is_given(self, key: str, schema: dict[str, Any]) -> bool:
        text = self.words or " ".join(self._said)
        if schema.get("type") in ("integer", "number"):
            return spotting.number_for(key, text) is not None
        named = any(matching.mentions(str(option), text) for option in schema.get("enum", ()))
        return named or bool(
            spotting.spot(key, text) or _ASKS_FOR.search(key) or (not self.words and _OF_THE_USER.search(key))
        )

    def _list(self, schema: dict[str, Any], name: str, nth: int | None, depth: int) -> list[Any]:
        item = self._resolved(schema.get("items"))
        if self.words and item.get("type") in ("integer", "number"):
            return [int(each) if item["type"] == "integer" else each for each in arithmetic.numbers(self.words)]
        asked = general.asked_count(self.turn, name) or general.count_in(schema.get("description", ""), name)
        about_user = len(self._about_user(name)) if _OF_THE_USER.search(name) else 0
        count = (asked if nth is None else None) or about_user or (1 if self.words else USUAL_ITEMS)
        count = min(
            max(count, schema.get("minItems", 0)), schema.get("maxItems", 100), len(item.get("enum", ())) or 100
        )
        if depth > DEEPEST - 3:  # a schema that holds itself
            count = schema.get("minItems", 0)
        parts = schema.get("prefixItems") or [item] * count
        return [self._value(part, name, (nth or 0) * count + at, depth + 1) for at, part in enumerate(parts)]

    def _about_user(self, name: str) -> list[str]:
        return [fact for fact in self._facts if "memor" in name or not dialogue.name_in(fact) or len(fact) > 30]

    def _number(self, schema: dict[str, Any], name: str, nth: int | None) -> float:
        low = schema.get("minimum", schema.get("exclusiveMinimum", float("-inf")) + 1)
        high = schema.get("maximum", schema.get("exclusiveMaximum", float("inf")) - 1)
        number = None if self.operands else spotting.number_for(name, self.words or self.turn.request)
        if not self.words and re.search(r"score|rating|confidence|quality|puntua|confianza", name):
            scale = arithmetic.numbers(schema.get("description", "").replace("-", " "))
            number = high if high < float("inf") else max(scale, default=1 if schema["type"] == "number" else 10)
        elif not self.words and number is None and (nth is not None or re.search(r"(?i)(\b|_)id$|index|indice", name)):
            number = 0 if nth is None else nth + 1
        elif number is None:
            number = self._numbers.pop(0) if self._numbers else 1
        elif number in self._numbers:
            self._numbers.remove(number)
        number = min(max(number, low), high)
        return int(number) if schema["type"] == "integer" or number == int(number) else number

    def _text(self, schema: dict[str, Any], name: str, nth: int | None) -> str:
        if (form := schema.get("format")) in ("date", "date-time", "time"):
            day = SOME_DAY
            with suppress(ValueError):
                day = date.fromisoformat(spotting.spot("date", " ".join(self._said))).isoformat()
            return {"date": day, "date-time": f"{day}T09:00:00", "time": "09:00:00"}[form]
        if not nth and (found := next(filter(None, (spotting.spot(name, text) for text in self._said)), "")):
            return found
        if form in ("uri", "email"):
            return f"https://example.org/{nth or 0}" if form == "uri" else f"someone{nth or ''}@example.org"
        return self._argument(fold(name)) if self.words else self._answer(schema, fold(name), nth)

    def _argument(self, name: str) -> str:
        if (written := arithmetic.expression(self.words)) and re.search("code|query|input|command", name):
            return f"print({written})" if re.search("(?i)python|repl", self.tool["name"]) else written
        is_prose = _PROSE.search(name)
        known = {
            *terms(f"{self.tool['name']} {name} {self.tool.get('description', '')[:200]}", self.turn.language),
            *_REQUESTS,
        }

        def own_words(text: str) -> list[str]:
            tokens = re.findall(r"\w[\w-]*", text.replace("'s ", " "))
            return [
                each
                for each in tokens
                if set(terms(" ".join(matching.telling(each, self.turn.language)), self.turn.language)) - known
            ]

        own = own_words(self.words)
        if (
            self.earlier
            and self.refers_back
            and (not is_prose or len(own) < 3)
            and not re.search(r"\w [A-Z]", self.words)
        ):
            return self.earlier[-1][:2000]
        if is_prose:
            return _ORDER.sub("", self.words)[:1000]
        marked = re.search(rf"{spotting.QUOTED}|\b(\w+_\w+)\b|(?<=\w )({spotting.ENTITY})", self.words)
        if marked and own_words(found := marked[1] or marked[2] or marked[3]):
            return found
        return " ".join(own[:4]) or (self.earlier[-1][:2000] if self.earlier else self.words[:200])

    def _answer(self, schema: dict[str, Any], name: str, nth: int | None) -> str:
        described = schema.get("description", "")
        if options := general.options_in(described, sure=True):
            return matching.choose(options, self.turn)
        if _OF_THE_USER.search(fold(f"{name} {described}")) and (facts := self._about_user(f"{name} {described}")):
            return facts[-1] if nth is None else facts[nth % len(facts)]
        if nth is not None or _SHORT.search(name):
            gist = general.gist(self.turn, (nth or 0))
            if _SHORT.search(name):
                return f"{' '.join(matching.name_words(name)).capitalize()}: {gist}"
            return general.items(self.turn, (nth or 0) + 1)[-1]
        if _ASKS_FOR.search(name):
            return clip(read(self.turn).subject or self.turn.request, 200)
        return general.answer(self.turn)
