"""What a run is asked for with. It imports no LangGraph, so a page can make one before that has loaded."""

from dataclasses import dataclass

from labcore.archive.documents import Archive, builtin_archive
from labcore.experiments import experiment
from labcore.experiments.scripts import Form, Material, Script, write
from labcore.settings import LabSettings

SIMULATED = "simulated"


@dataclass(frozen=True)
class Request:
    """All that decides a simulated Run. It is the cache's key, so a real model is no part of it: see LiveRun."""

    experiment: str
    settings: LabSettings
    language: str
    archive: Archive

    @classmethod
    def on_builtin(cls, experiment: str, settings: LabSettings, language: str = "en") -> "Request":
        """For what must not follow a visitor's own documents, such as a gate."""
        return cls(experiment, settings, language, builtin_archive(language))

    def script(self, form: Form | None = None) -> Script:
        return write(experiment(self.experiment), self.settings, Material(self.archive, self.language), form)

    @property
    def delay(self) -> float:
        return getattr(self.settings, "model_delay", 0)
