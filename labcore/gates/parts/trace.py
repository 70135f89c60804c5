"""A real supervisor run, in which the learner finds where a worker's reading crossed, or shows that none did."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from labcore.experiments.supervisor import Settings
from labcore.gates.parts.base import Mistake, Part
from labcore.gates.variants import Variant
from labcore.gates.verdicts import Verdict, failed, passed
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.scoring.activity import supervisor_of
from labcore.scoring.leaks import documents_in
from labcore.trace.run import Run
from labcore.trace.values import Message


@dataclass(frozen=True)
class Window:
    """The supervisor's last window. Messages are numbered from 1."""

    run: Run
    messages: dict[int, Message]
    crossed: bool
    proof: list[int]  # those that hold a worker's reading or, when none does, the largest reply of a worker

    def arrival(self, number: int) -> int | None:
        """The step that brought the message into the supervisor's graph."""
        steps, ref = enumerate(self.run.steps), self.messages[number].ref
        return next((at for at, step in steps if not step.scope and any(ref in c.added for c in step.changes)), None)


class Trace(Part):
    """The answer is {crossed: bool, message: its number}."""

    type: Literal["trace"]
    check: str
    settings: dict[str, Any]  # of the supervisor experiment

    def window(self, variant: Variant) -> Window:
        run = cached_run(Request.on_builtin("supervisor", Settings(**self.settings), variant.language))
        supervisor = supervisor_of(run)
        last = [call for call in run.calls if call.agent == supervisor][-1]
        messages = dict(enumerate(run.values.messages(last.window), 1))
        reading = [
            number
            for number, message in messages.items()
            if message.name in ("buscar", "leer") or documents_in([message.text], variant.archive)
        ]
        workers = {call.agent for call in run.calls} - {supervisor}
        replies = {number: message.tokens for number, message in messages.items() if message.name in workers}
        largest = [number for number, tokens in replies.items() if tokens == max(replies.values())]
        return Window(run, messages, bool(reading), reading or largest)

    def solved(self, variant: Variant) -> Any:
        window = self.window(variant)
        return {"crossed": window.crossed, "message": max(window.proof, key=lambda n: window.messages[n].tokens)}

    def mistakes(self, variant: Variant) -> list[Mistake]:
        right = self.solved(variant)
        verdict, proof = ("did_cross", "not_reading") if right["crossed"] else ("none_crossed", "not_largest")
        return [
            Mistake(name="opposite", answer=right | {"crossed": not right["crossed"]}, fails=f"{self.check}.{verdict}"),
            Mistake(name="the_prompt", answer=right | {"message": 1}, fails=f"{self.check}.{proof}"),
        ]

    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        window, given = self.window(variant), answer if isinstance(answer, dict) else {}
        crossed, number = given.get("crossed"), given.get("message")
        if not isinstance(crossed, bool) or type(number) is not int or number not in window.messages:
            yield failed(self.check, "unanswered", question=variant.say("trace.ask"))
            return
        if crossed != window.crossed:
            reason = "did_cross" if window.crossed else "none_crossed"
        elif number not in window.proof:
            reason = "not_reading" if window.crossed else "not_largest"
        else:
            yield passed(self.check)
            return
        right = self.solved(variant)["message"]
        figures = {"chosen": number, "right": right, "tokens": window.messages[right].tokens}
        yield failed(self.check, reason, window.run, window.arrival(right), **figures)
