"""Reads the exercises."""

from functools import cache
from typing import Literal

import yaml
from pydantic import BaseModel

from labcore.content import FOLDER


class Gate(BaseModel):
    id: str
    order: int
    lesson: Literal[1, 2]
    kind: Literal["quiz", "code", "design", "brief"]
    dimensions: tuple[Literal[2, 3], ...] = ()
    checks: tuple[str, ...]


@cache
def catalog() -> dict[str, Gate]:
    paths = (FOLDER / "gates").glob("*/gate.yaml")
    gates = [Gate(id=path.parent.name.replace("_", "-"), **yaml.safe_load(path.read_text("utf-8"))) for path in paths]
    return {gate.id: gate for gate in sorted(gates, key=lambda gate: gate.order)}
