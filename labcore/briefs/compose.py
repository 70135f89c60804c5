"""Writes a worker's brief from the elements that are switched on."""

from collections.abc import Collection

from labcore.briefs.reading import ELEMENTS
from labcore.content import text


def compose(name: str, scope: str, language: str, elements: Collection[str] = ELEMENTS, *, writes: bool = False) -> str:
    keys = ["opening", *(element for element in ELEMENTS if element in elements)]
    if writes:
        keys = ["limits_writing" if key == "limits" else key for key in keys] + ["write_section"]
    return "\n".join(text(f"brief.{key}", language, name=name, scope=scope) for key in keys)
