"""A pattern in the designer has the contract that the State patterns page measures."""

import pytest

from labcore.content import has, languages
from labcore.designer import run_design, template, templates
from labcore.experiments.state import Settings
from labcore.runner.execution import execute
from labcore.runner.request import Request


def contract(run):
    steps = [step for step in run.steps if not step.scope]
    uses = [{task.node: (set(task.reads), {write.key for write in task.writes}) for task in s.tasks} for s in steps]
    return run.graphs[0].reducers, uses


@pytest.mark.parametrize("pattern", Settings.controls()["pattern"].choices)
def test_a_pattern_has_the_lessons_agents_keys_and_reducers(pattern):
    lesson = execute(Request.on_builtin("state", Settings(pattern=pattern)))
    assert contract(run_design(template(pattern), "en")) == contract(lesson)


def test_every_template_has_its_words():
    keys = [f"designer.template.{name}.{part}" for name in templates() for part in ("title", "note")]
    assert all(has(key, language) for key in keys for language in languages())
