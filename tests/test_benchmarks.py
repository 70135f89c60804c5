"""The benchmarks' own arithmetic."""

import pytest

from benchmarks._votes import miscounted

SENT = [("ana", 0), ("ben", 0), ("cruz", 1)]


@pytest.mark.parametrize(
    ("stored", "shown", "expected"),
    [
        (SENT, [2, 1], (0, 0)),
        ([("ana", 0), ("ana", 0), ("cruz", 1)], [2, 1], (1, 1)),
        ([("ana", 0), ("ben", 1), ("cruz", 0)], [2, 1], (2, 2)),
        (SENT[1:], [1, 1], (1, 0)),
        (SENT, [1, 2], (1, 1)),
    ],
)
def test_a_lost_answer_does_not_cancel_a_doubled_one(stored, shown, expected):
    assert miscounted(SENT, stored, shown) == expected
