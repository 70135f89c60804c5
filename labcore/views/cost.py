"""What a run's calls add up to, and what they cost with a prompt cache and without one."""

from collections.abc import Iterable
from typing import NamedTuple

from labcore.trace.run import Call

READ_SHARE = 0.1  # of the input's price, which is what providers commonly ask for a cached token


class Price(NamedTuple):
    """For a million tokens. The defaults are round examples."""

    input: float = 2.0
    output: float = 8.0
    cache_read: float = 0.2
    cache_write: float = 2.5  # for what the cache did not hold. Some providers ask no more than for input


def listed(input: float, output: float, cache_read: float = 0) -> Price:
    """A price list that asks nothing more for writing to the cache, as OpenAI's."""
    return Price(input, output, cache_read or READ_SHARE * input, input)


class Usage(NamedTuple):
    calls: int
    tokens_in: int
    tokens_out: int
    cached: int  # of those in
    cache_counted: bool  # by the provider, in every call

    @property
    def tokens(self) -> int:
        return self.tokens_in + self.tokens_out

    @property
    def cached_share(self) -> float:
        return self.cached / max(self.tokens_in, 1)

    def dollars(self, price: Price) -> float:
        return (self.tokens_in * price.input + self.tokens_out * price.output) / 1e6

    def dollars_with_cache(self, price: Price) -> float:
        read = self.cached * price.cache_read + (self.tokens_in - self.cached) * price.cache_write
        return (read + self.tokens_out * price.output) / 1e6


def usage_of(calls: Iterable[Call]) -> Usage:
    """Of those that the model accepted."""
    paid = [call for call in calls if call.reply is not None]
    return Usage(
        calls=len(paid),
        tokens_in=sum(call.context_tokens for call in paid),
        tokens_out=sum(call.output_tokens for call in paid),
        cached=sum(call.cached_tokens or 0 for call in paid),
        cache_counted=bool(paid) and all(call.cache_counted for call in paid),
    )
