"""Reducers. Each takes the key's current value and one write, and returns the new value."""

from typing import Any

Item = dict[str, Any]


def last_write(current: Any, new: Any) -> Any:
    return new


def latest_wins(current: Item, new: Item) -> Item:
    return new if not current or new["timestamp"] > current["timestamp"] else current


# A reducer takes exactly two positional arguments, so the limit is keyword-only.
def capped(current: list[Any], new: list[Any], *, cap: int = 50) -> list[Any]:
    return (current + new)[-cap:]


def priority_merge(current: list[Item], new: list[Item]) -> list[Item]:
    return sorted(current + new, key=lambda item: item["confidence"], reverse=True)[:5]
