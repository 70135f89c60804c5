"""Follows each key fact through a run: where it was read, copied, lost and reported."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from labcore.archive.documents import Archive
from labcore.scoring.claims import Claim, KeyEntry, claims_in, key_of, stated
from labcore.trace.compactions import compactions_of
from labcore.trace.run import Run

Kind = Literal["read", "noted", "summarised", "relayed", "lost", "reported"]
KINDS: tuple[Kind, ...] = ("read", "noted", "summarised", "relayed", "lost", "reported")


class Event(NamedTuple):
    kind: Kind
    step: int  # index in Run.steps


class Trail(NamedTuple):
    fact: KeyEntry
    events: list[Event]


class _Move(NamedTuple):
    """Texts that came into a window or the notes, and texts that left."""

    step: int
    kind: Kind
    came: list[str]
    left: list[str]


def trails_of(run: Run, archive: Archive) -> list[Trail]:
    """A fact is lost when its last copy leaves: no window and no note holds it any longer."""

    @cache
    def claims(text: str) -> list[Claim]:
        return claims_in(text, archive)

    scored = {fact["text"]: fact["found"] for fact in run.evidence.get("facts", [])}
    moves, trails = sorted(_moves(run, archive), key=lambda move: move.step), []
    for fact in (fact for fact in key_of(archive).facts if fact.text in scored):
        source, holders, events = archive.find(fact.doc_id), set[tuple[bool, str]](), list[Event]()
        for step, kind, came, left in moves:
            if kind == "read":
                came = [text for text in came if (text == source.text if source else stated(fact, claims(text)))]
            else:
                came = [text for text in came if (events or kind == "reported") and stated(fact, claims(text))]
            had, holders = holders, holders - {(False, text) for text in left} | {(kind == "noted", t) for t in came}
            if (came and (kind != "reported" or scored[fact.text])) or (had and not holders):
                events.append(Event(kind if came else "lost", step))
        trails.append(Trail(fact, events))
    return trails


def _moves(run: Run, archive: Archive) -> Iterator[_Move]:
    values = run.values
    for call in run.calls:
        step = call.step or 0
        for reply in values.messages(call.reply):
            for asked in reply.tool_calls:
                given = asked["args"] if isinstance(asked["args"], dict) else {}
                if asked["name"] == "leer" and (document := archive.find(str(given.get("doc_id")))):
                    yield _Move(step + 1, "read", [document.text], [])
                elif kind := _WRITING.get(asked["name"]):
                    yield _Move(step + 1, kind, [str(value) for value in given.values()], [])
            if not reply.tool_calls and not call.summarises:
                # A worker's window ends with its reply.
                alone = run.invocations[run.steps[step].invocation].tool
                yield _Move(step, "relayed", [reply.text], [m.text for m in values.messages(call.window) if alone])
    for each in compactions_of(run):
        came, left = ([values.message(ref).text for ref in refs] for refs in (each.added, each.removed))
        yield _Move(each.step, "summarised", came, left)


_WRITING: dict[str, Kind] = {"write_note": "noted", "escribir_seccion": "reported"}
