"""Lays a project's copy out in the scratch folder, and makes the module that its script runs in."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

from labcore.sandbox.request import Copy, Request
from labcore.trace.run import SCRIPT_NAME

_PATH = re.compile(r"""["'](\w[\w ./-]{0,100}\.\w{1,8}|\.\.?/[\w ./-]{1,100})["']""")


def main_module(request: Request, scratch: Path) -> ModuleType:
    # A real module: dataclasses and Pydantic look a script's classes up in it.
    file = scratch / SCRIPT_NAME
    module = ModuleType("__main__" if request.as_main else file.stem)
    if request.project:
        file = _lay_out(request.project, request.source, scratch)
        os.chdir(_working_folder(file, scratch / request.project.name, request))
        if re.search(r"^\s*from \.", request.source, re.MULTILINE):
            module.__package__ = _package(file, scratch)
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    sys.argv = [file.name]
    sys.path.insert(0, str(file.parent))
    return module


def _lay_out(project: Copy, source: str, scratch: Path) -> Path:
    root = scratch / project.name
    entry = root / project.entry
    own = {} if entry.suffix == ".ipynb" else {project.entry: source.encode()}
    for path, data in (project.files | own).items():
        with suppress(OSError):  # a name that this system cannot hold
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_bytes(data)
    entry.parent.mkdir(parents=True, exist_ok=True)
    above = [folder for folder in entry.parents if folder.is_relative_to(root)]
    # After the libraries, as an installed project would be.
    sys.path += map(str, [*above[1:], root / "src", scratch])
    return entry


def _working_folder(entry: Path, root: Path, request: Request) -> Path:
    """The one in which most of the files that the script names are found; of equals, those that the project names."""
    named = [set(_PATH.findall(code)) for code in (request.source, request.all_code())]
    above = [folder for folder in entry.parents if folder.is_relative_to(root)]
    return max(above, key=lambda folder: [sum((folder / name).is_file() for name in names) for names in named])


def _package(file: Path, scratch: Path) -> str:
    top = file.parent
    while top.parent != scratch and (top.parent / "__init__.py").is_file():
        top = top.parent
    base = top.parent if (top / "__init__.py").is_file() else scratch
    return ".".join(file.parent.relative_to(base).parts)
