"""Reads the four elements out of a brief, as people write one: with or without headings, in any order or language."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from labcore.briefs import amounts, shapes
from labcore.briefs.amounts import Amount
from labcore.briefs.clauses import Clause, clauses
from labcore.briefs.meanings import Meaning
from labcore.briefs.reading import ELEMENTS, Contradiction, Element, ElementName, Hearsay, Reading, Span
from labcore.words import guess_language

MAX_CHARACTERS = 20_000  # the reader stops here; a page or command refuses a longer brief
SURE = 0.6  # under this chance a clause is unclear
CERTAIN = 0.75  # to contradict a sound clause, another needs this much
MOST_NONSENSE = 0.2  # of a brief's words

SERVES: dict[ElementName, tuple[Meaning, ...]] = {
    "objective": ("objective", "other_subject"),
    "format": ("format",),
    "sources": ("sources", "records", "no_hearsay", "hearsay_marked"),
    "limits": ("cap", "stay", "exclusion", "no_writing"),
}
# What may stand in an element's place, and the reason that it falls short.
FALLS_SHORT: dict[ElementName, dict[Meaning, str]] = {
    "objective": {"everything": "everything", "keywords": "keywords", "vague": "vague", "nonsense": "nonsense"},
    "format": {"any_format": "vague"},
    "sources": {"unusable_sources": "unusable", "no_archive": "unusable", "hearsay_welcome": "hearsay"},
    "limits": {"uncapped": "vague", "no_limits": "vague", "may_stray": "vague"},
}
OPPOSITES: tuple[tuple[ElementName, Meaning, Meaning], ...] = (
    ("sources", "no_hearsay", "hearsay_welcome"),
    ("sources", "sources", "no_archive"),
    ("limits", "cap", "uncapped"),
    ("limits", "stay", "may_stray"),
    ("limits", "no_writing", "may_write"),
)
# To take one meaning of a group for another changes little. Those in no group ask for nothing.
ALIKE: tuple[tuple[Meaning, ...], ...] = (
    SERVES["objective"],
    ("format",),
    ("sources", "records"),
    ("no_hearsay", "records", "hearsay_marked"),
    ("hearsay_welcome",),
    ("cap", "stay", "exclusion"),
    ("no_writing",),
    ("may_write",),
)


@lru_cache(maxsize=256)
def read_brief(text: str) -> Reading:
    said = [_refiled(clause) for clause in clauses(text[:MAX_CHARACTERS])]
    meant = {clause.meaning for clause in said}
    elements = {name: _element(name, said) for name in ELEMENTS}
    goals, formats = _meaning(said, *SERVES["objective"]), [clause.words for clause in _meaning(said, "format")]
    if goals:  # a long list of subjects may be taken for "everything", and is still asked for
        goals = _meaning(said, *SERVES["objective"], "everything")
    sizes = [amount for clause in _meaning(said, "format", "cap") for amount in amounts.amounts(clause.words)]
    efforts = [amount for clause in _meaning(said, "cap") for amount in amounts.amounts(clause.words)]
    efforts += [amount for amount in sizes if amount.unit == "calls"]
    unbounded = bool(_sure(said, "uncapped") + _sure(said, "may_stray")) and not meant & {"stay", "exclusion", "cap"}
    return Reading(
        language=guess_language(text),
        elements=elements,
        objective=_objective(text, goals),
        present_day=sum(len(goal.words) * (goal.chance("other_subject") - goal.chance("objective")) for goal in goals)
        > 0,
        excluded=tuple(clause.span for clause in _meaning(said, "exclusion")),
        shape=shapes.shape_of(formats) if formats else "excerpts",
        max_tokens=min(amounts.tokens(sizes), default=None),
        min_tokens=max(amounts.tokens(sizes, floors=True), default=None),
        max_items=amounts.least([amount for words in formats for amount in amounts.amounts(words)], "items"),
        max_calls=amounts.max_calls(efforts),
        wants_ids=shapes.wants_ids(formats),
        hearsay=_hearsay(said),
        stays_on_topic=elements["limits"].found and not unbounded and not _prevails(said, "may_stray", over="stay"),
        unbounded=unbounded,
        writing="forbidden" if "no_writing" in meant else "asked" if "may_write" in meant else "unsaid",
        contradictions=tuple(_contradictions(said)),
        nonsense=_nonsense(said),
        unclear=tuple(clause.span for clause in said if _is_unclear(clause) or _may_contradict(clause, meant)),
    )


def _meaning(said: list[Clause], *meanings: Meaning) -> list[Clause]:
    return [clause for clause in said if clause.meaning in meanings]


def _sure(said: list[Clause], meaning: Meaning, chance: float = SURE) -> list[Clause]:
    return [clause for clause in _meaning(said, meaning) if clause.chance(meaning) >= chance]


def _prevails(said: list[Clause], meaning: Meaning, over: Meaning) -> bool:
    return bool(_meaning(said, meaning)) and not _meaning(said, over)


def _hearsay(said: list[Clause]) -> Hearsay:
    if _meaning(said, "no_hearsay"):
        return "skipped"
    if _meaning(said, "hearsay_marked"):
        return "marked"
    if _sure(said, "hearsay_welcome"):
        return "welcome"
    return "skipped" if _meaning(said, "records") else "unsaid"


def _refiled(clause: Clause) -> Clause:
    """The size of the reply is part of its format, unless the writer filed it under the limits."""
    if clause.meaning not in ("format", "cap"):
        return clause
    units = {amount.unit for amount in amounts.amounts(clause.words)}
    if not units or not units <= {"tokens", "words", "characters"}:
        return clause
    shaped = any(shapes.mentions(name, clause.words) for name in (*shapes.SHAPES, "ids"))
    meaning: Meaning = "cap" if clause.heading == "limits" and not shaped else "format"
    return replace(
        clause,
        meaning=meaning,
        chances=clause.chances | {"format": 0, "cap": 0, meaning: clause.chance("format", "cap")},
    )


def _element(name: ElementName, said: list[Clause]) -> Element:
    def verdict(reason: str, behind: list[Clause]) -> Element:
        return Element(reason == "found", f"brief_reason.{name}.{reason}", tuple(clause.span for clause in behind))

    serving = _meaning(said, *SERVES[name])
    if name == "objective" and (whole := _sure(said, "everything")):
        return verdict("everything", whole)
    if name == "sources" and _sure(said, "unusable_sources") and not _meaning(said, "sources", "records"):
        serving = []  # to search the web and skip its rumours is still to search the web
    if serving:
        return verdict("found", serving)
    headings = [clause for clause in said if clause.meaning == f"{name}_heading"]
    for meaning, reason in FALLS_SHORT[name].items():
        short = [clause for clause in _meaning(said, meaning) if not headings or clause.heading == name]
        # Behind a heading, "TODO" and "whatever works" only stand where something should.
        if short and not (headings and all(len(clause.words.split()) <= 3 for clause in short) and reason == "vague"):
            return verdict(reason, short)
    return verdict("hollow", headings) if headings else verdict("missing", [])


def _objective(text: str, goals: list[Clause]) -> str:
    """Clauses that follow one another keep the marks between them, since a colon tells a detail from a subject."""
    joined = ""
    for previous, goal in zip([None, *goals], goals, strict=False):
        between = text[previous.span[1] : goal.span[0]] if previous else ""
        joined += "; " if len(between) > 8 or between.strip() in ("", "-", "*", "•") and previous else between
        joined += text[slice(*goal.span)]
    return " ".join(joined.split())


def _contradictions(said: list[Clause]) -> Iterator[Contradiction]:
    for element, one, other in OPPOSITES:
        if (first := _sure(said, one, SURE)) and (second := _sure(said, other, CERTAIN)):
            yield Contradiction(element, first[0].span, second[0].span)
    formats = _meaning(said, "format")
    sized: list[tuple[Span, list[Amount]]] = [
        (clause.span, list(amounts.amounts(clause.words))) for clause in _meaning(said, "format", "cap")
    ]
    caps = [(size, span) for span, found in sized for size in amounts.tokens(found)]
    floors = [(size, span) for span, found in sized for size in amounts.tokens(found, floors=True)]
    if caps and floors and max(floors)[0] > min(caps)[0]:
        yield Contradiction("format", min(caps)[1], max(floors)[1])
    for shape in ("json", "table"):
        asked, refused = ([c for c in formats if side in shapes.mentions(shape, c.words)] for side in (True, False))
        if asked and refused:
            yield Contradiction("format", asked[0].span, refused[0].span)


def _nonsense(said: list[Clause]) -> tuple[Span, ...]:
    """One odd aside spoils nothing, so these count only when they are a good part of the brief."""
    sizes = [clause.span[1] - clause.span[0] for clause in said]
    odd = sum(size * clause.chance("nonsense", "keywords") for size, clause in zip(sizes, said, strict=True))
    unclear = sum(_is_unclear(clause) for clause in said)
    spoilt = odd > MOST_NONSENSE * sum(sizes) or unclear > len(said) / 2
    return tuple(clause.span for clause in _meaning(said, "nonsense", "keywords") if spoilt)


def _may_contradict(clause: Clause, meant: set[Meaning]) -> bool:
    opposed = any(one in meant and other == clause.meaning for _, one, other in OPPOSITES)
    return opposed and clause.chance(clause.meaning) < CERTAIN


def _is_unclear(clause: Clause) -> bool:
    own = [group for group in ALIKE if clause.meaning in group]
    if own:
        return max(clause.chance(*group) for group in own) < SURE
    return clause.chance(*{meaning for group in ALIKE for meaning in group}) > (1 - SURE) / 2
