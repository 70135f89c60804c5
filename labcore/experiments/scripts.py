"""Writes an experiment's script: the one that the lab runs, shows and hands over.

A template is Python in which a line that starts with % is Jinja's. Whatever goes into {{ }} is written as a literal.
"""

import ast
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension

from labcore.archive.documents import Archive
from labcore.content import text
from labcore.experiments import Experiment
from labcore.literals import literal, long_literal
from labcore.models.connection import DEFAULT_MODEL
from labcore.settings import LabSettings

FOLDER = "documents"


@dataclass(frozen=True)
class Material:
    """What an experiment's values() writes its prompts from."""

    archive: Archive
    language: str

    def text(self, key: str, **values: Any) -> str:
        return text(key, self.language, **values)


@dataclass(frozen=True)
class Form:
    """How a script is to differ from the one that the lab runs."""

    portable: bool = False  # nothing of the lab's: a real model, and tools over a folder
    workers_as_tools: bool = False  # create_agent in place of create_supervisor
    folder: str = FOLDER


@dataclass(frozen=True)
class Script:
    source: str
    targets: tuple[str, ...] = ()  # what the report should cover; empty when the corpus is not used


class _Code(str):
    """Goes into the script as it is. Only our own words may become this."""


class _PercentLines(Extension):
    """Jinja's own line statements would swallow the blank lines after them."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"^% (.*)$", r"{% \1 %}", source, flags=re.MULTILINE)


def _written(value: Any) -> str:
    return value if isinstance(value, _Code) else literal(value)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        extensions=[_PercentLines],
        trim_blocks=True,
        finalize=_written,
        undefined=StrictUndefined,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    templates.filters.update(code=_Code, long=lambda words: _Code(long_literal(words)))
    return templates


def write(experiment: Experiment, settings: LabSettings, material: Material, form: Form | None = None) -> Script:
    if experiment.file:
        return Script(experiment.file.with_values(dict(settings)))

    def formatted(key: str, **expressions: str) -> _Code:
        return _Code("f" + literal(material.text(key, **{name: f"{{{code}}}" for name, code in expressions.items()})))

    values = {
        **dict(settings),
        **vars(form or Form()),
        "own": material.archive.own,
        "language": material.language,
        "real_model": f"openai:{DEFAULT_MODEL}",
        "say": material.text,
        "note": lambda key: _Code(f"# {material.text(f'comment.{key}')}"),
        "formatted": formatted,
        **experiment.values(settings, material),
    }
    source = _templates().get_template(f"{experiment.name}/script.py.jinja").render(values)
    return Script(_with_used_imports(source), tuple(values.get("targets", ())))


def _with_used_imports(source: str) -> str:
    """A template may import more than some settings need, one statement to a line."""
    tree, lines = ast.parse(source), source.split("\n")
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for statement in reversed(tree.body):
        if isinstance(statement, ast.Import | ast.ImportFrom):
            statement.names = [alias for alias in statement.names if alias.name in used]
            lines[statement.lineno - 1 : statement.lineno] = [ast.unparse(statement)] if statement.names else []
    return "\n".join(lines)
