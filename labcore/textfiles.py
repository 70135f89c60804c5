"""Reads text as people really save it."""

from pathlib import Path

from labcore.content import text
from labcore.decoding import decoded


class UnreadableFile(ValueError):
    """Its message names the cause and the fix, in the user's language."""


def decode(data: bytes, name: str, language: str, *, limit: int) -> str:
    """`limit` is in bytes."""
    if len(data) > limit:
        raise UnreadableFile(text("problem.file_too_large", language, name=name, kilobytes=limit // 1000))
    if (written := decoded(data)) is None:
        raise UnreadableFile(text("problem.file_not_text", language, name=name))
    return written


def read(path: Path, language: str, *, limit: int) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(limit + 1), path.name, language, limit=limit)
    except OSError as error:
        raise UnreadableFile(text("problem.file_unopened", language, name=str(path), reason=error.strerror)) from error
