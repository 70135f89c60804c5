"""Generated from the content: a new exercise is tested by being there."""

import pytest

from labcore.content import languages
from labcore.gates import catalog
from labcore.gates.grading import exercise
from labcore.gates.parts import Code
from labcore.gates.parts.code import assembled, offered
from labcore.gates.variants import rows_of

SEEDS = range(20)
GATES = list(catalog())
CODE_GATES = [name for name, gate in catalog().items() if gate.kind == "code"]


def variants(gate):
    """The 20 seeds' variants, in alternating languages. Seeds that give the same one are played once."""
    seeds = {}
    for seed in SEEDS:
        seeds.setdefault(rows_of(catalog()[gate], seed), seed)
    return [exercise(gate, seed, languages()[seed % len(languages())]) for seed in seeds.values()]


def faults(grade):
    return {f"{fault.check}.{fault.reason}": fault for check in grade.checks for fault in check.faults}


def play(task, *, with_mistakes=True):
    where = f"{task.gate.id}, seed {task.seed}, {task.language}"
    assert task.grade(task.start()).failed_checks, where
    solved = task.grade(task.solution())
    assert solved.passed, (where, [check.messages for check in solved.checks])
    mistakes = [(part, mistake) for part in task.parts for mistake in part.mistakes(task)]
    assert len(mistakes) >= 3, where
    for part, mistake in mistakes if with_mistakes else ():
        grade = task.grade(task.solution() | {part.id: mistake.answer})
        assert not grade.passed and mistake.fails in faults(grade), (where, mistake.name, list(faults(grade)))
        fault = faults(grade)[mistake.fails]
        assert fault.step is None or fault.run.steps[fault.step], (where, mistake.name)
        assert all(words.strip() for check in grade.checks for words in check.messages)


@pytest.mark.parametrize("gate", GATES)
def test_the_start_fails_the_solution_passes_and_mistakes_get_their_feedback(gate, in_process):
    for number, task in enumerate(variants(gate)):
        play(task, with_mistakes=number < 3)  # they take most of the time


@pytest.mark.parametrize("gate", CODE_GATES)
def test_the_same_holds_in_the_real_sandbox(gate):
    play(exercise(gate, 0, "es"))


@pytest.mark.parametrize("gate", GATES)
def test_the_last_solution_does_not_pass_the_next_variant(gate, in_process):
    assert all(rows_of(catalog()[gate], seed) != rows_of(catalog()[gate], seed + 1) for seed in SEEDS)
    for seed in range(3):
        assert not exercise(gate, seed + 1, "en").grade(exercise(gate, seed, "en").solution()).passed, seed


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("gate", GATES)
def test_every_variant_has_its_words(gate, language):
    for seed in SEEDS:
        task = exercise(gate, seed, language)
        assert all(task.say(key) for key in ("title", "summary", "task"))
        assert bool(task.hints()) == (gate != "mastery"), "every gate but mastery has a hint"
        for part in (part for part in task.parts if part.type == "choice"):
            assert part.question(task) and len(set(part.labels(task).values())) == len(part.options)
            assert set(part.right) <= set(part.options)


def test_the_usual_lookalikes_are_among_the_mistakes():
    names = {mistake.name for gate in GATES for part in exercise(gate, 0, "en").parts for mistake in part.wrong}
    assert {"constant", "sequential", "prints_success", "empty_headings"} <= names


@pytest.mark.parametrize("gate", CODE_GATES)
def test_the_form_can_build_the_solution_and_wrong_answers(gate, in_process):
    task = exercise(gate, 3, "en")
    (part,) = task.parts
    assert isinstance(part, Code)
    right = [options.index(next(iter(task.gate.slots[slot]))) for slot, options in offered(task).items()]
    assert assembled(right, task) == part.solution and task.grade({part.id: right}).passed
    swaps = [
        [*right[:at], index, *right[at + 1 :]]
        for at, options in enumerate(offered(task).values())
        for index in range(len(options))
        if index != right[at]
    ]
    assert sum(not task.grade({part.id: swap}).passed for swap in swaps) >= 3
