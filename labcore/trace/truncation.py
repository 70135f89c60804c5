"""Which prompts a server cut without saying so, going by what was sent and what it counted."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from labcore.trace.values import Ref

if TYPE_CHECKING:
    from labcore.trace.run import Call, Run

# As shares of the lab's estimate. Formal English, the cheapest prose, is counted at about 0.78 of it.
SUSPECT = 0.75
FEWEST = 0.6
STALLED = 0.9  # of the least that a window which grew should have been counted at
SLACK = 100  # tokens: chat templates differ
_WORD = re.compile(r"[^\W_]{1,8}")
_THOUGHT = re.compile(r"<think>.*?(</think>|\Z)", re.DOTALL)  # templates leave earlier ones out


@dataclass
class _Prefix:
    """The messages with which one or more earlier windows began."""

    longer: dict[Ref | str, "_Prefix"] = field(default_factory=dict)
    tokens: float = 0  # at least, when they were a whole window


class _Sizes(NamedTuple):
    call: int
    sent: int
    counted: int
    fewest: float  # that any tokenizer would count, given its count of an earlier window that this one continues
    fresh: int  # the estimate for the messages that no earlier window began with

    @property
    def short(self) -> bool:
        return self.counted + SLACK < self.fewest


def cut_calls(run: "Run") -> list[int]:
    """Indexes in Run.calls."""
    values = run.values

    @cache
    def fewest(ref: Ref) -> float:
        """Padding, rules and attached files inflate the estimate, but no tokenizer joins two words."""
        words = (
            _THOUGHT.sub("", message.text) + str([call["args"] for call in message.tool_calls])
            for message in values.messages(ref)
        )
        return min(FEWEST * values.tokens(ref), len(_WORD.findall(" ".join(words))))

    if not any(each.short for each in _measure(run, lambda ref: FEWEST * values.tokens(ref))):
        return []  # most runs, with no text read
    sizes = _measure(run, fewest)
    short = [each for each in sizes if each.short]
    if not short or _only_a_cache(short, max(each.counted for each in sizes)):
        return []
    # A narrow gap is a cut only where it shows a ceiling: no window much larger was counted whole.
    whole = max((each.sent for each in sizes if not each.short), default=0)
    stalled = any(each.counted < min(each.sent, STALLED * each.fewest) for each in short)
    ceiling = stalled and SUSPECT * whole < min(each.sent for each in short)
    return [each.call for each in short] if ceiling or any(each.counted < SUSPECT * each.sent for each in short) else []


def worst_cut(run: "Run") -> "Call | None":
    """The call that lost the most."""
    cut = (run.calls[index] for index in cut_calls(run))
    return max(cut, key=lambda call: (call.sent_tokens or 0) - call.context_tokens, default=None)


def _only_a_cache(short: list[_Sizes], largest: int) -> bool:
    """Some servers count only what their cache did not hold. One that cuts would keep more where there is room."""
    fresh_only = all(FEWEST * each.fresh - SLACK <= each.counted <= each.fresh / FEWEST + SLACK for each in short)
    return fresh_only and any(each.fresh < min(largest, each.sent) / 4 for each in short)


def _measure(run: "Run", fewest: Callable[[Ref], float]) -> list[_Sizes]:
    values = run.values
    sizes, toolsets = [], dict[Ref, _Prefix]()
    for index, call in enumerate(run.calls):
        if not call.sent_tokens:
            continue
        prefix = toolsets.setdefault(call.tools, _Prefix())
        least, fresh = 0.0, 0
        for ref in values.items(call.window):
            # Many agents make their system message anew for each call.
            key = message.text if (message := values.message(ref)).type == "system" else ref
            fresh += 0 if key in prefix.longer else values.tokens(ref)
            prefix = prefix.longer.setdefault(key, _Prefix())
            least = max(least + fewest(ref), prefix.tokens)
        prefix.tokens = max(least, call.context_tokens)
        sizes.append(_Sizes(index, call.sent_tokens, call.context_tokens, least, fresh))
    return sizes
