"""What every part has."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Any

from pydantic import BaseModel, ConfigDict

from labcore.gates.variants import Variant
from labcore.gates.verdicts import Verdict


class Mistake(BaseModel):
    """A plausible wrong answer, which the tests try on every variant."""

    name: str
    answer: Any
    fails: str  # check.reason


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str  # its key in an answer
    start: Any = None
    solution: Any = None
    wrong: list[Mistake] = []

    def solved(self, variant: Variant) -> Any:
        return self.solution

    def mistakes(self, variant: Variant) -> list[Mistake]:
        return self.wrong

    @abstractmethod
    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        """`answer` is any JSON value, or None when there is none."""
