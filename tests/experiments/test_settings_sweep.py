"""Every pair of values in every experiment, in both languages, ends in a Run or an explained failure."""

import json
import random

import pytest
from allpairspy import AllPairs

from labcore import record
from labcore.content import text
from labcore.experiments import experiment, experiments
from labcore.experiments.sentences import sentence
from labcore.exports.summary import summary
from labcore.findings import explain
from labcore.runner.cache import is_by_chance
from labcore.runner.execution import execute
from labcore.runner.request import Request
from labcore.workbench.view import view_bytes
from tests.helpers import names_in, without_times_and_ids


def values_of(control):
    """All of a choice's values; a number's ends and default; for text, the default and something awkward."""
    if control.kind is bool:
        return [False, True]
    if control.choices:
        return list(control.choices)
    if control.kind is str:
        return [control.default, '"{x}" <b>ñ</b> | 3 `end`']
    return sorted({control.low, control.default, control.high})


def cases():
    for name in experiments():
        controls = experiment(name).Settings.controls()
        if name != "briefs":  # free text, which tests/briefs fuzzes
            for language, *values in AllPairs([["en", "es"], *map(values_of, controls.values())]):
                settings = dict(zip(controls, values, strict=True))
                yield pytest.param(name, language, settings, id=f"{name}-{language}-{'-'.join(map(str, values))[:70]}")


def outcome(run):
    if is_by_chance(run):  # no two runs of that script agree after its first handoff
        return run.steps[0].nodes, run.calls[0].context_tokens
    steps = sorted((step.scope, step.step, step.nodes) for step in run.steps if not step.scope or not run.error)
    return (
        steps,
        without_times_and_ids(run.final_state),
        run.error and run.error.type,
        None if run.error else run.peaks(),
    )


@pytest.mark.parametrize(("name", "language", "settings"), list(cases()))
def test_a_pair_ends_as_its_script_does_alone_and_a_failure_is_explained(name, language, settings, monkeypatch):
    run = execute(Request.on_builtin(name, experiment(name).Settings(**settings), language), delay=0)
    monkeypatch.setattr("labcore.models.simulated.model.time.sleep", lambda seconds: None)
    script = names_in(run.source)
    assert outcome(record(script["app"], script["inputs"], {"recursion_limit": 10_007})) == outcome(run)
    assert run.status == "done" or run.findings, run.error
    assert "{" not in sentence(run, language).replace("{x}", "")
    printed = "".join(summary(run, language).split())
    assert "".join(sentence(run, language).split()) in printed
    for finding in run.findings:
        fix = explain(finding, language).fix
        assert fix != text("finding.unknown.fix", language), f"{finding.code} lacks words, or a value that they name"
        assert "".join(fix.split()) in printed
    assert len(json.loads(view_bytes(run, language))["steps"]) == len(run.steps) > 0


@pytest.mark.parametrize("name", experiments())
def test_any_link_gives_settings_that_link_back_to_themselves(name):
    declaration, rng = experiment(name).Settings, random.Random(name)
    junk = ["", " ", "-1", "0", "1", "3", "1e9", "9" * 5000, "nan", "0.25", "TRUE", "no", "{0}", "\0", "é", "٣", "add"]
    for _ in range(300):
        link = {rng.choice([*declaration.controls(), *junk]): rng.choice(junk) for _ in range(rng.randint(1, 4))}
        settings, problems = declaration.parse(link, rng.choice(["en", "es"]))
        assert len(problems) <= len(link) and all(len(problem) < 500 for problem in problems)
        assert declaration.parse(settings.changed(), "en") == (settings, [])
