"""Runs an experiment."""

import ast
import os
import warnings
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

import langsmith
from langchain_core.language_models import BaseChatModel
from langgraph.pregel import Pregel

from labcore.archive.tools import make_tools
from labcore.coursefiles import Mistake
from labcore.experiments import experiment
from labcore.experiments.scripts import Script
from labcore.findings import find
from labcore.models.simulated import SimulatedModel
from labcore.runner.request import SIMULATED, Request
from labcore.scoring import score
from labcore.trace.recorder import Recorder, record_graph
from labcore.trace.run import SCRIPT_NAME, Run

# The default pool has cores + 4 threads, which would queue ten workers. 100 rounds of 9 writers take 1,000 steps.
CONFIG = {"max_concurrency": 16, "recursion_limit": 1100}
_WAYS_TO_RUN = ("invoke", "ainvoke", "stream", "astream", "batch")

# create_supervisor calls it, and the learner can do nothing about that.
warnings.filterwarnings("ignore", message="create_react_agent has been moved")
# Many learners have LangSmith switched on in their shell, and it would be sent every run. With it off, LangChain
# raises on seeing its two older variables.
langsmith.configure(enabled=False)
for _variable in ("LANGCHAIN_TRACING", "LANGCHAIN_HANDLER"):
    os.environ.pop(_variable, None)


@dataclass(frozen=True)
class Setup:
    graph: Any  # compiled
    input: Any
    script: Script


def prepare(request: Request, *, delay: float | None = None, model: BaseChatModel | None = None) -> Setup:
    """Runs the experiment's script up to where it runs its graph, which is the invocation that the lab records.

    What the script imports from the lab is this request's: its model, and tools over its documents.
    """
    script, pace = request.script(), {} if delay is None else {"delay": delay}
    names: dict[str, Any] = {
        "__name__": "script",
        "SimulatedModel": lambda **options: model or SimulatedModel(**options | pace),
        "archive_tools": lambda language, folder=None: make_tools(request.archive),
    }
    tree = ast.parse(script.source)
    tree.body = _before_the_run(tree.body)
    # Annotations that are put off could not be looked up later, since the script is no module.
    left_out = {"labcore": names, "__future__": {"annotations": None}}
    for each in [each for each in tree.body if isinstance(each, ast.ImportFrom) and each.module in left_out]:
        each.names = [alias for alias in each.names if alias.name not in left_out[str(each.module)]]
        if not each.names:
            tree.body.remove(each)
    exec(compile(tree, SCRIPT_NAME, "exec", dont_inherit=True), names)
    graph = names.get("app")
    if (file := experiment(request.experiment).file) and not (isinstance(graph, Pregel) and "inputs" in names):
        raise Mistake(file.path, script.source.count("\n"), "no_graph")
    if getattr(graph, "checkpointer", None):
        graph = names["app"].with_config(configurable={"thread_id": "1"})
    return Setup(graph, names["inputs"], script)


def _before_the_run(statements: list[ast.stmt]) -> list[ast.stmt]:
    """Up to the first that invokes `app`, or the guard around it."""

    def runs_it(node: ast.AST) -> bool:
        return isinstance(node, ast.Attribute) and node.attr in _WAYS_TO_RUN and ast.unparse(node.value) == "app"

    defined = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    return list(takewhile(lambda each: isinstance(each, defined) or not any(map(runs_it, ast.walk(each))), statements))


def complete(run: Run, request: Request, setup: Setup) -> Run:
    """Labels a recorded run, and adds its metrics and findings."""
    run.experiment, run.language, run.model = request.experiment, request.language, SIMULATED
    run.settings = request.settings.model_dump(mode="json")
    run.source = setup.script.source
    if setup.script.targets:
        score(run, request.archive, setup.script.targets)
    if run.status != "running":
        run.findings = find(run)
    return run


def execute(request: Request, *, delay: float | None = None, recorder: Recorder | None = None) -> Run:
    setup = prepare(request, delay=delay)
    run = record_graph(setup.graph, setup.input, CONFIG, recorder=recorder or Recorder(watch_reads=True))
    run.timed = bool(request.delay if delay is None else delay)
    return complete(run, request, setup)
