"""A note on a value, and a task's parent, point only at what came before."""

import pytest

from labcore.sandbox import trace_script
from labcore.sandbox.vetting import vetted_run

MESSAGE = {"message": {"type": "ai", "content": 0}, "tokens": 1}
POOL = ["text", {"fields": {}}, MESSAGE]


def test_a_message_keeps_its_other_fields():
    assert vetted_run({"pool": POOL, "pool_notes": {2: {"extra": 1}}}).values.extra(2) == 1


@pytest.mark.parametrize("notes", [{3: {"type": "set"}}, {2: {"extra": 2}}, {2: {"extra": -1}}, {1: {"extra": 0}}])
def test_a_note_on_nothing_or_that_loops_is_refused(notes):
    with pytest.raises(ValueError):
        vetted_run({"pool": POOL, "pool_notes": notes})


def test_a_task_cannot_be_its_own_parent(script):
    data = trace_script(script()).runs[0].model_dump()
    assert vetted_run(data).steps
    data["steps"][0]["tasks"][0]["parent"] = 0
    with pytest.raises(ValueError, match="a reference to nothing"):
        vetted_run(data)
