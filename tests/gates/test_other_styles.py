"""Answers that the exercises have never seen, in the real sandbox."""

from pathlib import Path

import pytest
import yaml

from labcore.gates.grading import exercise

CASES = yaml.safe_load((Path(__file__).parent / "answers.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    ("gate", "case"), [pytest.param(gate, case, id=f"{gate}: {case['name']}") for gate in CASES for case in CASES[gate]]
)
def test_a_valid_answer_passes_and_a_lookalike_fails(gate, case):
    answer, swaps = dict(case), case.get("replace", [])
    for old, new in zip(swaps[::2], swaps[1::2], strict=True):
        assert old in answer["code"]
        answer["code"] = answer["code"].replace(old, new)
    grade = exercise(gate, 0, "en").grade(answer)
    said = [words for check in grade.checks for words in check.messages]
    assert grade.passed == ("fails" not in case), said
    if not grade.passed:
        assert case["fails"] in [f"{f.check}.{f.reason}" for check in grade.checks for f in check.faults], said
