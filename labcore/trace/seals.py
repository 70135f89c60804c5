"""Tells, without freezing a value again, that nothing in it has changed.

A seal holds every object that the value was made of, and compares by identity: `==` would take 1 for True and 0.0 for
-0.0, and would compare a list that was changed in place with itself. The comparisons run in C.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from operator import is_
from typing import Any

SCALARS = frozenset((str, int, float, bool, type(None)))
_SEQUENCES = frozenset((list, tuple, set, frozenset))
_MOST_LEVELS = 12
_flat = chain.from_iterable


@dataclass(slots=True)
class Seal:
    objects: list[Any] = field(default_factory=list)
    attributes: list[dict[str, Any]] = field(default_factory=list)  # each object's __dict__, which can be swapped
    empty: list[Any] = field(default_factory=list)  # containers that held nothing
    filled: list[Any] = field(default_factory=list)  # the others; a dict is there as its keys and as its values
    sizes: list[int] = field(default_factory=list)
    contents: list[Any] = field(default_factory=list)

    def holds(self) -> bool:
        return (
            not any(self.empty)
            and list(map(len, self.filled)) == self.sizes
            and all(map(is_, _flat(self.filled), self.contents))
            and all(map(is_, map(vars, self.objects), self.attributes))
        )

    def take(self, container: Any, level: int = 0) -> bool:
        """False if there is something in it that could change unseen."""
        kind = type(container)
        if level > _MOST_LEVELS or not (kind is dict or kind in _SEQUENCES):
            return False
        if not container:
            self.empty.append(container)
            return True
        return self._take_items(container, level) and (kind is not dict or self._take_items(container.values(), level))

    def _take_items(self, live: Any, level: int) -> bool:
        items = list(live)
        self.filled.append(live)
        self.sizes.append(len(items))
        self.contents += items
        return all(self.take(item, level + 1) for item in items if type(item) not in SCALARS)


def seal_of_data(value: Any) -> Seal | None:
    seal = Seal()
    return seal if seal.take(value) else None


def seal_of_message(message: Any) -> Seal | None:
    seal, extra = Seal([message], [vars(message)]), message.__pydantic_extra__
    return seal if seal._take_items(vars(message).values(), 0) and (extra is None or seal.take(extra)) else None


def joined(seals: Iterable[Seal]) -> Seal:
    whole = Seal()
    for seal in seals:
        whole.objects += seal.objects
        whole.attributes += seal.attributes
        whole.empty += seal.empty
        whole.filled += seal.filled
        whole.sizes += seal.sizes
        whole.contents += seal.contents
    return whole
