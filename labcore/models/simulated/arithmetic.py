"""Finds a sum in a sentence, in symbols or in words, and works it out."""

import ast
import operator
import re
from contextlib import suppress
from typing import NamedTuple

from labcore.words import fold

_N = r"-?\d+(?:\.\d+)?"
NUMBER = re.compile(rf"(?<![\w.]){_N}")
_SPOKEN = (
    (rf"(?:add|sum(?: of)?|suma\w*(?: de)?) ({_N}) (?:and|to|y|a|con) ({_N})", r"\1 + \2"),
    (rf"(?:multiply|product of|multiplica\w*) ({_N}) (?:and|by|with|y|por) ({_N})", r"\1 * \2"),
    (rf"(?:divide|dividir) ({_N}) (?:by|entre|por) ({_N})", r"\1 / \2"),
    (rf"(?:subtract|resta\w*) ({_N}) (?:from|de|a) ({_N})", r"\2 - \1"),
    (r"(?<=[\d)]) (?:plus|mas) ", " + "),
    (r"(?<=[\d)]) (?:minus|menos) ", " - "),
    (r"(?<=[\d)]) (?:divided by|dividido (?:por|entre)|entre) |÷", " / "),
    (r"(?<=[\d)]) (?:times|multiplied by|multiplicado por|por|x) |×", " * "),
    (r"(?<=[\d)]) (?:to the power of|elevado a) |\^", " ** "),
    (rf"({_N}) ?% (?:of|de) ({_N})", r"\1 / 100 * \2"),
    (r"\d+/\d+/\d+|\b\d+/\d+ (?=[a-z])", ""),  # dates, and "1/2 cup"
)
_SUM = re.compile(rf"(?<![\w.-])\(*{_N}\)*(?:(?: ?(?:\*\*|[+*/]) ?| - )\(*{_N}\)*)+")
# With the words that name a tool for each.
_OPERATIONS = {
    ast.Add: (operator.add, "add sum addition plus sumar suma"),
    ast.Sub: (operator.sub, "subtract subtraction minus restar resta"),
    ast.Mult: (operator.mul, "multiply multiplication product multiplicar"),
    ast.Div: (operator.truediv, "divide division dividir"),
    ast.Pow: (operator.pow, "power exponentiate potencia"),
}


class Earlier(NamedTuple):
    """The result of the operation so many before."""

    back: int


class Operation(NamedTuple):
    names: str
    operands: tuple[float | Earlier, float | Earlier]


def expression(text: str) -> str:
    spelled = " ".join(fold(text[:1000]).split())
    for spoken, symbols in _SPOKEN:
        spelled = re.sub(spoken, symbols, spelled)
    found = _SUM.search(spelled)
    return found[0] if found and _tree(found[0]) else ""


def operations(written: str) -> list[Operation]:
    """In the order in which they must be done."""

    def walk(node: ast.expr | None) -> list[Operation]:
        if not isinstance(node, ast.BinOp):
            return []
        before, after = walk(node.left), walk(node.right)
        left = Earlier(len(after) + 1) if before else ast.literal_eval(node.left)
        right = Earlier(1) if after else ast.literal_eval(node.right)
        return [*before, *after, Operation(_OPERATIONS[type(node.op)][1], (left, right))]

    return walk(_tree(written))


def value(written: str) -> str:
    def work(node: ast.expr) -> float:
        if isinstance(node, ast.BinOp):
            return _OPERATIONS[type(node.op)][0](work(node.left), work(node.right))
        return float(ast.literal_eval(node))  # so that a huge power overflows at once

    with suppress(ArithmeticError):
        if tree := _tree(written):
            return f"{work(tree):.12g}"
    return ""


def without_thousands_commas(text: str) -> str:
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)


def numbers(text: str) -> list[float]:
    return [float(number) for number in NUMBER.findall(without_thousands_commas(text)) if len(number) < 40]


def _tree(written: str) -> ast.expr | None:
    with suppress(SyntaxError, ValueError):
        tree = ast.parse(written, mode="eval").body
        return (
            tree if isinstance(tree, ast.BinOp) and not any(isinstance(n, ast.Call) for n in ast.walk(tree)) else None
        )
    return None
