"""Reads text as people really save it."""

import codecs
from pathlib import Path

from labcore.content import text


class UnreadableFile(ValueError):
    """Its message names the cause and the fix, in the user's language."""


def decode(data: bytes, name: str, language: str, *, limit: int) -> str:
    """UTF-8 or UTF-16, with or without a BOM, or Windows-1252; any line ending. `limit` is in bytes."""
    if len(data) > limit:
        raise UnreadableFile(text("problem.file_too_large", language, name=name, kilobytes=limit // 1000))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data[1:200:2].count(0) > min(len(data), 200) // 3:
        encodings = ["utf-16-le"]
    elif data[0:200:2].count(0) > min(len(data), 200) // 3:
        encodings = ["utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            decoded = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in decoded:
            return decoded.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
    raise UnreadableFile(text("problem.file_not_text", language, name=name))


def read(path: Path, language: str, *, limit: int) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(limit + 1), path.name, language, limit=limit)
    except OSError as error:
        raise UnreadableFile(text("problem.file_unopened", language, name=str(path), reason=error.strerror)) from error
