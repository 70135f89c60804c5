import pytest

from labcore.content import text
from labcore.course import settle, step_for_gate, steps
from labcore.course.standing import REFLECT, Standing
from labcore.course.summary import summary_html
from labcore.experiments import experiment
from labcore.gates import catalog
from labcore.store.database import database
from labcore.store.progress import Progress

# The option that each step's written reason argues for. The run decides; this catches the two drifting apart.
ARGUED = """superstep:one conflict:error silent:last own-keys:one latest:a priority:five shared:visible pipeline:ignores
    isolated:hidden hybrid:visible fan-in:four plan-review:unfulfilled choosing:hidden unwritten:error growth:all
    authorship:bare mapping:error monolith:overflows distillates:small total:same output-mode:sum parallel:same
    acknowledge:refused history:loaded parent-command:all objective:little format:leaks sources:reach limits:some
    one-writer:clash swarm:loaded hierarchy:none plain-tools:small chained:less proof:tenfold"""


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("step", steps().values(), ids=lambda step: step.id)
def test_the_run_bears_out_the_steps_reason(step, language):
    settled = settle(step, language)
    assert settled.option == dict(pair.split(":") for pair in ARGUED.split()).get(step.id, settled.option)
    parts = ["title", "intro", "question", "reason", *(f"options.{option}" for option in step.options)]
    assert all(text(f"path.{step.id}.{part}", language, value=settled.value) for part in parts)
    assert set(step.controls) <= experiment(step.experiment).Settings.controls().keys()


def test_every_gate_has_a_step_that_teaches_it():
    assert len(catalog()) >= 11 and [gate for gate in catalog() if not step_for_gate(gate)] == []


def test_the_summary_links_each_weak_spot_and_keeps_reflections_as_text():
    progress = Progress(database(), "local")
    assert Standing.of(progress).next_step() == "superstep"
    progress.predict("silent", "both", False)
    progress.add_attempt("third-worker", 0, {}, False, [], "1")
    progress.save_reflection("brief", "<script>x</script>")
    standing = Standing.of(progress)
    page = summary_html(standing, "http://127.0.0.1:8501", "en")
    assert standing.next_step() == "own-keys"
    assert "/path?at=silent" in page and "/path?at=objective" in page and "<script>" not in page
    assert standing.by_concept("en")[0][1].startswith("0 of 1 (")
    progress.predict(list(steps())[-1], "flat", False)
    assert Standing.of(progress).next_step() == REFLECT
