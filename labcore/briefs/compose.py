"""Writes a worker's brief from the elements that are switched on."""

from collections.abc import Collection

from labcore.briefs.reading import ELEMENTS
from labcore.content import has, text


def compose(
    name: str,
    scope: str,
    language: str,
    elements: Collection[str] = ELEMENTS,
    *,
    writes: bool = False,
    own: bool = False,
) -> str:
    """`own` is for a user's documents, which are about no expedition."""
    keys = [f"brief.{key}" for key in ("opening", *ELEMENTS) if key == "opening" or key in elements]
    if writes:
        keys = ["brief.limits_writing" if key == "brief.limits" else key for key in keys] + ["brief.write_section"]
    if own:
        keys = [f"corpus.{key}" if has(f"corpus.{key}") else key for key in keys]
    return "\n".join(text(key, language, name=name, scope=scope) for key in keys)
