"""Reads an answer from a file."""

import re
from pathlib import Path
from typing import Any

import lxml.html
import yaml

from labcore import textfiles
from labcore.content import languages, text
from labcore.gates.grading import Answer, Exercise
from labcore.gates.parts import Briefs, Choice, Code, Levers, StateDesign
from labcore.sandbox.sources import read_script
from labcore.textfiles import UnreadableFile
from labcore.words import terms

MAX_BYTES = 100_000
_PAGES = (".html", ".htm")
_CLASS = re.compile(r"^\s*class \w+\(", re.MULTILINE)  # a short one is also YAML
# "A:", "## Worker C", "**Brief A**", "[worker_c]", "Prediction: ..."
_HEADING = re.compile(
    r"^[#*\[=\- \t]*(?:(?:brief|worker|encargo)[ _]+(?:(?:for|de|del|para) +)?(?:worker[ _])?)?"
    r"(?P<name>[a-j]|predicti?on|predicci[oó]n)(?: *\([^)\n]*\))?(?:[*\]=\- \t]*$|[*\]]* *[:)\]][* \t]*)",
    re.IGNORECASE | re.MULTILINE,
)


def read_answer(path: Path, exercise: Exercise) -> Answer:
    """Code or a brief as it is; several briefs under their letters; anything else as YAML or JSON, by part."""
    parts = exercise.parts
    suffix, language = path.suffix.lower(), exercise.language
    if suffix in (".zip", ".rar", ".7z", ".gz"):
        raise UnreadableFile(exercise.say("problem.packed", name=path.name))
    is_script = isinstance(parts[0], Code) or (isinstance(parts[0], StateDesign) and suffix in (".py", ".ipynb"))
    if len(parts) == 1 and is_script and suffix not in _PAGES:
        return {parts[0].id: read_script(path, language)}
    written = textfiles.read(path, language, limit=MAX_BYTES)
    written = _words_on(written) if suffix in _PAGES else written
    if len(parts) == 1 and is_script:
        return {parts[0].id: written}
    data = _mapping(written)
    if any(part.id in data for part in parts):
        spelled = _mapping(written, yaml.BaseLoader)  # an option may be called `no`
        given = {part.id: (spelled if isinstance(part, Choice) else data).get(part.id) for part in parts}
        return {part.id: _as_answer(part, given[part.id], exercise) for part in parts}
    for part in parts:
        if isinstance(part, Levers) and data:
            return {part.id: data}
        if isinstance(part, StateDesign):
            return {part.id: data if data and not _CLASS.search(written) else written}
        if isinstance(part, Briefs) and len(part.start) == 1:
            return {part.id: _as_answer(part, written, exercise)}
        if isinstance(part, Briefs) and part.start.keys() <= (sections := _sections(written, data)).keys():
            return {p.id: _as_answer(p, sections if p is part else sections.get(p.id), exercise) for p in parts}
    keys = [f"`{part.id}`" for part in parts]
    raise UnreadableFile(exercise.say("problem.not_answer", name=path.name, keys=keys))


def _words_on(page: str) -> str:
    """Moodle hands over what was typed in its box as a web page."""
    tree = lxml.html.document_fromstring(f"<html>{page}")
    for line in tree.iter("p", "br", "div", "li"):
        line.tail = "\n" + (line.tail or "").lstrip("\r\n")
    return str(tree.xpath("string(//body)")).replace("\xa0", " ")


def _mapping(written: str, loader: Any = yaml.SafeLoader) -> dict[str, Any]:
    try:
        # An alias lets a small file stand for a huge value.
        if any(isinstance(event, yaml.AliasEvent) for event in yaml.parse(written, yaml.SafeLoader)):
            return {}
        data = yaml.load(written, loader)
    except (yaml.YAMLError, RecursionError, ValueError):
        return {}
    return {str(key).lower(): value for key, value in data.items()} if isinstance(data, dict) else {}


def _sections(written: str, data: dict[str, Any]) -> dict[str, str]:
    if "a" in data and all(isinstance(value, str) for value in data.values()):
        return data
    rest = _HEADING.split(written)[1:]
    names = [name.lower() if len(name) == 1 else "prediction" for name in rest[::2]]
    return dict(zip(names, map(str.strip, rest[1::2]), strict=True))


def _as_answer(part: Any, value: Any, exercise: Exercise) -> Any:
    if isinstance(part, Briefs):
        if isinstance(value, dict):
            return {str(letter).lower(): brief for letter, brief in value.items()}
        return {next(iter(part.start)): value}
    if isinstance(part, Choice) and isinstance(value, str) and value not in part.options:
        return value.lower() if value.lower() in part.options else _closest(value, part, exercise)
    return value


def _closest(words: str, part: Choice, exercise: Exercise) -> str | None:
    """The option that the words come nearest to, in any language, if one stands out."""

    def shared(option: str, language: str) -> int:
        label = text(f"gate.{exercise.gate.id}.option.{option}", language, **exercise.values)
        return len(set(terms(words, language)) & set(terms(f"{option.replace('_', ' ')} {label}", language)))

    scores = {option: max(shared(option, language) for language in languages()) for option in part.options}
    best = [option for option, score in scores.items() if score == max(scores.values())]
    return best[0] if len(best) == 1 else None
