"""Compiles code as a notebook would: magics are skipped and `await` works at the top. Line numbers stay as they are."""

import ast
import asyncio
import inspect
import re
from types import CodeType
from typing import Any

_MAGIC = re.compile(r"(\s*)(%{1,2}[a-zA-Z]|!\s*[\w./]|pip3? install )")
_TIMED = re.compile(r"(\s*)%time\s+(\S.*)")


def compile_cells(source: str, filename: str) -> tuple[CodeType, str, list[int]]:
    """The code, its plain source, and the lines skipped. Only a line that Python refuses is taken for a magic."""
    lines = re.split(r"\r\n|\r|\n", source)
    skipped: list[int] = []
    while True:
        try:
            code = compile("\n".join(lines), filename, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
            return code, "\n".join(lines), skipped
        except SyntaxError as error:
            at = (error.lineno or 0) - 1
            if "U+00A0" in error.msg and "\xa0" in lines[at]:  # code copied from a web page
                lines[at] = lines[at].replace("\xa0", " ")
                continue
            magic = _MAGIC.match(lines[at]) if 0 <= at < len(lines) else None
            if magic is None:
                raise
            if timed := _TIMED.match(lines[at]):
                lines[at] = timed[1] + timed[2]
                continue
            skipped.append(at + 1)
            last = at
            while lines[last].endswith("\\") and last + 1 < len(lines):
                last += 1
            lines[at : last + 1] = [f"{magic[1]}pass" if magic[1] else "", *[""] * (last - at)]


def execute(code: CodeType, namespace: dict[str, Any]) -> None:
    outcome = eval(code, namespace)
    if code.co_flags & inspect.CO_COROUTINE:
        asyncio.run(outcome)
