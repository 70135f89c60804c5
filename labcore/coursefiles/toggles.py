"""An experiment that is one plain script. Its toggles are annotated constants, and a flip rewrites their values."""

import ast
import io
import re
import tokenize
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from labcore.coursefiles import Mistake, own_folder, source_of, visible
from labcore.literals import literal

NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")


class Toggle(NamedTuple):
    name: str
    values: tuple[bool, ...] | tuple[str, ...] | range
    default: Any
    help: str
    value_node: ast.expr


class ScriptFile(NamedTuple):
    path: Path
    source: str
    about: str  # its docstring
    toggles: list[Toggle]

    def with_values(self, values: Mapping[str, Any]) -> str:
        lines = self.source.encode().split(b"\n")  # the parser counts bytes
        for toggle in reversed(self.toggles):
            node, line = toggle.value_node, lines[toggle.value_node.lineno - 1]
            written = literal(values[toggle.name]).encode()
            lines[node.lineno - 1] = line[: node.col_offset] + written + line[node.end_col_offset :]
        return b"\n".join(lines).decode()


def script_files() -> list[ScriptFile]:
    folder = own_folder()
    return [_read(path) for path in visible(folder.glob("experiments/*.py"))] if folder else []


def _read(path: Path) -> ScriptFile:
    source = source_of(path)
    if not NAME.fullmatch(path.stem):
        raise Mistake(path, 1, "bad_name", name=path.stem)
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise Mistake(path, error.lineno or 1, "raised", error="SyntaxError", detail=error.msg) from None
    if real := next(filter(_names_a_real_model, ast.walk(tree)), None):
        raise Mistake(path, getattr(real, "lineno", 1), "real_model")
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    comments = {token.start[0]: token.string.lstrip("# ") for token in tokens if token.type == tokenize.COMMENT}
    annotated = (each for each in tree.body if isinstance(each, ast.AnnAssign))
    toggles = [toggle for each in annotated if (toggle := _toggle(path, each, comments))]
    return ScriptFile(path, source, ast.get_docstring(tree) or "", toggles)


def _names_a_real_model(node: ast.AST) -> bool:
    """Every visitor's flip would be paid for, and would be labelled as simulated."""
    match node:
        case ast.ImportFrom(str(module), names) if module.startswith("langchain") and "langchain_core" not in module:
            return any(re.fullmatch(r"init_chat_model|(Azure)?Chat(?!Prompt|Message)\w+", each.name) for each in names)
        case ast.Call(ast.Name("create_agent" | "create_react_agent"), given, keywords):
            models = [*given[:1], *(each.value for each in keywords if each.arg == "model")]
            return any(isinstance(model, ast.Constant) for model in models)
    return False


def _toggle(path: Path, statement: ast.AnnAssign, comments: dict[int, str]) -> Toggle | None:
    name, node = ast.unparse(statement.target).lower(), statement.value
    try:
        values = _values(statement.annotation)
        if values is None or node is None:
            return None
        default = ast.literal_eval(node)
    except (ValueError, TypeError):
        raise Mistake(path, statement.lineno, "bad_toggle", name=name) from None
    if default not in values or type(default) is not type(values[0]) or node.lineno != node.end_lineno:
        raise Mistake(path, statement.lineno, "bad_toggle", name=name)
    return Toggle(name, values, default, comments.get(node.lineno, ""), node)


def _values(annotation: ast.expr) -> tuple[bool, ...] | tuple[str, ...] | range | None:
    match annotation:
        case ast.Name("bool"):
            return (False, True)
        case ast.Subscript(ast.Name("Literal") | ast.Attribute(attr="Literal"), ast.Tuple() as listed):
            options = ast.literal_eval(listed)
            if not all(isinstance(option, str) and option and option == option.strip().lower() for option in options):
                raise ValueError
            return options
        case ast.Subscript(slice=ast.Tuple([ast.Name("int"), ast.Call(ast.Name("range"), [low, high])])):
            return range(ast.literal_eval(low), ast.literal_eval(high))
    return None
