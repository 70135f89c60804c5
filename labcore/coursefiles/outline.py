"""course.yaml, which chooses and orders what a course has."""

from collections.abc import Collection
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from labcore.coursefiles import folders
from labcore.coursefiles.documents import Document

FORMAT = 1


class Outline(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    # None is all of them.
    steps: list[str] | None = Field(None, min_length=1)
    gates: list[str] | None = None
    site: list[str] | None = None  # the experiments that the site has a page for


def chosen(kind: Literal["steps", "gates", "site"], known: Collection[str], own: Collection[str]) -> list[str]:
    """Those listed, in that order, and then any of the course's own that were not."""
    document = Document(folders()[-1] / "course.yaml")
    written = document.data if isinstance(document.data, dict) else {}
    if isinstance(written.get("format"), int) and written["format"] > FORMAT:
        raise document.mistake(("format",), "newer")
    if kind not in written:
        document.checked(Outline, written)
        return list(known)
    listed = getattr(document.checked(Outline, written | {kind: written[kind] or []}), kind)
    document.require((kind,), listed, known)
    return list(dict.fromkeys([*listed, *own]))
