"""The words of an instructor's course."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from labcore.coursefiles import visible
from labcore.coursefiles.documents import Document
from labcore.coursefiles.toggles import script_files


class _Prose(str):
    """People write dicts in it, so braces are left alone unless they name a value."""

    def format_map(self, values: Any) -> str:
        return re.sub(r"\{(\w+)\}", lambda found: str(values.get(found[1], found[0])), self)


def written_in(folder: Path) -> dict[str, Any]:
    documents = map(Document, visible(folder.glob("*.y*ml")))
    return {key: value for each in documents if each.root for key, value in _entries(each, each.root, "")}


def placeholders_in(folder: Path) -> Iterator[tuple[Document, str, str]]:
    """Each with its file and the key of its words. One in backticks may be code."""
    for document in map(Document, visible(folder.glob("words/*/*.y*ml"))):
        for key, words in _entries(document, document.root, "") if document.root else ():
            prose = re.sub(r"`+[^`]*`+", "", "\n".join(words) if isinstance(words, list) else words)
            yield from ((document, key, name) for name in re.findall(r"(?<!\{)\{(\w+)\}", prose))


def _entries(document: Document, node: yaml.Node, key: str) -> Iterator[tuple[str, Any]]:
    if isinstance(node, yaml.MappingNode):
        for name, value in node.value:
            yield from _entries(document, value, f"{key}.{name.value}".lstrip("."))
    elif not key:
        raise document.mistake((), "not_fields", name=document.path.name)
    elif isinstance(node, yaml.SequenceNode):
        yield key, [_Prose(item.value) for item in node.value]
    else:
        yield key, _Prose(node.value)


def stand_ins(folder: Path) -> dict[str, Any]:
    """For a language that lacks them: what its scripts say of themselves, and its words in any other language."""
    found: dict[str, Any] = {}
    for file in script_files():
        name, (title, _, blurb) = file.path.stem, file.about.partition("\n")
        found |= {f"page.{name}.title": title.rstrip(".") or name, f"page.{name}.blurb": " ".join(blurb.split())}
        for toggle in file.toggles:
            found |= {
                f"{name}.setting.{toggle.name}.label": toggle.name,
                f"{name}.setting.{toggle.name}.help": toggle.help,
            }
    found = {key: _Prose(words) for key, words in found.items()}
    for language in reversed(visible(folder.glob("words/*"))):
        found |= written_in(language)
    return found
