"""The report that a run wrote, and where its sections clash."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from labcore.scoring.activity import ToolUse
from labcore.trace.evidence import Clash
from labcore.words import sentences


@dataclass(frozen=True)
class Section:
    title: str
    text: str
    author: str


def sections_of(calls: list[ToolUse]) -> list[Section]:
    sections = []
    for call in calls:
        if call.name == "escribir_seccion" and isinstance(call.args.get("texto"), str):
            lead, *rest = re.split(r"^## +(.+)\n?", call.args["texto"], flags=re.MULTILINE)
            parts = [(str(call.args.get("titulo", "")), lead)] if lead.strip() else []
            parts += zip(rest[::2], rest[1::2], strict=True)
            sections += [Section(title.strip(), text.strip(), call.agent) for title, text in parts]
    return sections


def _form(section: Section) -> str:
    marks = [line[:1] for line in section.text.splitlines()]
    return "table" if "|" in marks else "list" if "-" in marks or "*" in marks else "prose"


def _voice(section: Section) -> str:
    opening = section.text.partition("\n\n")[0]
    personal = not opening.startswith("-") and re.search(r"\b(I|we|me|yo|nosotros)\b", opening)
    return "personal" if personal else "impersonal"


def _number(section: Section) -> str:
    found = re.match(r"\d+[.)]", section.title)
    return found[0] if found else ""


def _opening(section: Section) -> str:
    return next(iter(sentences(section.text)), "")


def clashes(sections: list[Section]) -> list[Clash]:
    """Choices that different authors made blind: unlike where they should agree, alike where they should differ."""
    if len({section.author for section in sections}) < 2:
        return []
    found: list[Clash] = []
    kind: Any
    for kind, trait in (("form", _form), ("voice", _voice)):
        groups = _grouped(sections, trait)
        if len(groups) > 1:
            found.append({"kind": kind, "groups": groups})
    for kind, trait in (("number", _number), ("opening", _opening)):
        repeated = {value: group for value, group in _grouped(sections, trait).items() if value and len(group) > 1}
        if repeated:
            found.append({"kind": kind, "groups": repeated})
    return found


def _grouped(sections: list[Section], trait: Callable[[Section], str]) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for index, section in enumerate(sections):
        groups.setdefault(trait(section), []).append(index)
    return groups
