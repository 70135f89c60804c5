"""Every word that the lab shows. A language is a folder of YAML files here, and another in each course.

Nested keys join with dots.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

from labcore.coursefiles import own_folder
from labcore.paths import COURSE

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"


def read_yaml(path: Path) -> Any:
    """Any YAML file of the project's own. libyaml, which not every PyYAML has, is ten times as quick."""
    with path.open("rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in FOLDER.glob("*/common.yaml")))


@cache
def catalog(language: str) -> dict[str, Any]:
    builtin = COURSE / "words" / (language if (COURSE / "words" / language).is_dir() else DEFAULT_LANGUAGE)
    entries: dict[str, Any] = {}
    for path in (*sorted((FOLDER / language).glob("*.yaml")), *sorted(builtin.glob("*.yaml"))):
        entries.update(_flatten(read_yaml(path) or {}, ""))
    if course := own_folder():
        from labcore.coursefiles.words import stand_ins, written_in

        return stand_ins(course) | entries | written_in(course / "words" / language)
    return entries


def _flatten(tree: dict[Any, Any], prefix: str) -> Iterator[tuple[str, Any]]:
    for name, value in tree.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def has(key: str, language: str = DEFAULT_LANGUAGE) -> bool:
    return key in catalog(language)


def entry(key: str, language: str) -> Any:
    """A list or other raw value. A missing key is a KeyError, so that tests notice it."""
    return catalog(language)[key]


@lru_cache(maxsize=64)
def section(prefix: str, language: str) -> dict[str, Any]:
    """Shared between callers, so treat it as read-only."""
    return {key[len(prefix) + 1 :]: value for key, value in catalog(language).items() if key.startswith(f"{prefix}.")}


def text(key: str, language: str, /, **values: Any) -> str:
    """The string, with its {placeholders} filled. Numbers and lists are written as the language writes them."""
    words = found if isinstance(found := entry(key, language), str) else str(found)
    return words.format_map({name: _written(value, language) for name, value in values.items()})


def number(value: float, language: str, decimals: int = 0) -> str:
    marks = {ord(","): entry("language.thousands", language), ord("."): entry("language.decimal", language)}
    return f"{value:,.{decimals}f}".translate(marks)


def _written(value: Any, language: str) -> Any:
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(value, language, 0 if value == int(value) else 1 if round(value, 1) == value else 2)
    if isinstance(value, list | tuple):
        words = [str(_written(item, language)) for item in value]
        return f"{', '.join(words[:-1])} {entry('language.and', language)} {words[-1]}" if words[1:] else "".join(words)
    return value
