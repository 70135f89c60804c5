from itertools import product

import pytest

from labcore.chooser import RULES, Answers, reasons, recommend
from labcore.content import languages


@pytest.mark.parametrize(
    ("answers", "pattern"),
    [
        (Answers(agents=3), "shared"),
        (Answers(agents=4), "shared"),
        (Answers(agents=5), "isolated"),
        (Answers(agents=5, flow="parallel", dependent=False), "isolated"),
        (Answers(agents=2, flow="parallel", dependent=False, private=True), "isolated"),
        (Answers(agents=4, private=True), "hybrid"),
        (Answers(agents=8, private=True), "hybrid"),
        (Answers(agents=3, flow="parallel"), "hybrid"),
        (Answers(agents=3, dependent=False), "hybrid"),
    ],
)
def test_the_lessons_cases(answers, pattern):
    assert recommend(answers).pattern == pattern


def test_every_rule_can_decide_and_every_answer_has_reasons():
    choices = product((2, 4, 5, 50), ("sequence", "parallel"), (True, False), (True, False))
    teams = [Answers(**dict(zip(Answers.model_fields, values, strict=True))) for values in choices]
    assert {recommend(team) for team in teams} == set(RULES)
    assert all(reasons(team, language) for team in teams for language in languages())
