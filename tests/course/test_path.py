from collections import Counter

import pytest

from labcore.content import text
from labcore.course import settle, step_for_gate, steps
from labcore.course.excerpts import Line, excerpt
from labcore.experiments import experiment
from labcore.gates import catalog
from labcore.views.frames import frames_of

# The option that each step's written reason argues for. The run decides; this catches the two drifting apart.
ARGUED = """superstep:one conflict:error silent:last own-keys:one latest:a priority:five shared:visible pipeline:ignores
    isolated:hidden hybrid:visible fan-in:four plan-review:unfulfilled choosing:hidden unwritten:error growth:all
    authorship:bare mapping:error monolith:overflows distillates:small total:same output-mode:sum parallel:same
    acknowledge:refused history:loaded lesson-code:none parent-command:all objective:little format:leaks sources:reach
    limits:some one-writer:clash swarm:loaded hierarchy:none plain-tools:small chained:less proof:tenfold
    cached:most clearing:little notes:same summary:half default-summary:none toolsets:most dearer:more clock:none
    all-levers:most second-turn:seven router:one"""
# The other options that a stored prediction or poll may hold.
STORED = """superstep:three conflict:last,both silent:both,error own-keys:error,three latest:b,c priority:one,six
    shared:hidden pipeline:reads isolated:visible hybrid:hidden fan-in:two,error plan-review:fulfilled choosing:visible
    unwritten:none growth:two,fifty authorship:signed mapping:inherits monolith:finishes distillates:same,sum
    total:tenth,half output-mode:small,same parallel:more acknowledge:nothing history:brief lesson-code:all
    parent-command:none objective:most format:safe sources:caught limits:none one-writer:fit swarm:fresh hierarchy:some
    plain-tools:large chained:all proof:flat,over cached:little,half clearing:half,most notes:small,half
    summary:little,most default-summary:some,all toolsets:none,half dearer:third,less clock:half,most
    all-levers:little,half second-turn:five,eight router:two,three"""
RIGHT, WRONG = (dict(pair.split(":") for pair in pairs.split()) for pairs in (ARGUED, STORED))
both_languages = pytest.mark.parametrize("language", ["en", "es"])


@both_languages
@pytest.mark.parametrize("step", steps().values(), ids=lambda step: step.id)
def test_the_run_bears_out_the_steps_reason(step, language):
    settled = settle(step, language)
    assert settled.option == RIGHT.get(step.id, settled.option)
    parts = [
        "title",
        "explain",
        "intro",
        "question",
        "reason",
        "look",
        *(f"options.{option}" for option in step.options),
    ]
    assert all(text(f"path.{step.id}.{part}", language, value=settled.value) for part in parts)
    assert set(step.controls) <= experiment(step.experiment).Settings.controls().keys()
    shown, script = excerpt(settled.run.source, step.code), settled.run.source.split("\n")
    assert 3 <= len(shown) <= 16 and all(script[line.number - 1].startswith(line.text) for line in shown)
    assert 0 < settled.moment.position <= max(frames_of(settled.run))


@both_languages
def test_each_step_explains_at_some_length(language):
    told = {step: [text(f"path.{step}.{part}", language) for part in ("explain", "intro")] for step in RIGHT}
    assert [step for step, parts in told.items() if not 90 <= len(" ".join(parts).split()) <= 150] == []


def test_no_question_can_be_guessed_at_even_odds_or_by_its_place():
    assert [step.id for step in steps().values() if len(step.options) < 3] == []
    places = Counter(list(steps()[step].options).index(option) for step, option in RIGHT.items())
    assert max(places.values()) <= 0.4 * len(RIGHT)


def test_every_option_that_was_ever_stored_is_still_offered():
    assert WRONG.keys() == RIGHT.keys()
    assert [step for step, stored in WRONG.items() if not set(stored.split(",")) <= steps()[step].options.keys()] == []


def test_every_gate_has_a_step_that_teaches_it():
    assert len(catalog()) >= 12 and [gate for gate in catalog() if not step_for_gate(gate)] == []
    checks = [f"{gate.id}.{check}" for gate in catalog().values() for check in gate.checks]
    assert not Counter(check for step in steps().values() for check in step.checks) - Counter(checks)


def at_its_moment(step, language):
    settled = settle(steps()[step], language)
    run = settled.run
    return run, [at for at, frame in enumerate(frames_of(run)) if frame == settled.moment.position]


@both_languages
@pytest.mark.parametrize(
    ("step", "scope", "nodes"),
    [
        ("silent", [], ["b"]),
        ("priority", [], ["a", "b", "c"]),
        ("isolated", ["research"], ["find_sources"]),
        ("mapping", ["research"], ["search"]),
        ("acknowledge", ["supervisor"], ["agent"]),
        ("history", ["worker_crew"], ["agent"]),
        ("parent-command", [], ["worker_route"]),
        ("limits", ["worker_crew"], ["agent"]),
        ("one-writer", ["worker_crew"], ["agent"]),
        ("hierarchy", [], ["team_a", "team_b"]),
    ],
)
def test_the_moment_is_where_the_steps_words_say_to_look(step, scope, nodes, language):
    run, (at,) = at_its_moment(step, language)
    assert (run.steps[at].scope, run.steps[at].nodes) == (scope, nodes)


@both_languages
def test_the_moment_of_a_reading_fault_is_the_call_that_asks_for_the_document(language):
    def asked(step):
        run, now = at_its_moment(step, language)
        (call,) = (call for call in run.calls if call.step in now)
        return run, run.values.message(call.reply).tool_calls[0]["args"]["doc_id"]

    run, document = asked("limits")
    assert run.evidence["reads"][document] == ["worker_route", "worker_crew"]
    run, document = asked("sources")
    assert document in [claim["doc_id"] for claim in run.evidence["wrong_claims"]]


SCRIPT = """class State(TypedDict):
    log: list  # this will fail
    size: int

def node(state):
    # the answer
    if state["size"]:
        return Command(goto="#1")

app = build(
    size=3,
    mode="full",
)
"""


def test_an_excerpt_keeps_what_a_part_is_inside_and_drops_comments():
    assert excerpt(SCRIPT, ["app.mode", "State.log", "Command()"]) == [
        Line(1, "class State(TypedDict):", False, False),
        Line(2, "    log: list", False, False),
        Line(5, "def node(state):", False, True),
        Line(7, '    if state["size"]:', False, True),
        Line(8, '        return Command(goto="#1")', False, False),
        Line(10, "app = build(", False, True),
        Line(12, '    mode="full",', False, True),
    ]


@pytest.mark.parametrize("part", ["Stat", "State.mode", "Send()", "<worker_route>"])
def test_a_part_that_the_script_lacks_is_named(part):
    with pytest.raises(ValueError, match="no part called") as raised:
        excerpt(SCRIPT, ["State", part])
    assert part in str(raised.value)
