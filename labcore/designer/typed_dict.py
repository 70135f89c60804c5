"""Reads a state written as a `TypedDict` as a design. The code is parsed and never run.

A `TypedDict` does not say who writes a key, so that is taken from its name, its comments and its place.
"""

import ast
import io
import re
import textwrap
import tokenize
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os.path import commonprefix

from labcore.designer.model import START, Agent, Design, Key, Kind, Reducer
from labcore.words import fold

_STEM = 5  # letters that two words must share, as `validator` and `validation` do
_PRIVATE = re.compile(r"\b(privat|privad|owned|own\b|propi[oa]|intern[aeo]|aislad|isolated)")
_COORDINATION = re.compile(
    r"^(messages|mensajes|request|task|tarea|topic|tema|query|input)$|phase|fase|count|next|step"
)
_STATUS = re.compile(r"status|estado|error|current|actual|retr")
_READERS = re.compile(r"\b(read by|leid[oa]s? por|l[oa]s? leen?|for|para)\b[^,;.]*")
_KINDS: dict[str, Kind] = {"list": "list", "sequence": "list", "int": "number", "float": "number", "bool": "flag"}


@dataclass(frozen=True)
class _Field:
    name: str
    annotation: ast.expr
    within: str  # its class's name
    comment: str  # on its own line
    heading: str  # the last comment above it


def design_from(source: str, agents: Sequence[Agent]) -> Design:
    """For agents that run in this order. Raises SyntaxError, ValueError, or pydantic's error past a limit."""
    names = [agent.name for agent in agents]
    # A key that an agent's own class repeats is a shared one.
    fields = sorted(
        _fields(textwrap.dedent(source.replace("\xa0", " "))), key=lambda field: _named(field.within, names) is not None
    )
    firsts = {field.name: field for field in reversed(fields)}
    fields = [field for field in fields if firsts[field.name] is field]
    if not fields:
        raise ValueError("no TypedDict with a key")
    common = fields[0].within
    owned = [
        field for field in fields if _is_private(field) or (field.within != common and _named(field.within, names))
    ]
    writers = {field.name: _writer(field, names, private=field in owned) for field in fields}
    results = [field for field in fields if field not in owned]
    unclaimed = [field.name for field in results if not writers[field.name] and not _coordinates(field)]
    idle = [name for name in names if all(writers[field.name] != name for field in results)]
    writers |= zip(unclaimed, idle, strict=False)

    def key(field: _Field) -> Key:
        writer, readers = writers[field.name], []
        if field not in owned:
            readers = names[names.index(writer) + 1 :] if writer else names
        kind, reducer = _type_of(field.annotation)
        written = (writer,) if writer else () if field in owned else (START,)
        return Key(name=field.name, kind=kind, reducer=reducer, writers=written, readers=tuple(readers))

    return Design(agents=tuple(agents), keys=tuple(map(key, fields)))


def _fields(source: str) -> Iterator[_Field]:
    classes = [node for node in ast.parse(source).body if isinstance(node, ast.ClassDef)]
    tokens = tokenize.generate_tokens(io.StringIO(source, newline=None).readline)
    comments = {token.start[0]: fold(token.string) for token in tokens if token.type == tokenize.COMMENT}
    states = {"TypedDict", "MessagesState"}
    for state in classes:
        if states.isdisjoint(ast.unparse(base).rpartition(".")[2] for base in state.bases):
            continue
        states.add(state.name)
        heading, after = "", state.lineno
        for part in state.body:
            if isinstance(part, ast.AnnAssign) and isinstance(part.target, ast.Name):
                heading = " ".join(comments[at] for at in range(after + 1, part.lineno) if at in comments) or heading
                after = part.end_lineno or part.lineno
                yield _Field(part.target.id, part.annotation, state.name, comments.get(after, ""), heading)


def _is_private(field: _Field) -> bool:
    said = (fold(field.name).replace("_", " "), field.comment, field.heading)
    return field.name.startswith("_") or any(map(_PRIVATE.search, said))


def _coordinates(field: _Field) -> bool:
    return bool(_COORDINATION.search(fold(field.name)) or _STATUS.search(fold(field.name)))


def _writer(field: _Field, names: list[str], *, private: bool) -> str | None:
    if private:
        clues = [field.name, field.comment, field.within, field.heading]
    elif _COORDINATION.search(fold(field.name)):
        return None
    else:
        clues = [field.name, _READERS.sub("", field.comment), _READERS.sub("", field.heading)]
    return next(filter(None, (_named(clue, names) for clue in clues)), None)


def _named(clue: str, names: list[str]) -> str | None:
    """The first agent that a name or a comment speaks of."""
    for word in re.findall(r"[a-z]+", fold(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", clue))):
        shared = {name: max(len(commonprefix([word, part])) for part in name.split("_")) for name in names}
        if shared[best := max(names, key=shared.__getitem__)] >= _STEM:
            return best
    return None


def _type_of(annotation: ast.expr) -> tuple[Kind, Reducer]:
    match annotation:
        case ast.Subscript(value=outer, slice=ast.Tuple(elts=[inner, *_, mark])) if _last(outer) == "annotated":
            kind = _type_of(inner)[0]
            if isinstance(mark, ast.Constant):  # a description
                return kind, "none"
            return kind, "add" if kind == "list" or (kind == "number" and _last(mark) == "add") else "last_write"
        case ast.Subscript(value=outer, slice=inner) if _last(outer) in ("required", "notrequired", "optional"):
            return _type_of(inner)
        case ast.Subscript(value=inner) | ast.BinOp(left=inner):
            return _type_of(inner)
    return _KINDS.get(_last(annotation), "text"), "none"


def _last(name: ast.expr) -> str:
    return ast.unparse(name).rpartition(".")[2].lower()
