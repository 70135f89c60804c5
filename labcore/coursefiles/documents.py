"""A YAML file that knows the line of each of its parts."""

from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from labcore.coursefiles import Mistake, source_of

Model = TypeVar("Model", bound=BaseModel)
Key = str | int
_TAG = "tag:yaml.org,2002:"


class Document:
    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            self.root = yaml.compose(source_of(path), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
            _keep_words(self.root, set())
            self.data: Any = self.root and yaml.SafeLoader("").construct_document(self.root)
        except (yaml.YAMLError, ValueError) as error:
            if isinstance(error, Mistake):
                raise
            mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", error)
            raise Mistake(path, mark.line + 1 if mark else 1, "not_yaml", problem=str(problem)) from None

    def line(self, *keys: Key) -> int:
        """Of the deepest of these that the file has."""
        node, line = self.root, 0
        for key in keys:
            if isinstance(node, yaml.MappingNode):
                label, node = next(((k, v) for k, v in node.value if k.value == key), (None, node))
                line = label.start_mark.line if label else line
            elif isinstance(node, yaml.SequenceNode) and isinstance(key, int) and key < len(node.value):
                node = node.value[key]
                line = node.start_mark.line
        return line + 1

    def mistake(self, keys: tuple[Key, ...], reason: str, /, **values: Any) -> Mistake:
        return Mistake(self.path, self.line(*keys), reason, **values)

    def checked(self, model: type[Model], data: Any, *keys: Key) -> Model:
        """`data` is what stands at those keys."""
        try:
            return model.model_validate(data)
        except ValidationError as error:
            raise self.explained(error, model.model_fields, *keys) from None

    def explained(self, error: ValidationError, fields: Collection[str], *keys: Key) -> Mistake:
        # A misspelt field is also a missing one, and the first says more.
        first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
        place = (*keys, *first["loc"])
        name = next((key for key in reversed(place) if isinstance(key, str)), self.path.name)
        if first["type"] == "extra_forbidden":
            return self.unknown(place, name, fields)
        reason = {"missing": "missing", "model_type": "not_fields"}.get(first["type"], "wrong_value")
        return self.mistake(place, reason, name=name, problem=first["msg"])

    def unknown(self, keys: tuple[Key, ...], name: str, known: Collection[str]) -> Mistake:
        near = get_close_matches(name, known, 1)
        return self.mistake(keys, "misspelt" if near else "unknown", name=name, known=", ".join(near or known) or "—")

    def require(self, keys: tuple[Key, ...], names: list[str], known: Collection[str]) -> None:
        """Each of the names at those keys must be known."""
        for at, name in enumerate(names):
            if name not in known:
                raise self.unknown((*keys, at), name, known)


def _keep_words(node: Any, seen: set[int]) -> None:
    """YAML would make true of an option called `yes`, and a number of one called `2`."""
    if id(node) in seen:
        return
    seen.add(id(node))
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            key.tag = f"{_TAG}str" if isinstance(key, yaml.ScalarNode) and key.value != "<<" else key.tag
            _keep_words(value, seen)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            _keep_words(item, seen)
    elif node and node.value.lower() in ("yes", "no", "on", "off"):
        node.tag = f"{_TAG}str"
