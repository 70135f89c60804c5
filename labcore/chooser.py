"""Four questions about a team of agents lead to a state pattern."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from pydantic import Field

from labcore.content import text
from labcore.settings import LabSettings

LARGE_TEAM = 5


class Answers(LabSettings):
    agents: int = Field(3, ge=2, le=50)
    flow: Literal["sequence", "parallel"] = "sequence"
    dependent: bool = True  # they need each other's output
    private: bool = False  # they keep private working data


class Rule(NamedTuple):
    name: str
    pattern: str
    holds: Callable[[Answers], bool]


# The decision table. The first rule that holds decides.
RULES = (
    Rule("private_and_coordinated", "hybrid", lambda team: team.private and team.dependent),
    Rule("independent_parallel", "isolated", lambda team: team.flow == "parallel" and not team.dependent),
    Rule("large_team", "isolated", lambda team: team.agents >= LARGE_TEAM),
    Rule("small_chain", "shared", lambda team: team.flow == "sequence" and team.dependent),
    Rule("otherwise", "hybrid", lambda team: True),
)


def recommend(answers: Answers) -> Rule:
    return next(rule for rule in RULES if rule.holds(answers))


def reasons(answers: Answers, language: str) -> list[str]:
    """The deciding rule's reason, then what these answers leave to watch out for."""
    rule, parallel, large = recommend(answers), answers.flow == "parallel", answers.agents >= LARGE_TEAM
    cautions = {
        "parallel_writes": parallel,
        "mapping": rule.pattern == "isolated" and answers.dependent,
        "private_enforced": rule.pattern == "isolated" and answers.private,
        "private_agreed": rule.pattern == "hybrid" and answers.private,
        "large_hybrid": rule.pattern == "hybrid" and large,
        "interference": rule.pattern == "shared",
    }
    keys = [f"rule.{rule.name}.why", *(f"caution.{name}" for name, applies in cautions.items() if applies)]
    return [text(f"chooser.{key}", language, agents=answers.agents) for key in keys]
