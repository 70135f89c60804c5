import random

import pytest
from langgraph.checkpoint.memory import InMemorySaver

from labcore.experiments import experiment, experiments
from labcore.experiments.sentences import run_sentence
from labcore.runner.edits import MAX_CHARACTERS, BadEdit, Slot, already_sent, fork_points, slots_of
from labcore.runner.execution import execute
from labcore.runner.fork import fork
from labcore.runner.request import Request
from labcore.views.divergence import first_divergence
from labcore.views.frames import frames_of
from labcore.views.origins import accumulated_lists
from tests.helpers import codes, run_of, without_times_and_ids


def request_of(name, **settings):
    return Request.on_builtin(name, experiment(name).Settings(**settings))


def each(name, setting, **others):
    return [(name, {setting: value, **others}) for value in experiment(name).Settings.controls()[setting].choices]


CASES = [
    ("supervisor", {"workers": 1}),
    ("supervisor", {"workers": 1, "acknowledge": False}),
    ("supervisor", {"workers": 1, "handoff": "history", "worker_return": "parent_command"}),
    ("supervisor", {"parallel_tool_calls": True, "output_mode": "full_history"}),
    ("briefs", {"workers": 1}),
    ("context", {"subtopics": 1, "window": 16_000, "compaction": "clear", "notes": True}),
    *each("reducers", "reducer", rounds=2),
    *each("state", "pattern"),
    *each("faults", "fault"),
    *each("faults", "fault", fixed=True),
    *each("architectures", "architecture", task="small"),
]


def test_the_cases_cover_every_experiment():
    assert {name for name, _ in CASES} == set(experiments())


@pytest.mark.parametrize(("name", "settings"), CASES, ids=str)
def test_a_fork_that_changes_nothing_is_the_original(name, settings):
    original, request = run_of(name, **settings), request_of(name, **settings)
    points = fork_points(original)
    assert points
    for step in points if len(points) <= 5 else random.Random(1).sample(points, 2):
        retyped = {slot.path: slot.read(slot.written, "en") for slot in slots_of(original, step)}
        for branch in (fork(request, step.step, {}), fork(request, step.step, retyped)):
            assert without_times_and_ids(branch.final_state) == without_times_and_ids(original.final_state)
            assert (branch.status, branch.metrics, codes(branch)) == (
                original.status,
                original.metrics,
                codes(original),
            )
            assert frames_of(branch) == frames_of(original) and first_divergence(original, branch) is None


def test_an_edited_list_replaces_the_value_and_skips_the_reducer():
    settings = {"reducer": "add", "rounds": 2}
    branch = fork(request_of("reducers", **settings), 3, {("findings",): ["mine"]})
    assert branch.final_state["findings"] == ["mine", "note a2", "note b2"]
    divergence = first_divergence(run_of("reducers", **settings), branch)
    assert (divergence.frame, divergence.cause, divergence.place, divergence.sides) == (
        3,
        "state",
        "findings[0]",
        ("note a1", "mine"),
    )
    assert run_sentence(branch, "en").startswith("Forked before superstep 3.")


def test_an_edited_number_changes_the_route():
    branch = fork(request_of("reducers", reducer="add", rounds=5), 2, {("round",): 4})
    assert branch.final_state["findings"] == ["note a1", "note b1", "note a5", "note b5"]


def test_an_edit_that_breaks_a_reducer_is_a_failed_run():
    branch = fork(request_of("reducers", reducer="priority", rounds=2), 3, {("findings",): ["no confidence"]})
    assert branch.error.type == "TypeError" and len(branch.steps) == 3 and "TypeError" in run_sentence(branch, "es")


def test_an_edited_distillate_reaches_the_report_and_the_earlier_steps_are_kept():
    original = run_of("supervisor", workers=1)
    last = fork_points(original)[-1]
    reply = max(slots_of(original, last), key=lambda slot: len(slot.written))
    branch = fork(request_of("supervisor", workers=1), last.step, {reply.path: "- The fleet was made of paper."})
    assert "made of paper" in branch.evidence["report"][0]["text"]
    assert branch.metrics["coverage"] == 0 < original.metrics["coverage"]
    before = max(
        frame
        for step, frame in zip(original.steps, frames_of(original), strict=True)
        if step is fork_points(original)[-2]
    )
    divergence = first_divergence(original, branch)
    assert (divergence.frame, divergence.place) == (before + 1, reply.name)
    assert [call.context_tokens for call in branch.calls[:5]] == [call.context_tokens for call in original.calls[:5]]


def test_a_brief_that_was_sent_is_shown_and_cannot_be_edited():
    run = run_of("supervisor", workers=1)
    first, waiting, last = fork_points(run)
    ((node, brief),) = already_sent(run, waiting)
    assert node == "worker_route" and "OBJETIVO" in brief
    assert already_sent(run, first) == [] and already_sent(run, last) == [(node, brief)]
    assert not any("OBJETIVO" in slot.written for slot in slots_of(run, waiting))


def test_only_a_fork_pays_for_a_checkpointer(monkeypatch):
    saved, put = [], InMemorySaver.put
    monkeypatch.setattr(InMemorySaver, "put", lambda *args: saved.append(1) or put(*args))
    request = request_of("reducers", reducer="add")
    execute(request)
    assert not saved
    fork(request, 1, {})
    assert saved


def test_a_real_models_run_has_no_fork_points():
    assert fork_points(run_of("reducers").model_copy(update={"model": "gpt-4o"})) == []


@pytest.mark.parametrize(("superstep", "edits", "cause"), [(9, {}, "ended before"), (1, {("nope",): 1}, "has no nope")])
def test_a_place_that_does_not_exist_is_named(superstep, edits, cause):
    with pytest.raises(BadEdit, match=cause):
        fork(request_of("reducers", reducer="add"), superstep, edits)


@pytest.mark.parametrize(
    ("value", "typed", "cause"),
    [
        (["a"], '[\n"a" "b"]', "line 2, column 5"),
        (["a"], '"a"', "must stay a list"),
        (1, "two", "whole number"),
        (1, "1.5", "whole number"),
        (1, "true", "whole number"),
        (True, "yes", "true or false"),
        (0.5, "NaN", "not a number"),
        (1, "9" * 400, "too large"),
        (1, "9" * 5000, "too large"),
        ([], "[" * 20_000 + "]" * 20_000, "too large"),
        ([], str([0] * 3000), "too large"),
        ([], '["\\ud800"]', "half a character"),
        ("a", "a" * (MAX_CHARACTERS + 1), "limit is 100,000"),
    ],
    ids=lambda value: str(value)[:14],
)
def test_a_bad_edit_names_the_value_and_the_cause(value, typed, cause):
    with pytest.raises(BadEdit, match=f"^key.*{cause}"):
        Slot(("key",), value).read(typed, "en")


@pytest.mark.parametrize(("value", "typed", "read"), [(True, " False ", False), (0.5, "2", 2), ("a", "[1", "[1")])
def test_an_edit_is_read_as_people_type_it(value, typed, read):
    assert Slot(("key",), value).read(typed, "en") == read


def test_a_fork_repeats_the_order_that_chance_gave_its_original():
    request = request_of("supervisor", handoff="history", parallel_tool_calls=True)
    for _ in range(4):
        original = execute(request)
        branch = fork(request, 3, {}, original)
        assert [s.nodes for s in fork_points(branch)] == [s.nodes for s in fork_points(original)]


def test_an_edited_item_is_credited_to_the_edit():
    branch = fork(request_of("reducers", reducer="add", rounds=2), 3, {("findings", 0): "mine"})
    [findings] = [listed for listed in accumulated_lists(branch) if listed.key == "findings"]
    assert [origin.node or origin.outside for origin in findings.origins][:2] == ["edit", "b"]
