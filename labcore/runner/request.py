"""Runs an experiment."""

import os
import warnings
from dataclasses import dataclass

import langsmith
from langchain_core.language_models import BaseChatModel

from labcore.archive.documents import Archive, builtin_archive
from labcore.experiments import experiment
from labcore.experiments.setup import Lab, Setup
from labcore.findings import find
from labcore.models.simulated import SimulatedModel
from labcore.scoring import score
from labcore.settings import LabSettings
from labcore.trace.recorder import Recorder, record_graph
from labcore.trace.run import Run

# The default pool has cores + 4 threads, which would queue ten workers. 100 rounds of 9 writers take 1,000 steps.
CONFIG = {"max_concurrency": 16, "recursion_limit": 1100}
SIMULATED = "simulated"

# create_supervisor calls it, and the learner can do nothing about that.
warnings.filterwarnings("ignore", message="create_react_agent has been moved")
# Many learners have LangSmith switched on in their shell, and it would be sent every run. With it off, LangChain
# raises on seeing its two older variables.
langsmith.configure(enabled=False)
for _variable in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
    os.environ.pop(_variable, None)


@dataclass(frozen=True)
class Request:
    """All that decides a simulated Run. It is the cache's key, so a real model is no part of it: see LiveRun."""

    experiment: str
    settings: LabSettings
    language: str = "en"
    corpus: Archive | None = None  # None is the built-in one

    @property
    def archive(self) -> Archive:
        return self.corpus or builtin_archive(self.language)

    @property
    def delay(self) -> float:
        return getattr(self.settings, "model_delay", 0)


def prepare(request: Request, *, delay: float | None = None, model: BaseChatModel | None = None) -> Setup:
    window = getattr(request.settings, "window", SimulatedModel.model_fields["window"].default)
    model = model or SimulatedModel(window=window, delay=request.delay if delay is None else delay)
    return experiment(request.experiment).build(request.settings, Lab(model, request.archive, request.language))


def complete(run: Run, request: Request, setup: Setup) -> Run:
    """Labels a recorded run, and adds its metrics and findings."""
    run.experiment, run.language, run.model = request.experiment, request.language, SIMULATED
    run.settings = request.settings.model_dump(mode="json")
    if setup.subtopics:
        score(run, request.archive, setup.subtopics)
    if run.status != "running":
        run.findings = find(run)
    return run


def execute(request: Request, *, delay: float | None = None, recorder: Recorder | None = None) -> Run:
    setup = prepare(request, delay=delay)
    run = record_graph(setup.graph, setup.input, CONFIG, recorder=recorder)
    run.timed = bool(request.delay if delay is None else delay)
    return complete(run, request, setup)
