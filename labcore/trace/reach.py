"""Which nodes nothing can start. A `Command` or a `Send` needs no edge, so the code is read too."""

import ast
from types import FunctionType
from typing import Any

from langgraph.constants import END, START
from langgraph.types import Command, Send

from labcore.trace.node_code import function_of, is_library, names_in, results_of, tools_of

_JUMPS = {"Command", "Send"}
_PLAIN = (ast.Dict, ast.Constant, ast.Name)  # none is the result of a call, which could be a command


def unreachable_nodes(builder: Any, edges: list[tuple[str, str]]) -> list[str]:
    """Empty when some node that can run might jump to a name that its code does not spell out."""
    looked_at = {END}
    while True:
        reached = _reached(edges)
        left = [name for name in builder.nodes if name not in reached and not name.startswith("__")]
        if not left or reached <= looked_at:
            return left
        for name in reached - looked_at:
            if (targets := _undeclared_targets(builder, name)) is None:
                return []
            edges = [*edges, *((name, target) for target in targets)]
        looked_at |= reached


def _reached(edges: list[tuple[str, str]]) -> set[str]:
    reached = {START}
    while new := {target for source, target in edges if source in reached} - reached:
        reached |= new
    return reached


def _undeclared_targets(builder: Any, name: str) -> list[str] | None:
    spec = builder.nodes.get(name)
    if spec is not None and (spec.error_handler_node or _may_jump(spec.runnable)):
        return None
    targets: list[str] = []
    for branch in builder.branches.get(name, {}).values():
        function, results = function_of(branch.path), results_of(branch.path)
        if branch.ends:  # a Send is not held to the path map
            if function is None or (not is_library(function) and _mentions(function, _JUMPS, set())):
                return None
        elif results is not None and all(isinstance(r, ast.Constant) or ast.unparse(r) == "END" for r in results):
            targets += [str(result.value) for result in results if isinstance(result, ast.Constant)]
        elif function and function.__name__ == "tools_condition":
            targets.append("tools")
        else:
            return None
    return targets


def _may_jump(runnable: Any) -> bool:
    if hasattr(runnable, "channels"):
        return _mentions(runnable, {"PARENT"}, set())
    if tools := tools_of(runnable):
        return any(_mentions(tool, _JUMPS, set()) for tool in tools)
    results = results_of(runnable)
    return results is None or not all(isinstance(r, _PLAIN) for r in results) or _mentions(runnable, _JUMPS, set())


def _mentions(held: Any, names: set[str], seen: set[int]) -> bool:
    """Whether it, or anything of the user's that it refers to, could make a jump."""
    if id(held) in seen:
        return False
    seen.add(id(held))
    if held is Command or held is Send or isinstance(held, Command | Send):
        return "Command" in names
    if isinstance(held, FunctionType):
        own = names_in(held)
        cells = [cell.cell_contents for cell in held.__closure__ or () if cell != type(cell)()]
        parts = cells if is_library(held) else [*cells, *map(held.__globals__.get, own)]
        return bool(own & names) or any(_mentions(part, names, seen) for part in parts)
    if isinstance(held, dict | list | tuple):
        return any(
            _mentions(part, names, seen) for part in list(held.values() if isinstance(held, dict) else held)[:100]
        )
    if hasattr(type(held), "get_subgraphs"):  # a command leaves a graph only if it is addressed to the parent
        bound = [node.bound for node in getattr(held, "nodes", {}).values()]
        return any(_mentions(part, {"PARENT"}, seen) for each in bound for part in (each, *tools_of(each)))
    function = function_of(held) if hasattr(type(held), "invoke") else None
    return function is not None and _mentions(function, names, seen)
