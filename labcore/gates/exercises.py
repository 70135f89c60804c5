"""Reads the exercises: one folder each in content/gates, described by its gate.yaml."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict

from labcore.content import FOLDER


class Gate(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    folder: Path
    order: int
    lesson: Literal[1, 2]
    kind: Literal["quiz", "code", "design", "brief"]
    dimensions: tuple[Literal[2, 3], ...] = ()  # of the course's rubric C4
    checks: tuple[str, ...]
    one_try: bool = False  # its feedback gives the answer away, so a retry needs a new variant
    variants: list[list[dict[str, Any]]]  # a variant takes one row from each list
    # The rest are templates, filled in for each variant.
    values: dict[str, Any] = {}
    slots: dict[str, dict[str, str]] = {}
    parts: list[Any]


def load_gate(folder: Path) -> Gate:
    path = folder / "gate.yaml"
    try:
        written = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return Gate(id=folder.name.replace("_", "-"), folder=folder, **written)
    except (yaml.YAMLError, ValueError, TypeError) as error:
        raise ValueError(f"{path} does not describe an exercise (see docs/gates.md): {error}") from None


@cache
def catalog() -> dict[str, Gate]:
    """In the curriculum's order."""
    gates = [load_gate(path.parent) for path in (FOLDER / "gates").glob("*/gate.yaml")]
    return {gate.id: gate for gate in sorted(gates, key=lambda gate: gate.order)}
