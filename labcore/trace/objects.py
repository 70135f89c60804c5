"""How values that JSON has no form for are written down."""

import dataclasses
import functools
import re
import sys
import sysconfig
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from types import MemberDescriptorType, SimpleNamespace
from typing import Any

from langgraph.types import Command, Send
from pydantic import BaseModel

MOST_CHARACTERS = 2000
MOST_ARRAY_ITEMS = 10_000
_SECRET = re.compile(r"(api|access|private)_?key|^_+key$|secret|passw|token$|credential|headers|clave", re.IGNORECASE)
_LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib")})
# Not getattr(): a class may define its own, and one that watches reads does.
_own = object.__getattribute__


def attributes_of(value: Any) -> dict[str, Any] | None:
    """An object's fields. None for a library's own object, such as a connection, whose insides are no state."""
    kind: Any = type(value)
    if issubclass(kind, Send):
        return {"node": value.node, "arg": value.arg}
    if issubclass(kind, BaseModel):
        fields = {**_held(value), **(_own(value, "__pydantic_extra__") or {})}
        return fields | _masked(_own(value, "__pydantic_private__") or {}) if _is_users(kind) else fields
    if hasattr(kind, "__dataclass_fields__"):
        fields = _named(value, [field.name for field in dataclasses.fields(kind)])
        if issubclass(kind, Command) and value.graph:
            fields["graph"] = re.sub(r":[^|]*", "", value.graph)  # a namespace holds task ids, new in every run
        return fields | _held(value) if _is_users(kind) else fields
    if kind is SimpleNamespace or (_is_users(kind) and not issubclass(kind, type | BaseException | str | int | float)):
        slots = [name for base in kind.__mro__ for name, at in vars(base).items() if type(at) is MemberDescriptorType]
        return _masked(_named(value, [name for name in slots if name != "__dict__"]) | _held(value)) or None
    return None


def _masked(fields: dict[str, Any]) -> dict[str, Any]:
    """A Run gets shared, and nobody declared these attributes as state: one may be a client's key."""
    return {
        name: "***" if type(item) in (str, bytes, dict) and _SECRET.search(name) else item
        for name, item in fields.items()
    }


def _named(value: Any, names: Iterable[str]) -> dict[str, Any]:
    fields = {}
    for name in names:
        with suppress(AttributeError):  # it was never set, or was deleted
            fields[name] = _own(value, name)
    return fields


def _held(value: Any) -> dict[str, Any]:
    """Without what a `cached_property` keeps there, since to read one is no change."""
    held, cached = _named(value, ["__dict__"]).get("__dict__", {}).copy(), _cached_names(type(value))  # type: ignore[arg-type]
    return {name: item for name, item in held.items() if name not in cached}


@functools.lru_cache(256)
def _cached_names(kind: type) -> set[str]:
    return {name for base in kind.__mro__ for name, at in vars(base).items() if type(at) is functools.cached_property}


@functools.lru_cache(256)
def _is_users(kind: type) -> bool:
    if kind.__module__.partition(".")[0] in sys.stdlib_module_names:
        return False
    path = getattr(sys.modules.get(kind.__module__), "__file__", None) or ""
    return not path.startswith(_LIBRARIES) and "site-packages" not in path


def as_scalar(value: Any) -> Any:
    """The number or the text that stands for a value."""
    kind = type(value)
    for scalar in (int, float):
        if issubclass(kind, scalar):
            return scalar(value)
    if issubclass(kind, str):
        return str.__str__(value)
    with suppress(Exception):
        if kind.__repr__ is not object.__repr__ or kind.__str__ is not object.__str__:
            return _shortened(repr(value) if kind in (bytes, bytearray) else str(value))
    return f"<{kind.__name__}>"


def array_items(array: Any) -> Any:
    """NumPy's text rounds and leaves out the middle, so a small array is listed and a large one gets a checksum."""
    return array.tolist() if array.size <= MOST_ARRAY_ITEMS else f"{array} #{zlib.crc32(array.tobytes()):08x}"


def as_written(value: Any, write: Callable[[Any], str] = repr) -> str:
    try:
        return write(value)
    except Exception:
        return f"<{type(value).__name__}>"


def _shortened(text: str) -> str:
    """The checksum keeps apart two texts that differ only past the cut."""
    if len(text) <= MOST_CHARACTERS:
        return text
    return f"{text[:MOST_CHARACTERS]}… #{zlib.crc32(text.encode(errors='replace')):08x}"


def key_names(keys: list[Any]) -> tuple[list[str], dict[str, str]]:
    """A different text for each of a dict's keys, and how Python writes those that were no text.

    1 becomes "1", as in JSON. If the dict also has the text "1", the number becomes "1 (int)".
    """
    taken = {key for key in keys if type(key) is str and encodable(key) is key}
    names, written = [], {}
    for key in keys:
        name = key
        if type(key) is not str or key not in taken:
            name = encodable(str.__str__(key) if isinstance(key, str) else as_written(key, str))
            while name in taken:
                name += f" ({type(key).__name__})"
            taken.add(name)
            written[name] = encodable(as_written(key))
        names.append(name)
    return names, written


def encodable(text: str) -> str:
    """Half of a surrogate pair cannot be written to a file."""
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            return text.encode(errors="replace").decode()
    return text
