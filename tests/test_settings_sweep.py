"""Every pair of values in every experiment, in both languages, ends in a Run or an explained failure."""

import json
import random

import pytest
from allpairspy import AllPairs

from labcore.experiments import EXPERIMENTS, experiment
from labcore.findings import explain
from labcore.narration import sentence
from labcore.narration.plain import summary
from labcore.runner.request import Request, execute
from labcore.views.workbench import view_json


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
    for name in EXPERIMENTS:
        controls = experiment(name).Settings.controls()
        if name != "briefs":  # free text, which tests/briefs fuzzes
            for language, *values in AllPairs([["en", "es"], *map(values_of, controls.values())]):
                settings = dict(zip(controls, values, strict=True))
                yield pytest.param(name, language, settings, id=f"{name}-{language}-{'-'.join(map(str, values))[:70]}")


@pytest.mark.parametrize(("name", "language", "settings"), list(cases()))
def test_a_pair_ends_in_a_run_or_an_explained_failure(name, language, settings):
    run = execute(Request(name, experiment(name).Settings(**settings), language), delay=0)
    assert run.status == "done" or run.findings, run.error
    assert all(explain(finding, language).fix for finding in run.findings)
    assert "{" not in sentence(run, language).replace("{x}", "") and summary(run, language)
    assert len(json.loads(view_json(run, language))["steps"]) == len(run.steps) > 0


@pytest.mark.parametrize("name", EXPERIMENTS)
def test_any_link_gives_settings_that_link_back_to_themselves(name):
    declaration, rng = experiment(name).Settings, random.Random(name)
    junk = ["", " ", "-1", "0", "1", "3", "1e9", "9" * 5000, "nan", "0.25", "TRUE", "no", "{0}", "\0", "é", "٣", "add"]
    for _ in range(300):
        link = {rng.choice([*declaration.controls(), *junk]): rng.choice(junk) for _ in range(rng.randint(1, 4))}
        settings, problems = declaration.parse(link, rng.choice(["en", "es"]))
        assert len(problems) <= len(link) and all(len(problem) < 500 for problem in problems)
        assert declaration.parse(settings.changed(), "en") == (settings, [])
