"""How long a grade takes, for an answer that has not been seen before."""

from functools import partial

from benchmarks import Figure, medians
from labcore.designer import run_design
from labcore.gates import catalog
from labcore.gates.grading import Exercise, exercise
from labcore.runner.cache import forget_runs
from labcore.sandbox import containment, trace_script


def measure() -> list[Figure]:
    return [_figure(exercise(gate, 0, "en")) for gate in catalog()]


def _figure(task: Exercise) -> Figure:
    def grade() -> None:
        forget_runs()
        run_design.cache_clear()
        if not task.grade(solution).passed:
            raise RuntimeError(f"The solution of {task.gate.id} did not pass.")

    solution = task.solution()
    seconds, empty = medians(grade, partial(trace_script, "pass"), rounds=5)
    note = f"{seconds / empty:.1f}× an empty script, which took {empty * 1e3:.0f} ms (containment: {containment()})"
    return Figure(f"seconds to grade {task.gate.id}", seconds, 1.0, note)
