"""The registry. Each folder here is an experiment: see docs/contributing.md.

A folder's `__init__.py` declares it, and imports no LangGraph, so that the menu and a link need not wait for that.
"""

import pkgutil
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from labcore.coursefiles import own_folder

if TYPE_CHECKING:
    from labcore.coursefiles.toggles import ScriptFile
    from labcore.experiments.scripts import Material
    from labcore.settings import LabSettings, Layout
    from labcore.trace.run import Run


@dataclass(frozen=True)
class Experiment:
    package: str
    Settings: Any  # a subclass of LabSettings
    group: str  # "state" or "orchestration": its lesson, by which the menu is ordered
    order: int  # within that group
    size: str | None = None  # the setting that says how many of a corpus's subtopics are covered
    knobs: "Layout | None" = None  # None is every setting, in order
    linkable: bool = True  # its settings are short enough for a QR code
    offers_tool_form: bool = False  # its script can also be written with the workers as tools
    recorded: dict[str, tuple[Any, ...]] | None = field(default=None, hash=False)  # on a site; () is every value
    file: "ScriptFile | None" = field(default=None, hash=False)  # of a course's own experiment

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def values(self, settings: "LabSettings", material: "Material") -> dict[str, Any]:
        """What its script's template needs besides the settings."""
        module = f"{self.package}.values"
        return import_module(module).values(settings, material) if find_spec(module) else {}

    def sentence(self, run: "Run", language: str) -> str | None:
        """None leaves it to the general sentence."""
        module = f"{self.package}.sentence"
        return import_module(module).sentence(run, language) if find_spec(module) else None


def names() -> list[str]:
    """The built-in ones."""
    return [each.name for each in pkgutil.iter_modules(__path__) if each.ispkg]


@cache
def experiments() -> dict[str, Experiment]:
    found = [import_module(f"{__name__}.{name}").EXPERIMENT for name in names()]
    if own_folder():
        from labcore.experiments.files import file_experiments

        found += file_experiments()
    return {each.name: each for each in sorted(found, key=lambda each: (each.group, each.order))}


def experiment(name: str) -> Experiment:
    return experiments()[name]
