"""Runs a script, or a notebook cell by cell. A cell that needs the network is passed over, with those that need it."""

import __future__

import ast
import asyncio
import errno
import inspect
import io
import re
import socket
from collections.abc import Iterator
from contextlib import nullcontext, redirect_stdout, suppress
from pathlib import Path
from typing import Any

from labcore.sandbox.child.cells import AWAIT, Cell
from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.stand_ins import ipython
from labcore.sandbox.sources import cell_starts

_OFFLINE = ("ConnectError", "APIConnectionError", "NewConnectionError")
_SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda, ast.comprehension)
_DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def needs_network(error: BaseException | None) -> bool:
    """By its stated causes. An error that merely happened while handling one is a failure of its own."""
    for _ in range(20):
        if error is None:
            break
        if isinstance(error, socket.gaierror | ConnectionRefusedError) or type(error).__name__ in _OFFLINE:
            return True
        if isinstance(error, OSError) and error.errno in (errno.ENETUNREACH, errno.EHOSTUNREACH):
            return True
        wrapped = [*error.args[:1], getattr(error, "reason", None)]
        error = error.__cause__ or next((each for each in wrapped if isinstance(each, BaseException)), None)
    return False


class Notebook:
    def __init__(self, source: str, filename: str, namespace: dict[str, Any], channel: Channel) -> None:
        self._filename, self._namespace, self._channel = filename, namespace, channel
        lines, starts = re.split(r"\r\n|\r|\n", source), cell_starts(source)
        bounds = sorted({1, *starts, len(lines) + 1})
        self._cells = [
            Cell(lines[first - 1 : end - 1], first, starts.get(first))
            for first, end in zip(bounds, bounds[1:], strict=False)
        ]
        self._loop = asyncio.Runner()  # one for all cells, since a client made in one is used in the next
        self._flags = AWAIT
        self._unset: set[str] = set()  # what the cells that were passed over would have set

    def run(self) -> None:
        trees: list[ast.Module | SyntaxError] = []
        for cell in self._cells:
            try:
                trees.append(cell.parse(self._filename))
            except SyntaxError as error:  # the cells before it still run
                trees.append(error)
        source = "\n".join(line for cell in self._cells for line in cell.lines)
        self._channel.send("source", source)
        Path(self._filename).write_bytes(source.encode())  # `inspect` and tracebacks read it
        for cell, tree in zip(self._cells, trees, strict=True):
            for line in cell.skipped:
                self._channel.note("magic", line)
            if cell.was_wrapped:
                self._channel.note("pasted")
            if isinstance(tree, SyntaxError):
                raise tree
            if cell.number is None:
                self._execute(tree)
            else:
                with redirect_stdout(io.StringIO()) if cell.is_quiet else nullcontext():
                    self._run_cell(cell, tree.body)

    def _run_cell(self, cell: Cell, statements: list[ast.stmt]) -> None:
        for at, statement in enumerate(statements):
            try:
                if statement is statements[-1] and isinstance(statement, ast.Expr):
                    self._show(cell, statement)
                else:
                    self._execute(ast.Module([statement], []))
            except Exception as error:
                if needs_network(error) or self._is_download(error):
                    self._channel.note("passed_over", cell.number)
                elif isinstance(error, NameError) and error.name in self._unset:
                    self._channel.note("passed_over_too", cell.number)
                else:
                    raise
                self._pass_over(statements[at:])
                return

    def _show(self, cell: Cell, statement: ast.Expr) -> None:
        value = self._execute(ast.Expression(statement.value))
        last_line = cell.lines[(statement.end_lineno or cell.first) - cell.first]
        if value is not None and not last_line.encode()[statement.end_col_offset :].lstrip().startswith(b";"):
            self._namespace["_"] = value
            ipython.show(self._channel, value)

    def _is_download(self, error: Exception) -> bool:
        name = Path(str(error.filename)).name if isinstance(error, FileNotFoundError) and error.filename else ""
        return bool(name) and any(name in command for command in ipython.skipped_commands)

    def _pass_over(self, statements: list[ast.stmt]) -> None:
        """A name that they would have set is taken away, so that no later cell shows an earlier cell's value."""
        for name in (name for statement in statements for name in _assigned(statement)):
            self._unset.add(name)
            self._namespace.pop(name, None)
        for statement in statements[1:]:
            if isinstance(statement, _DEFINITIONS):
                self._unset.add(getattr(statement, "name", ""))
                with suppress(NameError):
                    self._execute(ast.Module([statement], []))

    def _execute(self, tree: ast.Module | ast.Expression) -> Any:
        mode = "eval" if isinstance(tree, ast.Expression) else "exec"
        code = compile(tree, self._filename, mode, self._flags, dont_inherit=True)
        self._flags |= code.co_flags & __future__.annotations.compiler_flag
        outcome = eval(code, self._namespace)
        return self._loop.run(outcome) if code.co_flags & inspect.CO_COROUTINE else outcome


def _assigned(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
        yield node.id
    elif not isinstance(node, _SCOPES):
        for part in ast.iter_child_nodes(node):
            yield from _assigned(part)
