"""A `...` that a lesson left for its reader to fill in. Python takes it as a value, and fails later or not at all."""

import ast
import re
from collections.abc import Iterator

from labcore.findings.survey import found
from labcore.trace.run import Finding

_TEXT_OR_COMMENT = re.compile(r"""("[^"]*"|'[^']*'|#.*)""")
_TAKE_DOTS = {"Field", "create_model", "Query", "Body", "Path", "Argument", "Option"}  # there it means "required"


def placeholder_left(source: str) -> Iterator[Finding]:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        if error.lineno and "..." in _TEXT_OR_COMMENT.sub("", error.text or ""):
            yield found("placeholder_left", None, [], lines=[error.lineno], variant="syntax")
        return
    except (ValueError, RecursionError, MemoryError):
        return
    as_values = {dots.lineno for dots in _values(tree)}
    if lines := sorted(as_values | set(_empty_nodes(tree))):
        yield found("placeholder_left", None, [], lines=lines, variant=None if as_values else "body")


def _is_dots(node: ast.AST | None) -> bool:
    return isinstance(node, ast.Constant) and node.value is ...


def _values(tree: ast.Module) -> Iterator[ast.expr]:
    """Not those of a type, an index, a default or a class's field, where `...` is ordinary Python."""
    pending: list[ast.AST] = [tree]
    while pending:
        node, held = pending.pop(), list[ast.expr | None]()
        match node:
            case ast.Subscript() | ast.arguments() | ast.Compare():
                continue
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)) if name in _TAKE_DOTS:
                continue
            case ast.ClassDef():
                pending += [part for part in node.body if not isinstance(part, ast.Assign | ast.AnnAssign)]
                continue
            case ast.keyword(arg=str(name), value=ast.Constant(value="...")) if name.endswith("prompt"):
                yield node.value
            case ast.Assign() | ast.AnnAssign() | ast.Return() | ast.keyword():
                held = [node.value]
            case ast.List() | ast.Set():
                held = [*node.elts]
            case ast.Dict():
                held = [*node.values]
            case ast.Call():
                held = [*node.args]
            case ast.Lambda():
                held = [node.body]
            case ast.If() | ast.While():
                held = [node.test]
        yield from (value for value in held if value and _is_dots(value))
        pending += ast.iter_child_nodes(node)


def _empty_nodes(tree: ast.Module) -> Iterator[int]:
    """A node or a router with nothing but `...` in it. Elsewhere such a function may be a deliberate stub."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    wiring = (call for call in calls if getattr(call.func, "attr", "") in ("add_node", "add_conditional_edges"))
    wired = {argument.id for call in wiring for argument in call.args if isinstance(argument, ast.Name)}
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name in wired:
            body = node.body[1:] if ast.get_docstring(node) else node.body
            if len(body) == 1 and isinstance(body[0], ast.Expr) and _is_dots(body[0].value):
                yield body[0].lineno
