"""Finds the words that say what to find."""

from collections.abc import Iterator, Sequence

from labcore.briefs.clauses import Clause, Span
from labcore.briefs.instructions import Instruction, is_exclusion
from labcore.briefs.subjects import is_concrete, named_topics
from labcore.briefs.vocabulary import cue, pattern

Marked = Sequence[tuple[Clause, list[Instruction]]]

_LOOSE_END = (
    r"(?:[\s,:(]+(?:<and>|<of>|<only>|<adjective>|<opener>|<shape_lead>|with|its|their|each|su|sus|para)){0,5}[\s,:(]*$"
)


def objective_spans(marked: Marked) -> list[Span]:
    candidates = [(clause, found) for clause, found in marked if not is_exclusion(clause) or clause.question]
    stated: list[Span] = []
    introduced = False  # by a line such as "Find out:"
    for clause, found in candidates:
        start = _stated_at(clause, found)
        if start is None and introduced and not found and not clause.headings:
            start = 0
        else:
            introduced = start is not None and clause.text.endswith(":")
        if start is not None:
            stated += _subject(clause, found, start)
    # With no verb or heading, the name of a subtopic is enough: "the route and its financing".
    mentioned = stated or [span for clause, found in candidates for span in _mentioned(clause, found)]
    return mentioned or [span for clause, found in marked for span in _wondered(clause, found)]


def _stated_at(clause: Clause, found: list[Instruction]) -> int | None:
    """Where in the clause the request begins, if it is one."""
    if "objective" in clause.headings and (clause.opens_section or not found) and not clause.has("<writing>"):
        return 0
    if clause.headings & {"format", "sources", "limits"} and (clause.opens_section or not named_topics(clause.text)):
        return None
    if assigned := cue("<assigns>").search(clause.text):
        return assigned.end()
    # "A helpful research assistant" is no order to research.
    for verb in clause.find(r"<find>(?!\s+(?:assistant|agent|worker|team))"):
        if not any(
            item.span[0] <= clause.start + verb.start() < item.span[1] for item in found if item.meaning != "stay"
        ):
            return verb.start()
    if clause.question and not clause.has("you|puedes|podrias|ok|vale|entendido"):
        return 0
    asked = r"^<asks>(?!\s+(?:you|i|ever))"
    asked += r"|(?:<deliver>|read|lee)(?:\W+\w+){0,4}?\W+(?:<about>|<asks>(?!\s+(?:you|i|doc\w*)\b))"
    return 0 if clause.has(asked) or (not found and clause.has("^<deliver>") and named_topics(clause.text)) else None


def _subject(clause: Clause, found: list[Instruction], start: int) -> Iterator[Span]:
    """The request less the instructions inside it: "find the loans [in at most 800 tokens]"."""
    cuts = sorted(
        (item.span[0] - clause.start, item.span[1] - clause.start) for item in found if item.meaning != "stay"
    )
    after_instruction = False
    for low, high in [*cuts, (len(clause.text), len(clause.text))]:
        piece = clause.text[start:low]
        loose = pattern(_LOOSE_END).search(piece, max(0, len(piece) - 60))
        piece = piece[: loose.start()] if loose else piece
        resumes = named_topics(piece) or cue("<about>|<asks>|<find>|for").search(piece)
        free_hand = cue(r"<find>\s+<lax>").search(piece) and not (named_topics(piece) or cue("<about>").search(piece))
        if is_concrete(piece) and not free_hand and (resumes or not after_instruction):
            yield clause.start + start + len(piece) - len(piece.lstrip(" ,:")), clause.start + start + len(piece)
        after_instruction = after_instruction or high > start
        start = max(start, high)


def _mentioned(clause: Clause, found: list[Instruction]) -> Iterator[Span]:
    if not clause.headings - {"other"} and not any(item.element == "sources" for item in found):
        for start, end in _subject(clause, found, 0):
            words = clause.text[start - clause.start : end - clause.start]
            if named_topics(words) or cue("<subject_noun>").search(words):
                yield start, end


def _wondered(clause: Clause, found: list[Instruction]) -> Iterator[Span]:
    """A question inside a statement: "we still don't know why the flagship sank"."""
    if not found and not clause.headings - {"other"} and (asked := cue(r"<wonders>\s+<asks>").search(clause.text)):
        yield from _subject(clause, found, asked.start())
