"""Gives the work done in a browser to the person who claims it, who may have done the same gates elsewhere."""

import time
from collections.abc import Iterator

from sqlalchemy import delete, select, union
from sqlalchemy.orm import Session

from labcore.store.class_tables import InstructorRow, SeatRow
from labcore.store.owners import owner_at, wait_turn
from labcore.store.tables import AttemptRow, NoteRow
from labcore.store.work import GATE_DRAFT, EarlierVariant, Note, Work, read_work


def hand_over(session: Session, source: str, target: str) -> None:
    """Nothing stays under `source`, and no pass that `target` holds is taken away."""
    wait_turn(session, source)
    wait_turn(session, target)
    coming, held = read_work(session, source), read_work(session, target)
    _move_attempts(session, source, target, held)
    session.execute(delete(NoteRow).filter_by(learner=source))
    for note in Work.of(notes=_merged_notes(coming, held)).notes.values():
        session.merge(NoteRow(learner=target, **note.model_dump()))
    session.flush()


def gather_strays(session: Session) -> None:
    """A browser that someone has claimed has no work of its own. A stored database may hold some."""
    claimed = union(select(SeatRow.device), select(InstructorRow.device))
    holders = (select(table.learner).where(table.learner.in_(claimed)) for table in (AttemptRow, NoteRow))
    for device in session.scalars(union(*holders)).all():
        if (owner := owner_at(session, device)) != device:
            hand_over(session, device, owner)


def _move_attempts(session: Session, source: str, target: str, held: Work) -> None:
    for row in session.scalars(select(AttemptRow).filter_by(learner=source)).all():
        if row.submission in held.attempts:  # it went from one to the other in a progress file
            twin = session.scalars(select(AttemptRow).filter_by(learner=target, submission=row.submission)).one()
            if row.imported or not twin.imported:
                session.delete(row)
                continue
            session.delete(twin)
            session.flush()
        seen = held.notes.get(("variant", row.gate))
        if seen and seen.at < row.at and row.seed in seen.value["revealed"]:
            row.passed = False  # as on one device: the solution was seen first
        row.learner = target


def _merged_notes(coming: Work, held: Work) -> Iterator[Note]:
    """Of two with one key, the later is the one to keep."""
    for key, note in coming.notes.items():
        older, newer = sorted((held.notes.get(key, note), note), key=lambda each: each.at)
        yield newer
        if note.kind == "reflection" and older.value["text"] not in newer.value["text"]:
            first, second = older.value["text"], newer.value["text"]
            both = {"text": first if second in first else f"{first}\n\n{second}"}
            yield newer.model_copy(update={"value": both, "at": max(newer.at, time.time())})  # a new revision
        if note.kind == "draft" and older.fields not in ({}, newer.fields):
            yield older.set_aside()
    for gate in {key for kind, key in (coming | held).notes if kind == "variant"}:
        if _notes_on(gate, coming):
            yield _merged_variant(gate, coming, held)


def _notes_on(gate: str, work: Work) -> list[Note]:
    places = ("variant", gate), ("draft", GATE_DRAFT + gate)
    return [note for (kind, key), note in work.notes.items() if (kind, key.partition("/")[0]) in places]


def _merged_variant(gate: str, coming: Work, held: Work) -> Note:
    """The gate goes on from the variant that was last worked on, since a draft belongs to its variant."""

    def last_touched(work: Work) -> float:
        return max((note.at for note in _notes_on(gate, work)), default=0)

    earlier, later = (work.variant(gate) for work in sorted((held, coming), key=last_touched))
    hints = max(later.hints, earlier.hints if earlier.seed == later.seed else 0)
    merged = later.model_copy(update={"hints": hints, "revealed": sorted({*earlier.revealed, *later.revealed})})
    if earlier.seed != later.seed and _notes_on(gate, held) and _notes_on(gate, coming):
        merged.earlier = EarlierVariant(seed=earlier.seed, hints=earlier.hints)  # or its draft would be out of reach
    at = max(work.notes["variant", gate].at for work in (coming, held) if ("variant", gate) in work.notes)
    return Note(kind="variant", key=gate, value=merged.model_dump(), at=at)
