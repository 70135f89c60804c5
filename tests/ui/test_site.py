"""What a site records. tests/browser/test_own_course.py opens one."""

import pytest

from labcore.course import steps
from labcore.experiments import experiment, experiments
from labcore.ui.features.site.recording import Bench

BENCHES = {name: Bench.of_experiment(name) for name in experiments()}


def test_every_mix_of_the_main_toggles_is_recorded():
    elements = [f"brief_{element}" for element in ("objective", "format", "sources", "limits")]
    assert set(BENCHES["supervisor"].values) == {"output_mode", "parallel_tool_calls", *elements}
    assert len(set(BENCHES["supervisor"].runs().values())) == 2**6
    assert BENCHES["reducers"].values["reducer"] == experiment("reducers").Settings.controls()["reducer"].choices


@pytest.mark.parametrize("language", ["en", "es"])
def test_each_page_opens_on_a_recorded_run_and_has_a_knob_for_what_was_recorded(language):
    for bench in (*BENCHES.values(), *map(Bench.of_step, steps().values())):
        knobs = [each for knob in bench.knobs(language) for each in knob.get("knobs", [knob])]
        assert {knob["name"] for knob in knobs} == set(bench.values)
        key = " ".join(knob["default"] for knob in sorted(knobs, key=lambda knob: knob["name"]))
        assert bench.runs()[key] == bench.base
