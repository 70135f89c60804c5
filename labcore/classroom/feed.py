"""What a page is told about its class. However many learners listen, the database is asked a few times a second."""

import asyncio
import time
from typing import Any, NamedTuple

from cachetools import LRUCache
from sqlalchemy import select
from sqlalchemy.orm import Session

from labcore.classroom import polls
from labcore.classroom.instructors import end_abandoned_lead
from labcore.classroom.members import Seat, headcount
from labcore.store.class_tables import ClassRow, PollRow, VoteRow
from labcore.store.database import Database

GLANCE_SECONDS = 0.15
GLANCES_A_WATCH = 400


class Snapshot(NamedTuple):
    room: ClassRow
    poll: PollRow | None
    votes: dict[str, int]  # by member, once the poll has closed


def _shown_poll(session: Session, class_id: str) -> PollRow | None:
    return session.scalar(select(PollRow).filter_by(class_id=class_id, shown=True))


def _told(room: ClassRow, poll: PollRow | None, language: str) -> dict[str, Any]:
    asked: Any = poll and {"id": poll.id, "open": poll.open, "outcome": poll.outcome, "own": poll.step is None}
    return {
        "id": room.id,
        "title": room.title,
        "revision": room.revision,
        "leading": room.leading,
        "summons": room.summons,
        "place": room.place,
        "poll": {**asked, **polls.wording(poll, language)._asdict()} if asked and poll else None,
    }


def for_instructor(database: Database, class_id: str, language: str) -> dict[str, Any] | None:
    with database.read() as session:
        room, poll = session.get(ClassRow, class_id), _shown_poll(session, class_id)
        if room is None:
            return None
        told: dict[str, Any] = _told(room, poll, language)
        told |= {"role": "instructor", "members": headcount(session, class_id)}
        if poll:
            told["poll"] |= {"counts": polls.tally(session, poll), "runs": bool(poll.place)}
        return told


class Feed:
    """For one event loop. It watches each class's revision, which is how servers hear of each other's changes."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._snapshots: LRUCache[str, Snapshot] = LRUCache(maxsize=64)
        self._read_at: LRUCache[str, float] = LRUCache(maxsize=64)
        self._reading = asyncio.Lock()
        self._watches: dict[tuple[str, int], asyncio.Task[None]] = {}

    async def for_learner(self, seat: Seat, language: str, seen: int, patience: float) -> dict[str, Any] | None:
        """Waits until the class has moved on from the revision `seen`. None if the class has gone."""
        if (now := await self._snapshot(seat.class_id)) and now.room.revision <= seen:
            await asyncio.wait([watch := self._watch(seat.class_id, now.room.revision)], timeout=patience)
            if watch.done():
                watch.result()  # raises a failure of the database
            now = await self._snapshot(seat.class_id)
        if now is None:
            return None
        told: dict[str, Any] = _told(now.room, now.poll, language) | {"role": "learner"}
        if now.poll and now.poll.open:
            told["poll"]["mine"] = await asyncio.to_thread(self._own_vote, now.poll.id, seat.member_id)
        elif now.poll:
            cast = list(now.votes.values())
            counts = [cast.count(option) for option in range(len(now.poll.options))]
            told["poll"] |= {"mine": now.votes.get(seat.member_id), "counts": counts}
        return told

    def _watch(self, class_id: str, revision: int) -> asyncio.Task[None]:
        """One for all who wait. It ends when the class moves on, or after a while, in case they have left."""

        async def watch() -> None:
            try:
                for _ in range(GLANCES_A_WATCH):
                    await asyncio.sleep(GLANCE_SECONDS)
                    if (now := await self._snapshot(class_id)) is None or now.room.revision != revision:
                        return
            finally:
                del self._watches[class_id, revision]

        if (class_id, revision) not in self._watches:
            self._watches[class_id, revision] = asyncio.create_task(watch())
        return self._watches[class_id, revision]

    async def _snapshot(self, class_id: str) -> Snapshot | None:
        async with self._reading:
            if time.monotonic() - self._read_at.get(class_id, -GLANCE_SECONDS) >= GLANCE_SECONDS:
                fresh = await asyncio.to_thread(self._read, class_id, self._snapshots.pop(class_id, None))
                if fresh:
                    self._snapshots[class_id] = fresh
                self._read_at[class_id] = time.monotonic()
            return self._snapshots.get(class_id)

    def _read(self, class_id: str, held: Snapshot | None) -> Snapshot | None:
        if held is None or held.room.leading:
            end_abandoned_lead(self._database, class_id)
        with self._database.read() as session:
            room = session.get(ClassRow, class_id)
            if room is None or (held and held.room.revision == room.revision):
                return held if room else None
            poll = _shown_poll(session, class_id)
            cast = session.scalars(select(VoteRow).filter_by(poll_id=poll.id)) if poll and not poll.open else ()
            return Snapshot(room, poll, {vote.member_id: vote.option for vote in cast})

    def _own_vote(self, poll_id: str, member_id: str) -> int | None:
        with self._database.read() as session:
            return session.scalar(select(VoteRow.option).filter_by(poll_id=poll_id, member_id=member_id))
