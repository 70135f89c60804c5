"""How long the reader takes over a brief that it has not seen."""

from itertools import count

from benchmarks import Figure, medians
from labcore.archive.documents import builtin_archive
from labcore.briefs.compose import compose
from labcore.briefs.reader import read_brief

BAR = 0.1  # seconds


def measure() -> list[Figure]:
    subtopic, numbers = builtin_archive("en").subtopics[0], count()
    brief = compose(subtopic.name, subtopic.scope, "en")
    (taken,) = medians(lambda: read_brief(f"Brief {next(numbers)}. {brief}"))
    return [Figure("reading a full brief / 100 ms", taken / BAR, 1, f"{1000 * taken:.0f} ms")]
