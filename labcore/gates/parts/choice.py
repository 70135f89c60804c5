"""A question with fixed options."""

from collections.abc import Iterator
from typing import Any, Literal

from labcore.gates.parts.base import Mistake, Part
from labcore.gates.variants import Variant
from labcore.gates.verdicts import Verdict, failed, passed


class Choice(Part):
    type: Literal["choice"]
    check: str
    words: str | None = None  # the question whose words it uses, when not its own
    quote: str = ""  # shown above the question
    options: list[str]
    right: list[str]  # any one of them; with `many`, all of them and no other
    many: bool = False
    counts: bool = True  # false for a follow-up to an option that is not right in this variant
    follows: tuple[str, str] | None = None  # asked only once that option of that part is chosen

    def question(self, variant: Variant) -> str:
        return variant.say(f"question.{self.words or self.id}.ask")

    def labels(self, variant: Variant) -> dict[str, str]:
        return {option: variant.say(f"option.{option}") for option in variant.shuffled(self.options, self.id)}

    def solved(self, variant: Variant) -> Any:
        return None if not self.counts else self.right if self.many else self.right[0]

    def mistakes(self, variant: Variant) -> list[Mistake]:
        if self.many:
            answers: dict[str, Any] = {option: sorted({option} ^ set(self.right)) for option in self.options}
        else:
            answers = {option: option for option in self.options if option not in self.right and self.counts}
        fails = f"{self.check}.wrong_choice"
        return [Mistake(name=name, answer=answer, fails=fails) for name, answer in answers.items() if answer]

    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        if not self.counts:
            return
        chosen = {str(option) for option in (answer if isinstance(answer, list) else [answer] if answer else [])}
        if not chosen or not chosen <= set(self.options):
            yield failed(self.check, "unanswered", question=self.question(variant))
        elif chosen == set(self.right) if self.many else chosen <= set(self.right):
            yield passed(self.check)
        else:
            yield failed(self.check, "wrong_choice", why=variant.say(f"question.{self.words or self.id}.why"))
