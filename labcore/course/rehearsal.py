"""Runs a course as its learners would: its experiments, its steps, and each gate's answers."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from jinja2 import TemplateSyntaxError
from pydantic import ValidationError

from labcore.content import DEFAULT_LANGUAGE
from labcore.course.excerpts import excerpt
from labcore.course.measures import measure
from labcore.course.mixes import grid, mixes
from labcore.course.steps import PathStep, steps
from labcore.coursefiles import Mistake, folders
from labcore.coursefiles.documents import Document
from labcore.experiments import Experiment, experiments
from labcore.gates import Gate, catalog
from labcore.gates.grading import Exercise, Grade
from labcore.gates.variants import rows_of
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.trace.run import SCRIPT_NAME

SEEDS = range(20)


def trials() -> dict[str, Callable[[], None]]:
    """Each raises a Mistake if it finds one."""
    return {
        **{f"experiment {name}": partial(_experiment, each) for name, each in experiments().items() if each.file},
        **{f"step {name}": partial(_step, step) for name, step in steps().items()},
        **{f"gate {name}": partial(_gate, gate) for name, gate in catalog().items()},
    }


def _raised(error: BaseException, file: Path, called: str) -> Mistake:
    """`called` is the file's name in a traceback."""
    lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == called]
    line = lines[-1] if lines else getattr(error, "lineno", None) or 1
    return Mistake(file, line, "raised", error=type(error).__name__, detail=str(error)[:300])


def _experiment(experiment: Experiment) -> None:
    """A graph that fails is a result. A script that fails before it has built one is a mistake."""
    assert experiment.file
    for settings in mixes(base := experiment.Settings(), grid(base)):
        try:
            cached_run(Request.on_builtin(experiment.name, settings))
        except Mistake:
            raise
        except (Exception, SystemExit) as error:
            raise _raised(error, experiment.file.path, SCRIPT_NAME) from error


def _step(step: PathStep) -> None:
    try:
        run = cached_run(step.request(DEFAULT_LANGUAGE))
    except (Exception, SystemExit) as error:
        raise Mistake(*step.place, "no_run", name=step.experiment) from error
    try:
        fitting = step.fitting(value := measure(step.measure, run))
    except Exception as error:
        keys, nodes = sorted(run.final_state or ()), sorted({node for each in run.steps for node in each.nodes})
        raise Mistake(*step.place, "no_measure", name=step.measure, keys=keys or "—", nodes=nodes or "—") from error
    if len(fitting) != 1:
        raise Mistake(*step.place, "no_option", value=repr(value)[:200], count=len(fitting))
    for part in step.code:
        try:
            excerpt(run.source, [part])
        except ValueError as error:
            raise Mistake(*step.place, "no_part", name=part) from error


def _gate(gate: Gate) -> None:
    """Of a gate that the course only borrows, the first variant."""
    document, seeds = Document(gate.folder / "gate.yaml"), dict[tuple[int, ...], int]()
    for seed in SEEDS if gate.folder.is_relative_to(folders()[-1]) else SEEDS[:1]:
        seeds.setdefault(rows_of(gate, seed), seed)
    for seed in seeds.values():
        with _blamed_on(document):
            _play(Exercise(gate, seed, DEFAULT_LANGUAGE), document)


@contextmanager
def _blamed_on(document: Document) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise document.explained(error, (), "parts") from None
    except KeyError as error:
        key = str(error.args[0]).replace("gates.", f"gate.{document.path.parent.name.replace('_', '-')}.", 1)
        raise document.mistake(("parts",), "no_words" if "." in key else "no_slot", keys=key) from None
    except Mistake:
        raise
    except Exception as error:
        script = document.path.with_name("script.py.jinja")
        if isinstance(error, TemplateSyntaxError) and script.exists() and "\n" in (error.source or ""):
            raise _raised(error, script, "<template>") from None
        raise document.mistake(("parts",), "raised", error=type(error).__name__, detail=str(error)) from None


def _play(task: Exercise, document: Document) -> None:
    def graded(answer: dict[str, object]) -> Grade:
        grade, checks = task.grade(answer), task.gate.folder / "checks.py"
        for fault in (fault for check in grade.checks for fault in check.faults if "cause" in fault.values):
            if answer == task.solution() and isinstance(fault.values["cause"], Exception):
                raise _raised(fault.values["cause"], checks, str(checks))
        return grade

    for choice in (part for part in task.parts if part.type == "choice"):
        choice.question(task), choice.labels(task)  # their words must be there
    if not (solved := graded(task.solution())).passed:
        unmet = [" ".join(check.messages) or check.id for check in solved.checks if not check.passed]
        raise document.mistake(("parts", 0, "solution"), "solution_fails", seed=task.seed, why=unmet[0])
    if graded(task.start()).passed:
        raise document.mistake(("parts", 0, "start"), "start_passes", seed=task.seed)
    for at, part in enumerate(task.parts):
        for number, wrong in enumerate(part.mistakes(task)):
            grade = graded(task.solution() | {part.id: wrong.answer})
            faults = [f"{fault.check}.{fault.reason}" for check in grade.checks for fault in check.faults]
            if wrong.fails not in faults:
                told = {"name": wrong.name, "seed": task.seed, "fails": wrong.fails, "faults": faults or "—"}
                raise document.mistake(("parts", at, "wrong", number), "wrong_differs", **told)
