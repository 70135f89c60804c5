"""An experiment declares its settings once. Widgets, links, --set flags and cache keys all read that declaration."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Self, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError

from labcore.content import text


@dataclass(frozen=True)
class Control:
    name: str
    kind: type  # bool, int, float or str
    default: Any
    choices: tuple[str, ...] = ()
    low: Any = None  # the bounds of a number, or of a text's length
    high: Any = None

    def allowed(self, language: str) -> str:
        if self.choices or self.kind is bool:
            return ", ".join(self.choices or ("true", "false"))
        key = {int: "whole_range", float: "range", str: "text"}[self.kind]
        return text(f"problem.{key}", language, low=spell(self.low or 0), high=spell(self.high))


@dataclass(frozen=True)
class Switches:
    """Several true-or-false settings as one row of pills."""

    group: str  # the content key of its label
    names: tuple[str, ...]


@dataclass(frozen=True)
class More:
    """Settings that wait behind a button."""

    names: tuple[str, ...]


Layout = tuple[str | Switches | More, ...]


def spell(value: Any) -> str:
    """A value as a link or a flag writes it."""
    return str(value).lower() if isinstance(value, bool) else f"{value:g}" if isinstance(value, float) else str(value)


class LabSettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def controls(cls) -> dict[str, Control]:
        controls = {}
        for name, field in cls.model_fields.items():
            choices = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
            low, high = (
                next(
                    (getattr(rule, bound) for rule in field.metadata for bound in bounds if hasattr(rule, bound)), None
                )
                for bounds in (("ge", "min_length"), ("le", "max_length"))
            )
            kind: Any = str if choices or field.annotation is None else field.annotation
            controls[name] = Control(name, kind, field.default, choices, low, high)
        return controls

    @classmethod
    def parse(cls, written: Mapping[str, Any], language: str) -> tuple[Self, list[str]]:
        """The settings that could be read, and a message for each one that could not."""
        controls = cls.controls()
        good, problems = {}, []
        for name, value in written.items():
            if name not in controls:
                problems.append(text("problem.unknown_setting", language, name=name[:60], allowed=", ".join(controls)))
                continue
            if isinstance(value, str) and (controls[name].choices or controls[name].kind is not str):
                value = value.strip().lower()
            try:
                good[name] = getattr(cls.model_validate({name: value}), name)
            except ValidationError:
                allowed = controls[name].allowed(language)
                problems.append(
                    text("problem.wrong_value", language, name=name, value=str(value)[:60], allowed=allowed)
                )
        return cls(**good), problems

    def changed(self) -> dict[str, str]:
        """The settings that differ from the defaults, spelled for a link."""
        return {name: spell(value) for name, value in self.model_dump(exclude_defaults=True).items()}

    def idle(self) -> dict[str, str]:
        """The settings that have no effect under the others, each with the content key that says why."""
        return {}
