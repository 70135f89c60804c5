"""Which part of a corpus and of its answer key a run was asked to cover, and which part it was not."""

from collections.abc import Collection

from labcore.archive.documents import Archive
from labcore.scoring.claims import KeyEntry, key_of
from labcore.trace.evidence import LeftOut


def assigned_subtopics(archive: Archive, targets: Collection[str]) -> set[str]:
    """The small task's target is a subtopic's first fact."""
    return {s.id for s in archive.subtopics if s.id in targets or f"{s.id}-1" in targets}


def assigned_facts(archive: Archive, targets: Collection[str]) -> list[KeyEntry]:
    return [fact for fact in key_of(archive).facts if fact.subtopic in targets or fact.id in targets]


def left_out(archive: Archive, targets: Collection[str]) -> LeftOut | None:
    """Only for a user's corpus. The built-in one is a stock of assignments, which nobody expects in one report."""
    if not archive.own:
        return None
    assigned, facts = assigned_subtopics(archive, targets), key_of(archive).facts
    omitted = LeftOut(
        subtopics=[subtopic.name for subtopic in archive.subtopics if subtopic.id not in assigned],
        facts=len(facts) - len(assigned_facts(archive, targets)),
        unplaced=sum(not fact.subtopic for fact in facts),
        key_facts=len(facts),
    )
    return omitted if omitted["subtopics"] or omitted["facts"] else None
