"""What a run is likely to use on a real model, going by the same run on the simulated one."""

from typing import NamedTuple

from labcore.trace.run import Run


class Usage(NamedTuple):
    calls: int
    tokens_in: int
    tokens_out: int

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out

    def dollars(self, prices: tuple[float, float]) -> float:
        """`prices` are for a million tokens in, and out."""
        return (self.tokens_in * prices[0] + self.tokens_out * prices[1]) / 1e6


def usage_of(run: Run) -> Usage:
    calls = [call for call in run.calls if call.reply is not None]
    return Usage(len(calls), sum(call.context_tokens for call in calls), sum(call.output_tokens for call in calls))
