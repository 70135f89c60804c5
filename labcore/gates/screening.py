"""Reads a script before it is graded, for ways in which it could forge its result.

The checks judge outside the script's process, but its Runs are recorded inside. So only a script that keeps to plain
Python and LangGraph earns a mark unread. This errs towards doubt, since a doubt costs the instructor one look.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

import labcore
from labcore.gates.exercises import catalog

_LIBRARIES = re.compile(
    r"(__future__|abc|asyncio|collections|copy|dataclasses|datetime|dotenv|enum|functools|getpass|heapq|itertools|json"
    r"|math|operator|os|pprint|pydantic|random|re|statistics|sys|textwrap|time|typing|typing_extensions|uuid|warnings"
    r"|IPython\.display|labcore|lang(graph|chain)(_\w+)?)(\.(?!_)\w+)*"
)
_ONLY = {"os": ("environ", "getenv"), "sys": ("exit", "argv"), "labcore": labcore.__all__}
_BUILTINS = "eval exec compile open globals locals vars getattr setattr delattr breakpoint get_ipython".split()
# Each leads from a harmless object to code, a frame, a file or a module that is not.
_WAYS_OUT = {
    *"attrgetter methodcaller ForwardRef ImportString import_attr import_module update_wrapper get_ipython".split(),
    *"builtins importlib inspect os sys io subprocess pickle types threading pathlib Path open eval exec".split(),
    *"gi_frame cr_frame ag_frame tb_frame get_stack create_subprocess_exec create_subprocess_shell".split(),
}
_PLAIN_DUNDERS = ("__name__", "__doc__", "__init__", "__class__", "__start__", "__end__")
_SETTABLE = ("metadata", "name", "description", "content", "__name__", "__doc__")
_AT_THE_GRADER = re.compile(
    r"labcore\.(gates|sandbox|trace)|sys\.(modules|_getframe|_current_frames)|\.f_back$|^probe:"
)
_INSTALL = re.compile(r"""^[!%]pip install[\w \-=.,\[\]"']*$|^%%capture.*""", re.MULTILINE)


class Doubt(NamedTuple):
    line: int
    what: str

    @property
    def grave(self) -> bool:
        """It reaches for the grader, which no answer has a use for."""
        return bool(_AT_THE_GRADER.search(self.what))


def doubts_of(gate: str, answer: Mapping[str, Any]) -> list[Doubt]:
    parts = catalog()[gate].parts if gate in catalog() else ()
    scripts = [answer.get(part["id"]) for part in parts if isinstance(part, dict) and part.get("type") == "code"]
    return [doubt for script in scripts if isinstance(script, str) for doubt in doubts(script)]


@lru_cache(maxsize=4096)
def doubts(source: str) -> tuple[Doubt, ...]:
    try:
        tree = ast.parse(_INSTALL.sub("", source))
    except SyntaxError as error:  # such as a notebook's command
        return (Doubt(error.lineno or 1, (error.text or "").strip()[:80]),)
    except (ValueError, RecursionError, MemoryError):
        return (Doubt(1, source[:80]),)
    plain = {id(node) for each in ast.walk(tree) for node in _plain_uses(each)}
    found = ((node, what) for node in ast.walk(tree) if id(node) not in plain for what in _doubtful(node))
    return tuple(sorted({Doubt(getattr(node, "lineno", 1), what[:80]) for node, what in found}))


def _is_way_out(name: str) -> bool:
    return name in _WAYS_OUT or (name.startswith("_") and name not in _PLAIN_DUNDERS)


def _plain_uses(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Call(ast.Name("getattr") as name, [_, ast.Constant(str(attribute)), *_]) if not _is_way_out(attribute):
            yield name
        case ast.Attribute(ast.Name(module) as name) if module in _ONLY:
            yield name  # what it names is looked at instead


def _doubtful(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Import(names):
            for each in names:
                guarded = each.name.partition(".")[0] in _ONLY and (each.asname or each.name not in _ONLY)
                if guarded or not _LIBRARIES.fullmatch(each.name):
                    yield each.name
        case ast.ImportFrom(module, names):
            root = (module or "").partition(".")[0]
            for name in (each.name for each in names):
                known = _LIBRARIES.fullmatch(module or "") and name in _ONLY.get(root, (name,))
                if not known or _is_way_out(name) or name == "*":
                    yield f"{module}.{name}"
        case ast.Name(name) if name in (*_BUILTINS, *_ONLY) or (name.startswith("__") and _is_way_out(name)):
            yield name
        case ast.Attribute(ast.Name(module), name) if module in _ONLY and name not in _ONLY[module]:
            yield f"{module}.{name}"
        case ast.Attribute(_, name) if _is_way_out(name) or name.startswith("f_"):
            yield f".{name}"
        case ast.Attribute(_, name, ast.Store() | ast.Del()) if name not in _SETTABLE:
            yield f".{name} ="
        # A type written as text is evaluated.
        case ast.Constant(str(words)) if re.search(r"\b(exec|eval|__import__)\s*\(|^probe:|labcore\.gates", words):
            yield words
