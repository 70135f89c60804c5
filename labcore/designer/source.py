"""Small pieces of Python source, laid out as a formatter would leave them."""

import builtins
from collections.abc import Iterable, Sequence

WIDTH = 100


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
