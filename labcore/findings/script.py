"""What a script's text says about its nodes, where a Run cannot tell. The code is parsed and never run."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from labcore.findings.survey import words
from labcore.trace.syntax import key_read, parse_cells

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda

_HARMLESS = {"print", "pprint", "pretty", "display", "sleep", "log", "logger", "logging", "warnings", "writer"}
_IDEMPOTENT = {"setdefault", "add", "discard", "upsert", "mkdir", "makedirs", "clear", "sort", "result"}
_ACTING = {"post", "send", "sendmail", "write", "insert", "commit", "charge", "publish", "append", "pop"}


@dataclass(frozen=True)
class Effect:
    line: int
    code: str


class Script:
    def __init__(self, source: str) -> None:
        try:
            tree = parse_cells(source)
        except (SyntaxError, ValueError, RecursionError):
            tree = ast.parse("")
        self._defined: dict[str, list[Function]] = defaultdict(list)
        self._added: dict[str, list[ast.expr]] = defaultdict(list)
        self._tree = tree
        for node in ast.walk(tree):
            match node:
                case ast.FunctionDef() | ast.AsyncFunctionDef():
                    self._defined[node.name].append(node)
                case ast.Call(func=ast.Attribute(attr="add_node"), args=[ast.Constant(value=str(name)), action, *_]):
                    self._added[name].append(action)

    def functions_of(self, node: str) -> list[Function]:
        """The functions that a node of this name may run; empty when the text does not show them."""
        if node not in self._added:
            return self._defined.get(node, [])
        lambdas: list[Function] = [action for action in self._added[node] if isinstance(action, ast.Lambda)]
        return lambdas + [function for action in self._added[node] for function in self._named_by(action)]

    def _named_by(self, action: ast.expr) -> list[Function]:
        return self._defined.get(action.attr if isinstance(action, ast.Attribute) else getattr(action, "id", ""), [])

    def may_read(self, node: str, key: str) -> bool:
        """False only if each use of the node's state is a plain read of some other key."""
        for function in self.functions_of(node):
            state = next((arg.arg for arg in function.args.args if arg.arg != "self"), None)
            uses = sum(isinstance(part, ast.Name) and part.id == state for part in ast.walk(function))
            keys = [read for part in ast.walk(function) if (read := key_read(part, state))]
            if key in keys or uses > len(keys):
                return True
        return False

    def computes(self, node: str, key: str) -> bool:
        """Whether the node's update can hold something other than a written-out empty value under this key."""
        return any(
            ast.unparse(value) not in ("[]", "{}", "0", "''", "list()", "dict()", "set()")
            for function in self.functions_of(node)
            for part in ast.walk(function)
            if isinstance(part, ast.Dict)
            for name, value in zip(part.keys, part.values, strict=True)
            if isinstance(name, ast.Constant) and name.value == key
        )

    def has_unmarked_handoff(self) -> bool:
        """Whether it writes a handoff of its own for `create_supervisor`, without the metadata that says so."""
        names = _spelled(self._tree)
        if "create_supervisor" not in names or names & {"__handoff_destination", "METADATA_KEY_HANDOFF_DESTINATION"}:
            return False
        return any({"Send", "PARENT"} <= _spelled(function) for group in self._defined.values() for function in group)

    def effect_before_interrupt(self, node: str) -> Effect | None:
        """The first thing that the node does to the outside world before its last `interrupt()`."""
        candidates = self.functions_of(node)
        if not candidates:  # built by a factory or wrapped in a tool: safe to guess only if one function pauses
            pausing = [f for group in self._defined.values() for f in group if any(map(_is_interrupt, _own(f)))]
            candidates = pausing if len(pausing) == 1 else []
        for function in candidates:
            for part in self._effects(function, {function}, until_pause=True):
                return Effect(part.lineno, ast.unparse(part))
        return None

    def _pauses(self, part: ast.AST) -> bool:
        helpers = self._named_by(part.func) if isinstance(part, ast.Call) else []
        return _is_interrupt(part) or any(_is_interrupt(inner) for helper in helpers for inner in _own(helper))

    def _effects(self, function: Function, seen: set[Function], *, until_pause: bool) -> Iterator[ast.stmt | ast.expr]:
        parts = list(_own(function))
        shared = {name for part in parts if isinstance(part, ast.Global | ast.Nonlocal) for name in part.names}
        own = {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
        own = (own | {arg.arg for arg in function.args.args if arg.arg != "self"}) - shared
        if until_pause:
            pauses = [part for part in parts if self._pauses(part)]
            parts = list(_leading_to(function, pauses[-1])) if pauses else []
        discarded = {_awaited(part.value) for part in parts if isinstance(part, ast.Expr)}
        for part in parts:
            if isinstance(part, ast.AugAssign | ast.Assign) and _accumulates(part, own):
                yield part
            elif isinstance(part, ast.Call) and not _is_interrupt(part):
                path = _path(part.func)
                helpers = self._defined.get(path[0]) if path[-1].endswith("invoke") else self._named_by(part.func)
                if not helpers:
                    yield from [part] if _acts(path, own, discarded=part in discarded) else []
                elif any(self._helper_acts(helper, part, seen) for helper in helpers):
                    yield part

    def _helper_acts(self, helper: Function, call: ast.Call, seen: set[Function]) -> bool:
        # LangGraph saves a @task's result, and does not run it again.
        if helper in seen or any(_path(mark)[-1] == "task" for mark in getattr(helper, "decorator_list", ())):
            return False
        seen.add(helper)
        pauses = self._pauses(call)
        # A tutorial's `send_email` only prints, and stands for the real thing.
        if not pauses and _verb(getattr(helper, "name", "")) in ("send", "charge", "publish", "post"):
            return True
        return any(self._effects(helper, seen, until_pause=pauses))


def _spelled(node: ast.AST) -> set[str]:
    """Every name, attribute and text inside."""
    return {word for part in ast.walk(node) for word in vars(part).values() if isinstance(word, str)}


def _accumulates(statement: ast.AugAssign | ast.Assign, own: set[str]) -> bool:
    """`total += 1` or `total = total + 1`, on something that outlives the node."""
    if isinstance(statement, ast.AugAssign):
        return _path(statement.target)[0] not in own
    name = _path(statement.targets[0])[0]
    return name not in own and isinstance(statement.value, ast.BinOp) and _path(statement.value.left)[0] == name


def _verb(name: str) -> str:
    return next(iter(words(name)), "")


def _acts(path: list[str], own: set[str], *, discarded: bool) -> bool:
    """A call acts on the world if its result is thrown away, or its name says so. Printing does not count."""
    verb = _verb(path[-1])
    if path[0] in own:
        return len(path) > 1 and verb in _ACTING - {"append", "pop", "insert"}
    if _HARMLESS.intersection(words(" ".join(path))) or verb in _IDEMPOTENT:
        return False
    return discarded or verb in _ACTING


def _own(node: ast.AST) -> Iterator[ast.AST]:
    """The parts of a function in source order, without the functions defined in it."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, Function):
            yield child
            yield from _own(child)


def _leading_to(node: ast.AST, goal: ast.AST) -> Iterator[ast.AST]:
    """The parts that can run on the way to `goal`: not a branch that returns first, nor the other side of its `if`."""
    for child in ast.iter_child_nodes(node):
        inner = [child, *_own(child)]
        if goal in inner:
            yield from [goal] if child is goal else _leading_to(child, goal)
            return
        other_side = isinstance(node, ast.If) and child in node.body and goal not in _parts(node.body)
        leaves = isinstance(child, ast.If) and isinstance(child.body[-1], ast.Return | ast.Raise)
        if not (other_side or leaves or isinstance(child, Function)):
            yield from inner


def _parts(statements: list[ast.stmt]) -> list[ast.AST]:
    return [part for statement in statements for part in ast.walk(statement)]


def _awaited(value: ast.expr) -> ast.expr:
    return value.value if isinstance(value, ast.Await) else value


def _is_interrupt(part: ast.AST) -> bool:
    return isinstance(part, ast.Call) and _path(part.func)[-1] == "interrupt"


def _path(value: ast.expr) -> list[str]:
    """`a.b[0].c()` as [a, b, c]."""
    match value:
        case ast.Attribute():
            return [*_path(value.value), value.attr]
        case ast.Subscript():
            return _path(value.value)
        case ast.Call():
            return _path(value.func)
    return [getattr(value, "id", "")]
