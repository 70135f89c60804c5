"""A gate with its names and numbers filled in. Seed 0 is the curriculum's own."""

import random
import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from jinja2 import Environment, StrictUndefined, Template

from labcore.archive.documents import builtin_archive
from labcore.briefs.compose import compose
from labcore.briefs.reading import ELEMENTS
from labcore.content import entry, has, text
from labcore.coursefiles import source_of
from labcore.gates.exercises import Gate

# Only a course's files are templates. An answer never is.
_JINJA = Environment(undefined=StrictUndefined, keep_trailing_newline=True)
_LONE_EXPRESSION = re.compile(r"\{\{((?:(?!\{\{).)*)\}\}")
_source = lru_cache(maxsize=64)(source_of)


def rows_of(gate: Gate, seed: int) -> tuple[int, ...]:
    """The row taken from each list. Later seeds go round all but the first, so the next seed always differs."""
    return tuple(1 + (seed - 1) % (len(rows) - 1) if seed and rows[1:] else 0 for rows in gate.variants)


class Variant:
    def __init__(self, gate: Gate, seed: int, language: str) -> None:
        self.gate, self.seed, self.language = gate, seed, language
        self.archive = builtin_archive(language)
        # The curriculum leaves many names open. Later variants hold the learner to theirs, or an old answer would pass.
        self.values: dict[str, Any] = {"exact_names": seed != 0}
        for rows, row in zip(gate.variants, rows_of(gate, seed), strict=True):
            self.values |= rows[row]
        for name, template in gate.values.items():
            self.values[name] = self.fill(template)

    def say(self, key: str, /, **values: Any) -> str:
        """The gate's own words, or else those that all gates share."""
        own = f"gate.{self.gate.id}.{key}"
        return text(own if has(own) else f"gates.{key}", self.language, **self.values | values)

    def hints(self) -> list[str]:
        key = f"gate.{self.gate.id}.hints"
        return [hint.format_map(self.values) for hint in entry(key, self.language)] if has(key) else []

    def shuffled(self, items: Iterable[str], salt: str) -> list[str]:
        ordered = list(items)
        random.Random(f"{self.gate.id} {self.seed} {salt}").shuffle(ordered)
        return ordered

    def fill(self, template: Any) -> Any:
        """Fills every string inside. One that is a single {{ expression }} becomes its value, of any type."""
        if isinstance(template, list):
            return [self.fill(item) for item in template]
        if isinstance(template, dict):
            return {self.fill(key): self.fill(value) for key, value in template.items()}
        if not isinstance(template, str) or not re.search(r"\{[{%]", template):
            return template
        if lone := _LONE_EXPRESSION.fullmatch(template):
            return _expression(lone[1])(**self._names())
        return _template(template).render(self._names())

    def snippet(self, slot: str, option: str) -> str:
        return str(self.fill(self.gate.slots[slot][option])).rstrip("\n")

    def script(self, **chosen: str) -> str:
        """The gate's script with one option in each slot. A slot's first option is the solution's."""
        options = {slot: next(iter(options)) for slot, options in self.gate.slots.items()} | chosen
        return self.script_with({slot: self.snippet(slot, option) for slot, option in options.items()})

    def script_with(self, snippets: dict[str, str]) -> str:
        source = _source(self.gate.folder / "script.py.jinja")
        return _template(source).render(self._names() | snippets)

    def _names(self) -> dict[str, Any]:
        subtopics = {subtopic.id: subtopic for subtopic in self.archive.subtopics}

        def brief(subtopic: str, without: Collection[str] = ()) -> str:
            elements = [element for element in ELEMENTS if element not in without]
            return compose(subtopics[subtopic].name, subtopics[subtopic].scope, self.language, elements)

        def name(subtopic: str) -> str:
            return subtopics[subtopic].name

        return {"say": self.say, "script": self.script, "brief": brief, "name": name, **self.values}


@lru_cache(maxsize=512)
def _template(source: str) -> Template:
    return _JINJA.from_string(source)


@lru_cache(maxsize=512)
def _expression(source: str) -> Any:
    return _JINJA.compile_expression(source, undefined_to_none=False)
