"""Cuts the few lines that matter from a script. A part of it is named in one of these ways:

State           the class, function, variable, state key or keyword argument of that name
add_edge()      each statement that calls this
app.tools       a part within a part
<worker_route>  the brief that a prompt addresses to that worker
"""

import ast
import io
import re
import tokenize
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Lineage = tuple[ast.AST, ...]  # from the module down to a part


class Line(NamedTuple):
    number: int
    text: str
    prose: bool  # it is part of a prompt
    gap: bool  # it does not follow straight on from the one before


def excerpt(source: str, parts: Iterable[str]) -> list[Line]:
    """Comments are left out, since they tell what the run will do."""
    lines, tree, prose = _without_comments(source), ast.parse(source), dict[int, bool]()
    for part in parts:
        is_brief = part.startswith("<")
        found = _brief(source, part[1:-1]) if is_brief else _code(tree, part)
        if not found:
            raise ValueError(f"The script has no part called {part} (see docs/courses.md).")
        prose |= dict.fromkeys(found, is_brief)
    kept = [number for number in sorted(prose) if lines[number - 1]]
    return [
        Line(number, lines[number - 1], prose[number], number > kept[0] and number - 1 not in kept) for number in kept
    ]


def _without_comments(source: str) -> list[str]:
    lines = source.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type == tokenize.COMMENT:
            number, column = token.start
            lines[number - 1] = lines[number - 1][:column].rstrip()
    return lines


def _brief(source: str, worker: str) -> set[int]:
    found = re.search(rf'<brief to="{re.escape(worker)}".*?</brief>', source, re.DOTALL)
    if found is None:
        return set()
    first, last = (source.count("\n", 0, at) + 1 for at in found.span())
    return set(range(first, last + 1))


def _code(tree: ast.AST, part: str) -> set[int]:
    """Its own lines, and the first line of each statement that it is inside."""
    lineages: list[Lineage] = [(tree,)]
    for name in part.split("."):
        lineages = [found for lineage in lineages for found in _search(lineage, name)]
    numbers = {around.lineno for lineage in lineages for around in lineage if isinstance(around, ast.stmt)}
    for *_, own in lineages:
        assert isinstance(own, ast.stmt | ast.keyword)
        numbers.update(range(own.lineno, (own.end_lineno or own.lineno) + 1))
    return numbers


def _search(lineage: Lineage, name: str) -> Iterator[Lineage]:
    for child in ast.iter_child_nodes(lineage[-1]):
        if name in _names(child):
            yield (*lineage, child)
        else:
            yield from _search((*lineage, child), name)


def _names(node: ast.AST) -> set[str | None]:
    if isinstance(node, ast.ClassDef | ast.FunctionDef):
        return {node.name}
    if isinstance(node, ast.keyword):
        return {node.arg}
    if not isinstance(node, ast.Assign | ast.AnnAssign | ast.Expr | ast.Return):
        return set()
    inside = list(ast.walk(node))
    called = (each.func for each in inside if isinstance(each, ast.Call))
    assigned = (each.id for each in inside if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store))
    return {*assigned, *(f"{getattr(each, 'attr', None) or getattr(each, 'id', '')}()" for each in called)}
