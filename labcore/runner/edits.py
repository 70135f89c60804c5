"""Which values of a recorded state can be edited, and how a typed edit is read."""

import json
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from labcore.content import text
from labcore.runner.request import SIMULATED
from labcore.trace.run import Run, Step
from labcore.trace.values import Ref, Values

MAX_CHARACTERS = 100_000
MAX_VALUES = 2000  # in one list or dict, at any depth
MAX_DEPTH = 20

Path = tuple[str | int, ...]


class BadEdit(ValueError):
    """Its message names the cause and the fix, in the user's language."""


@dataclass(frozen=True)
class Slot:
    """One editable value. The path starts at a state key, and stops at a message to mean its content."""

    path: Path
    value: Any
    speaker: str = ""  # set for a message

    @property
    def name(self) -> str:
        return path_name(self.path)

    @property
    def kind(self) -> str:
        return _kind(self.value)

    @property
    def written(self) -> str:
        return self.value if self.kind == "text" else json.dumps(self.value, ensure_ascii=False, indent=2)

    def read(self, typed: str, language: str) -> Any:
        """Text is taken as it is. Anything else is JSON of the kind that it replaces."""

        def refusal(cause: str, **values: Any) -> BadEdit:
            return BadEdit(text(f"fork.problem.{cause}", language, name=self.name, **values))

        if len(typed) > MAX_CHARACTERS:
            raise refusal("too_long", length=len(typed), limit=MAX_CHARACTERS)
        if self.kind == "text":
            return typed
        wanted = text(f"fork.kind.{self.kind}", language)
        try:
            value = json.loads(typed.lower() if self.kind == "boolean" else typed)
        except json.JSONDecodeError as error:
            if self.kind in ("list", "dict", "null"):
                raise refusal("not_json", line=error.lineno, column=error.colno) from error
            raise refusal("wrong_kind", kind=wanted) from error
        except (RecursionError, ValueError) as error:
            raise refusal("too_large", values=MAX_VALUES, depth=MAX_DEPTH) from error
        if self.kind not in ("null", _kind(value)) and (self.kind, _kind(value)) != ("number", "whole"):
            raise refusal("wrong_kind", kind=wanted)
        for count, (part, depth) in enumerate(_parts(value, 0)):
            if count > MAX_VALUES or depth > MAX_DEPTH:
                raise refusal("too_large", values=MAX_VALUES, depth=MAX_DEPTH)
            if isinstance(part, int | float) and (abs(part) > 2**53 or math.isnan(part)):
                raise refusal("not_finite")
            if isinstance(part, str) and any("\ud800" <= character <= "\udfff" for character in part):
                raise refusal("half_character")
        return value


def path_name(path: Path) -> str:
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in path).removeprefix(".")


def slots_of(run: Run, step: Step) -> list[Slot]:
    """What can be edited in the state that this superstep is about to see."""
    return [slot for key, ref in run.values.fields(step.before).items() for slot in _slots(run.values, (key,), ref)]


def already_sent(run: Run, step: Step) -> list[tuple[str, str]]:
    """The node and the payload of each Send up to this superstep, newest first. No edit reaches them."""
    sent = []
    so_far = [other for other in reversed(run.steps) if not other.scope and other.step <= step.step]
    for task in (task for other in so_far for task in other.tasks if task.sent):
        messages = run.values.messages(run.values.fields(task.input).get("messages"))
        payload = "\n\n".join(message.text for message in messages if message.text)
        sent.append((task.node, payload or json.dumps(run.values.plain(task.input), ensure_ascii=False)))
    return sent


def _slots(values: Values, path: Path, ref: Ref) -> Iterator[Slot]:
    if values.kind(ref) == "message":
        message, content = values.message(ref), values.plain(ref)["content"]
        # A message that only calls tools has no content to edit: its arguments, such as a brief, are already sent.
        if isinstance(content, str) and (content or not message.tool_calls):
            yield Slot(path, content, " ".join(filter(None, (message.type, message.name))))
    elif _is_data(values, ref):
        yield Slot(path, values.plain(ref))
    else:
        parts: list[tuple[str | int, Ref]] = [*values.fields(ref).items(), *enumerate(values.items(ref))]
        for part, inner in parts:
            yield from _slots(values, (*path, part), inner)


def _is_data(values: Values, ref: Ref) -> bool:
    inner = [*values.fields(ref).values(), *values.items(ref)]
    return values.kind(ref) != "message" and not values.class_name(ref) and all(_is_data(values, at) for at in inner)


def _kind(value: Any) -> str:
    kinds = {str: "text", bool: "boolean", int: "whole", float: "number", list: "list", dict: "dict"}
    return kinds.get(type(value), "null")


def _parts(value: Any, depth: int) -> Iterator[tuple[Any, int]]:
    yield value, depth
    for part in [*value, *value.values()] if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _parts(part, depth + 1)


def fork_points(run: Run) -> list[Step]:
    """A real model would not repeat the steps before the fork, so only a simulated run has any."""
    return [step for step in run.steps if not step.scope and step.step] if run.model == SIMULATED else []
