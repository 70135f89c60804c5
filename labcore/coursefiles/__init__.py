"""Reads a course folder's files. It runs none of their code. See docs/courses.md."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from labcore.paths import COURSE

VARIABLE = "LAB_COURSE"  # in the environment, so that the server's other processes have it too
LARGEST_FILE = 1_000_000  # bytes


class Mistake(ValueError):
    """Its words are at `course.mistake.<reason>`."""

    def __init__(self, file: Path, line: int, reason: str, /, **values: Any) -> None:
        super().__init__(f"{file}:{line}: {reason} {values}. Run `superstep-lab course check` on the folder.")
        self.file, self.line, self.reason, self.values = file, line, reason, values


def own_folder() -> Path | None:
    given = os.environ.get(VARIABLE)
    return Path(given) if given and Path(given) != COURSE.resolve() else None


def folders() -> list[Path]:
    """The built-in course, and then the one that draws on it."""
    return [COURSE, *filter(None, [own_folder()])]


def visible(paths: Iterable[Path]) -> list[Path]:
    """Without what editors and macOS leave beside a file."""
    return sorted(path for path in paths if not path.name.startswith((".", "_", "~")))


def source_of(path: Path) -> str:
    from labcore.decoding import decoded  # late, since the first page reads no course file

    if not path.is_file():
        raise Mistake(path, 1, "no_file")
    if path.stat().st_size > LARGEST_FILE:
        raise Mistake(path, 1, "too_large", kilobytes=LARGEST_FILE // 1000)
    if (source := decoded(path.read_bytes())) is None:
        raise Mistake(path, 1, "not_text")
    return source
