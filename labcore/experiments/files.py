"""A course's own experiments, each of which is one script."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field, create_model

from labcore.address import PARAMETERS, PINNED
from labcore.coursefiles import Mistake
from labcore.coursefiles.toggles import NAME, ScriptFile, Toggle, script_files
from labcore.experiments import Experiment, experiment, names
from labcore.paths import APP_ROOT
from labcore.settings import LabSettings

if TYPE_CHECKING:
    from labcore.trace.run import Run

GROUP = "own"
_SETTINGS_OF = "Settings_of_"
# Besides the parameters of every page: those of the Playground's link, and a setting that means seconds.
_RESERVED = (*PARAMETERS, PINNED, "start", "model_delay")


@dataclass(frozen=True)
class FileExperiment(Experiment):
    def sentence(self, run: "Run", language: str) -> None:
        return None


def file_experiments() -> list[Experiment]:
    return [
        FileExperiment(file.path.stem, _settings(file), GROUP, order, file=file)
        for order, file in enumerate(script_files())
    ]


def _settings(file: ScriptFile) -> type[LabSettings]:
    name = file.path.stem
    if name in (*names(), "lab", "static", "media") or (APP_ROOT / "pages" / file.path.name).exists():
        raise Mistake(file.path, 1, "taken", name=name)
    for toggle in file.toggles:
        if not NAME.fullmatch(toggle.name):
            raise Mistake(file.path, toggle.value_node.lineno, "bad_name", name=toggle.name)
        if toggle.name in _RESERVED or hasattr(LabSettings, toggle.name):
            raise Mistake(file.path, toggle.value_node.lineno, "taken", name=toggle.name)
    fields: dict[str, Any] = {toggle.name: _field(toggle) for toggle in file.toggles}
    return create_model(_SETTINGS_OF + name, __base__=LabSettings, __module__=__name__, **fields)


def _field(toggle: Toggle) -> tuple[Any, Any]:
    if isinstance(toggle.values, range):
        return int, Field(toggle.default, ge=toggle.values[0], le=toggle.values[-1])
    return bool if isinstance(toggle.default, bool) else Literal[toggle.values], toggle.default


def __getattr__(name: str) -> Any:
    """Settings go to the helper processes by pickle, which looks their class up here."""
    if not name.startswith(_SETTINGS_OF):
        raise AttributeError(name)
    return experiment(name.removeprefix(_SETTINGS_OF)).Settings
