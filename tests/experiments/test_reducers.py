import pytest

from labcore.experiments.reducers import PRESETS
from labcore.views.curves import charts_of
from labcore.views.provenance import added_by
from tests.helpers import codes, run_of


def preset(name):
    return run_of("reducers", **PRESETS[name].model_dump())


def test_parallel_writers_with_no_reducer_conflict():
    run = run_of("reducers")
    (step,) = run.steps
    assert run.error.type == "InvalidUpdateError" and codes(run) == {"write_conflict"}
    assert [run.values.plain(task.writes[0].value) for task in step.tasks] == [["note a1"], ["note b1"]]
    assert [change.kind for change in step.changes] == ["conflict"]


def test_in_sequence_the_last_write_silently_stays():
    run = run_of("reducers", parallel=False)
    assert run.error is None and run.final_state["findings"] == ["note b1"]
    assert run.steps[-1].changes[0].kind == "replaced"


def test_add_grows_and_capped_levels_off():
    def sizes(reducer):
        return [point.tokens for point in charts_of(run_of("reducers", reducer=reducer, rounds=60))[0].series["state"]]

    assert sizes("add")[-1] > 1.4 * sizes("add")[80]
    assert sizes("capped")[-1] == sizes("capped")[80]
    assert len(preset("capped").final_state["findings"]) == 50


def test_latest_wins_goes_by_timestamp_and_last_write_by_merge_order():
    assert preset("latest_wins").final_state["findings"]["data"] == "note a1"
    assert preset("last_write").final_state["findings"] == ["note c1"]


def test_priority_evicts_one_of_six():
    run = preset("priority")
    assert [item["confidence"] for item in run.final_state["findings"]] == [0.95, 0.88, 0.65, 0.55, 0.30]
    change = next(change for change in run.steps[2].changes if change.key == "findings")
    assert [run.values.plain(ref)["confidence"] for ref in change.evicted] == [0.15]


def test_add_messages_replaces_by_id():
    assert [m["content"] for m in preset("add_messages").final_state["findings"]] == ["note a2", "note b1", "note b2"]


def test_separate_fields_never_meet():
    assert {key: value for key, value in preset("separate_fields").final_state.items() if key != "topic"} == {
        f"findings_{name}": [f"note {name}1"] for name in "abc"
    }


@pytest.mark.parametrize("parallel", [True, False])
def test_the_largest_settings_finish(parallel):
    run = run_of("reducers", reducer="add", writers=9, rounds=100, parallel=parallel)
    assert len(run.final_state["findings"]) == 900 and not run.findings


def test_each_new_item_is_credited_to_its_writer():
    run = preset("add")
    assert added_by(run.steps[0], run.steps[0].changes[0], run.values) == ["a", "b", "c"]
