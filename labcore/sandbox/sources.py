"""Reads what a learner brings: a script, a notebook, or a graph's input."""

import ast
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from labcore import textfiles
from labcore.content import DEFAULT_LANGUAGE, text
from labcore.sandbox.request import MAX_SOURCE_CHARACTERS
from labcore.textfiles import UnreadableFile

MAX_FILE_BYTES = 10_000_000  # a notebook carries its pictures
MAX_INPUT_CHARACTERS = 20_000
_CELL = re.compile(r"# (?:%% |In)\[(\d{0,4}) ?\]:?\s*$")  # as the lab writes it, and as Jupyter exports it


def read_script(path: Path, language: str) -> str:
    return _source(textfiles.read(path, language, limit=MAX_FILE_BYTES), path.name, language)


def decode_script(data: bytes, name: str, language: str) -> str:
    return _source(textfiles.decode(data, name, language, limit=MAX_FILE_BYTES), name, language)


def _source(content: str, name: str, language: str) -> str:
    if name.lower().endswith(".ipynb") or re.match(r'\s*\{\s*"(cells|nbformat|metadata)"\s*:', content):
        try:
            content = _join_cells(json.loads(content)["cells"])
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise UnreadableFile(text("sandbox.not_notebook", language, name=name)) from error
    if not content.strip():
        raise UnreadableFile(text("sandbox.no_code", language, name=name))
    if len(content) > MAX_SOURCE_CHARACTERS:
        raise UnreadableFile(text("sandbox.error.too_long", language, characters=MAX_SOURCE_CHARACTERS))
    return content


def _join_cells(cells: list[dict[str, Any]]) -> str:
    sources = ["".join(cell["source"]).strip("\r\n") for cell in cells if cell["cell_type"] == "code"]
    joined = "\n".join(f"# %% [{number}]\n{source}\n" for number, source in enumerate(sources, 1) if source.strip())
    return joined.replace("\r\n", "\n").encode(errors="replace").decode()


def cell_starts(source: str) -> dict[int, int]:
    """A notebook's cells: each one's number, by the line that marks it. A plain script has none."""
    marks = [(at, mark) for at, line in enumerate(re.split(r"\r\n|\r|\n", source), 1) if (mark := _CELL.match(line))]
    return {at: int(mark[1] or 0) or place for place, (at, mark) in enumerate(marks, 1)}


def parse_reply(written: str) -> Any:
    """What `interrupt()` returns: the data that the text spells, or else the text."""
    try:
        return parse_input(written, DEFAULT_LANGUAGE)
    except ValueError:
        return written


def parse_input(written: str, language: str) -> Any:
    """JSON, or the same data as a Python literal, which is how tutorials write it. Raises ValueError."""
    if len(written) <= MAX_INPUT_CHARACTERS:
        for parse in (json.loads, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                value = from_json(json.dumps(parse(written.strip()), allow_nan=False))
                if value is not None:
                    return value
    raise ValueError(text("sandbox.bad_input", language, characters=MAX_INPUT_CHARACTERS))
