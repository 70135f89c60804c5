"""What the code of a graph's nodes and routers says, where running them cannot tell. It is parsed and never run."""

import ast
import functools
import inspect
import linecache
from collections.abc import Iterator
from pathlib import PurePath
from types import CodeType, FunctionType
from typing import Any

from langchain_core.runnables import Runnable

from labcore.trace.run import SCRIPT_NAME
from labcore.trace.syntax import key_read, parse_cells

_BUILDERS = ("langchain.agents", "langgraph.prebuilt.chat_agent_executor", "langgraph_supervisor")
_LIBRARIES = ("langchain", "langgraph", "trustcall")
Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda


def function_of(runnable: Any) -> FunctionType | None:
    """The plain function behind a node, a router or a tool. A subgraph and a ToolNode have none."""
    function = next(filter(None, (getattr(runnable, name, None) for name in ("func", "afunc", "coroutine"))), None)
    function = function.func if isinstance(function, functools.partial) else function
    if isinstance(getattr(function, "__self__", None), Runnable):
        return None
    function = function.__func__ if inspect.ismethod(function) else function
    function = inspect.unwrap(function) if inspect.isfunction(function) else None
    return function if inspect.isfunction(function) else None


def tools_of(runnable: Any) -> list[Any]:
    return list(getattr(runnable, "tools_by_name", {}).values())


def is_library(function: FunctionType) -> bool:
    return str(function.__globals__.get("__name__")).startswith(_LIBRARIES)


def is_by_library(runnable: Any) -> bool:
    function = function_of(runnable)
    return function is not None and is_library(function)


def is_prebuilt(graph: Any) -> bool:
    """Whether a library wrote its nodes, as create_agent does."""
    functions = (function_of(node.bound) for node in graph.nodes.values())
    return any(function and str(function.__module__).startswith(_BUILDERS) for function in functions)


def line_in_script(runnable: Any) -> int | None:
    function = function_of(runnable)
    code = function and function.__code__
    return code.co_firstlineno if code and PurePath(code.co_filename).name == SCRIPT_NAME else None


def source_of(graph: Any) -> str:
    """The file that holds the first node that the user wrote."""
    functions = filter(None, (function_of(node.bound) for node in graph.nodes.values()))
    return next((_file_of(function) for function in functions if not is_library(function)), "")


def keys_read(runnable: Any) -> list[str]:
    """The keys that a node, or its tools, read by name from the state. They may read others."""
    keys = []
    for definition in _definitions(runnable):
        state = next((arg.arg for arg in definition.args.args if arg.arg != "self"), None)
        keys += [key for part in ast.walk(definition) if (key := key_read(part, state))]
    for definition in (definition for tool in tools_of(runnable) for definition in _definitions(tool)):
        keys += [key for part in ast.walk(definition) if (key := key_read(part, "state"))]
    return list(dict.fromkeys(keys))


def results_of(runnable: Any) -> list[ast.expr] | None:
    """Every expression that the function can return; None when its text is not at hand."""
    definitions = _definitions(runnable)
    results = [each.body for each in definitions if isinstance(each, ast.Lambda)]
    results += [
        part.value for each in definitions for part in ast.walk(each) if isinstance(part, ast.Return) and part.value
    ]
    sides = [side for result in results for side in _sides(result)]
    return [value for side in sides for value in _assigned(side, definitions) or [side]] if definitions else None


def _assigned(result: ast.expr, definitions: list[Definition]) -> list[ast.expr]:
    """What a variable that is returned was set to."""
    values: list[ast.expr] = []
    for part in (part for each in definitions for part in ast.walk(each)) if isinstance(result, ast.Name) else ():
        if isinstance(part, ast.Assign | ast.AnnAssign | ast.NamedExpr) and part.value:
            targets = part.targets if isinstance(part, ast.Assign) else [part.target]
            values += _sides(part.value) if ast.unparse(result) in map(ast.unparse, targets) else ()
    return values


def _sides(result: ast.expr) -> Iterator[ast.expr]:
    if isinstance(result, ast.IfExp):
        yield from (*_sides(result.body), *_sides(result.orelse))
    else:
        yield result


def names_in(function: FunctionType) -> set[str]:
    names, waiting = set[str](), [function.__code__]
    while waiting:
        code = waiting.pop()
        names.update(code.co_names)
        waiting += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
    return names


def _file_of(function: FunctionType) -> str:
    name = function.__code__.co_filename
    # An experiment's script is in no file, and one of that name in the working folder is somebody else's.
    return "" if name == SCRIPT_NAME and "__file__" not in function.__globals__ else "".join(linecache.getlines(name))


def _definitions(runnable: Any) -> list[Definition]:
    """Usually one. Two lambdas on a line cannot be told apart."""
    function = function_of(runnable)
    if function is None or is_library(function):
        return []
    code = function.__code__
    return _definitions_in(_file_of(function)).get((code.co_firstlineno, code.co_name), [])


@functools.lru_cache(64)
def _definitions_in(source: str) -> dict[tuple[int, str], list[Definition]]:
    found: dict[tuple[int, str], list[Definition]] = {}
    try:
        tree = parse_cells(source)
    except (SyntaxError, ValueError, RecursionError):
        return found
    for part in ast.walk(tree):
        if isinstance(part, Definition):
            line = min(each.lineno for each in (part, *getattr(part, "decorator_list", ())))
            found.setdefault((line, getattr(part, "name", "<lambda>")), []).append(part)
    return found
