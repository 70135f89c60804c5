"""Reads a user's code as text. It imports no LangGraph, so the rules can use it too."""

import ast
import re


def parse_cells(source: str) -> ast.Module:
    """A notebook's `%pip` and `!ls` lines become comments, which keeps the line numbers."""
    return ast.parse(re.sub(r"(?m)^(?=[%!])", "#", source.lstrip("\ufeff")))


def key_read(part: ast.AST, state: str | None) -> str | None:
    """For `state["key"]`, `state.get("key")` and `state.key`."""
    match part:
        case (
            ast.Subscript(value=held, slice=ast.Constant(value=str(key)), ctx=ast.Load())
            | ast.Call(func=ast.Attribute(value=held, attr="get"), args=[ast.Constant(value=str(key)), *_])
            | ast.Compare(left=ast.Constant(value=str(key)), ops=[ast.In() | ast.NotIn()], comparators=[held])
        ) if getattr(held, "id", None) == state or getattr(held, "attr", None) == state == "state":
            return key if state else None
        case ast.Attribute(value=ast.Name(id=name), attr=key, ctx=ast.Load()) if name == state:
            return None if hasattr(dict, key) or key.startswith("model_") else key
    return None
