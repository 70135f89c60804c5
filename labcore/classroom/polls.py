"""Predictions that a class makes together. A run settles each one."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from labcore.address import Address
from labcore.classroom.classes import changing, summon
from labcore.classroom.inputs import Refused, one_line
from labcore.classroom.members import Seat
from labcore.classroom.places import Place
from labcore.content import DEFAULT_LANGUAGE, has, text
from labcore.store.class_tables import MemberRow, PollRow, VoteRow
from labcore.store.database import Database
from labcore.store.progress import Prediction
from labcore.store.tables import NoteRow

QUESTION_LENGTH = 300
OPTION_LENGTH = 120
MOST_OPTIONS = 6
_QUESTION = ("step", "question", "options", "place")


class Wording(NamedTuple):
    intro: str
    question: str
    options: list[str]


def plain_question(poll: PollRow, language: str) -> str:
    question = wording(poll, language).question
    return question.replace("`", "") if poll.step else question


def questions_of_the_path(language: str) -> dict[str, str]:
    from labcore.course import steps

    return {step.id: f"{step.lesson} · {text(f'path.{step.id}.title', language)}" for step in steps().values()}


def ask_step(database: Database, class_id: str, step_id: str, *, on_path: bool = False) -> PollRow:
    """A step is judged on the built-in archive. Where the experiments read another, only the path shows that run."""
    from labcore.course import steps  # it loads LangGraph, which a vote has no need of

    if (step := steps().get(step_id)) is None:
        raise Refused("bad_request")
    settings = step.request(DEFAULT_LANGUAGE).settings.changed()
    place = Place.of(Address("path", at=step_id) if on_path else Address(step.experiment, settings))
    return _ask(database, PollRow(class_id=class_id, step=step_id, question="", options=list(step.options)), place)


def ask_own(database: Database, class_id: str, question: str, options: Sequence[str], place: Place | None) -> PollRow:
    question = one_line(question, "question", QUESTION_LENGTH)
    lines = (one_line(option, "option", OPTION_LENGTH, required=False) for option in options)
    distinct = list(dict.fromkeys(filter(None, lines)))
    if not 2 <= len(distinct) <= MOST_OPTIONS:
        raise Refused("options", limit=MOST_OPTIONS)
    return _ask(database, PollRow(class_id=class_id, question=question, options=distinct), place)


def _ask(database: Database, poll: PollRow, place: Place | None) -> PollRow:
    poll.id, poll.place, poll.at = secrets.token_hex(16), place.model_dump() if place else None, time.time()
    with changing(database, poll.class_id) as (session, _):
        for asked in session.scalars(select(PollRow).filter_by(class_id=poll.class_id, shown=True)):
            if asked.open and all(getattr(asked, part) == getattr(poll, part) for part in _QUESTION):
                return asked  # it was asked twice, and the answers so far must stay
            asked.shown = asked.open = False
        session.add(poll)
    return poll


def put_away(database: Database, class_id: str, poll_id: str) -> None:
    with changing(database, class_id) as (session, _):
        poll = _poll(session, class_id, poll_id)
        poll.shown = poll.open = False


def reopen(database: Database, class_id: str, poll_id: str) -> None:
    """The answers so far stay. A prediction that a run has settled stays on the learner's path as it was."""
    with changing(database, class_id) as (session, _):
        poll = _show(session, class_id, poll_id)
        poll.open, poll.outcome = True, None


def _show(session: Session, class_id: str, poll_id: str) -> PollRow:
    poll = _poll(session, class_id, poll_id)
    for other in session.scalars(select(PollRow).filter_by(class_id=class_id, shown=True).where(PollRow.id != poll_id)):
        other.shown = other.open = False
    poll.shown = True
    return poll


def _poll(session: Session, class_id: str, poll_id: str) -> PollRow:
    poll = session.get(PollRow, poll_id)
    if poll is None or poll.class_id != class_id:
        raise Refused("poll_closed")
    return poll


def vote(database: Database, seat: Seat, poll_id: str, option: int) -> None:
    """On disk when it returns. A member has one answer, which they can change until the poll closes."""
    with database.write(seat.class_id) as session:
        poll = _poll(session, seat.class_id, poll_id)
        if not poll.open or session.get(MemberRow, seat.member_id) is None:
            raise Refused("poll_closed")
        _check_option(poll, option)
        session.merge(VoteRow(poll_id=poll_id, member_id=seat.member_id, option=option))


def _check_option(poll: PollRow, option: int) -> None:
    if not 0 <= option < len(poll.options):
        raise Refused("no_such_option")


def settle(database: Database, class_id: str, poll_id: str, language: str) -> None:
    """Closes the poll, even an old one, and takes the class to its run. A step's run gives the outcome."""
    from labcore import course

    with database.read() as session:
        step = course.steps().get(_poll(session, class_id, poll_id).step or "")
    borne_out = course.settle(step, language).option if step else None
    with changing(database, class_id) as (session, room):
        if (poll := _poll(session, class_id, poll_id)).shown and not poll.open:
            return  # it was pressed twice
        _show(session, class_id, poll_id)
        poll.open = False
        if poll.place:
            summon(room, Place(**poll.place))
        if borne_out in poll.options:
            poll.outcome = poll.options.index(borne_out)
            _note_predictions(session, poll)


def _note_predictions(session: Session, poll: PollRow) -> None:
    """An answer in class counts on the learner's own path, unless they had already predicted that step."""
    known = select(NoteRow.learner).filter_by(kind="prediction", key=poll.step)
    for cast in session.scalars(select(VoteRow).filter_by(poll_id=poll.id).where(VoteRow.member_id.not_in(known))):
        made = Prediction(option=poll.options[cast.option], right=cast.option == poll.outcome).model_dump()
        session.add(NoteRow(learner=cast.member_id, kind="prediction", key=poll.step, value=made, at=time.time()))


def mark_outcome(database: Database, class_id: str, poll_id: str, option: int) -> None:
    """For the instructor's own question, whose answer only they can read from the run."""
    with changing(database, class_id) as (session, _):
        poll = _poll(session, class_id, poll_id)
        _check_option(poll, option)
        if poll.step is None:
            poll.open, poll.outcome = False, option


def tally(session: Session, poll: PollRow) -> list[int]:
    query = select(VoteRow.option, func.count()).filter_by(poll_id=poll.id).group_by(VoteRow.option)
    counts = dict(session.execute(query).all())
    return [counts.get(option, 0) for option in range(len(poll.options))]


def history(database: Database, class_id: str) -> list[tuple[PollRow, list[int]]]:
    with database.read() as session:
        asked = session.scalars(select(PollRow).filter_by(class_id=class_id).order_by(PollRow.at.desc())).all()
        return [(poll, tally(session, poll)) for poll in asked]


def wording(poll: PollRow, language: str) -> Wording:
    """Each learner reads a step of the path in their own language."""
    if poll.step is None:
        return Wording("", poll.question, poll.options)

    def say(part: str) -> str:
        key = f"path.{poll.step}.{part}"
        return text(key, language) if has(key, language) else key  # the path may have been edited since

    return Wording(say("intro"), say("question"), [say(f"options.{option}") for option in poll.options])
