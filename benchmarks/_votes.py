"""Checks a poll learner by learner, so that a lost answer cannot hide behind a doubled one."""

from collections import Counter

Vote = tuple[str, int]  # a member, and their option


def miscounted(sent: list[Vote], stored: list[Vote], shown: list[int]) -> tuple[int, int]:
    """How many answers were lost, and how many doubled, in the database or in the count shown for each option."""
    kept, counted = Counter(option for _, option in stored), Counter(dict(enumerate(shown)))
    lost = (Counter(sent) - Counter(stored)).total() + (kept - counted).total()
    doubled = (Counter(stored) - Counter(sent)).total() + (counted - kept).total()
    return lost, doubled
