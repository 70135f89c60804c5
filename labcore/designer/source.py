"""Small pieces of Python source, laid out as a formatter would leave them."""

import builtins
import json
from collections.abc import Iterable, Sequence
from typing import Any

WIDTH = 100


def literal(value: Any) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.isprintable() and '"' not in value else repr(value)
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{literal(key)}: {literal(item)}' for key, item in value.items())}}}"
    return repr(value)


def bracketed(opening: str, items: Sequence[str], closing: str, indent: str = "") -> str:
    """On one line if it fits, and otherwise an item a line."""
    line = f"{indent}{opening}{', '.join(items)}{closing}"
    if len(line) <= WIDTH:
        return line
    return "\n".join([indent + opening, *(f"{indent}    {item}," for item in items), indent + closing])


class Namespace:
    """Gives out module-level names, so that an agent called `list` or `work` hides nothing."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._taken = {*dir(builtins), *taken}

    def claim(self, name: str, suffix: str) -> str:
        while name in self._taken:
            name += suffix
        self._taken.add(name)
        return name
