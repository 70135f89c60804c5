"""Reads the exercises: one folder each in a course's gates/, described by its gate.yaml."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from labcore.coursefiles import folders, visible
from labcore.coursefiles.documents import Document
from labcore.coursefiles.outline import chosen
from labcore.coursefiles.toggles import NAME


class Gate(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str
    folder: Path
    order: int = 1000
    lesson: int
    kind: Literal["quiz", "code", "design", "brief"]
    dimensions: tuple[Literal[2, 3], ...] = ()  # of the course's rubric C4
    checks: tuple[str, ...] = Field(min_length=1)
    one_try: bool = False  # its feedback gives the answer away, so a retry needs a new variant
    variants: list[Annotated[list[dict[str, Any]], Field(min_length=1)]] = []  # a variant takes one row from each list
    # The rest are templates, filled in for each variant.
    values: dict[str, Any] = {}
    slots: dict[str, dict[str, str]] = {}
    parts: list[Any] = Field(min_length=1)


def load_gate(folder: Path) -> Gate:
    document = Document(folder / "gate.yaml")
    if not NAME.fullmatch(folder.name.replace("-", "_")):
        raise document.mistake((), "bad_name", name=folder.name)
    named = {"id": folder.name.replace("_", "-"), "folder": folder}
    return document.checked(Gate, document.data | named if isinstance(document.data, dict) else document.data)


@cache
def all_gates() -> dict[str, Gate]:
    """Whether the course has chosen them or not."""
    found: dict[str, Gate] = {}
    for folder in (
        folder for course in folders() for folder in visible(course.glob("gates/*/")) if any(folder.glob("*.*"))
    ):
        if (gate := load_gate(folder)).id in found:
            raise Document(folder / "gate.yaml").mistake((), "taken", name=gate.id)
        found[gate.id] = gate
    return dict(sorted(found.items(), key=lambda pair: pair[1].order))


@cache
def catalog() -> dict[str, Gate]:
    """In the course's order."""
    found = all_gates()
    own = [gate.id for gate in found.values() if gate.folder.is_relative_to(folders()[-1])]
    return {name: found[name] for name in chosen("gates", found, own)}
