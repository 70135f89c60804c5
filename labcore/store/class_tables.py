"""The tables of a class. A change here needs a migration."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Double, ForeignKey, String, Text, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from labcore.store.tables import Base


class ClassRow(Base):
    __tablename__ = "classes"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    code: Mapped[str] = mapped_column(String(16), unique=True)
    title: Mapped[str] = mapped_column(Text)
    admitting: Mapped[bool] = mapped_column(default=True)
    names_hidden: Mapped[bool] = mapped_column(default=False)
    leading: Mapped[bool] = mapped_column(default=False)
    summons: Mapped[int] = mapped_column(default=0)  # counts the calls to follow, each of which fetches wanderers too
    place: Mapped[dict[str, Any] | None] = mapped_column(JSON)
    revision: Mapped[int] = mapped_column(default=0)  # rises whenever learners' pages have something new to learn
    at: Mapped[float] = mapped_column(Double)


class MemberRow(Base):
    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("class_id", "folded_name", name="one_member_a_name"),)

    id: Mapped[str] = mapped_column(String(64), primary_key=True)  # the `learner` of attempts and notes
    class_id: Mapped[str] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    name: Mapped[str] = mapped_column(Text)
    folded_name: Mapped[str] = mapped_column(Text)
    student_id: Mapped[str] = mapped_column(Text)
    code: Mapped[str] = mapped_column(String(16), unique=True)
    tokens_granted: Mapped[int] = mapped_column(BigInteger, default=0)
    tokens_spent: Mapped[int] = mapped_column(BigInteger, default=0)
    at: Mapped[float] = mapped_column(Double)


class SeatRow(Base):
    """A browser in which a member has joined."""

    __tablename__ = "seats"

    device: Mapped[str] = mapped_column(String(64), primary_key=True)
    member_id: Mapped[str] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"))


class InstructorRow(Base):
    """A browser in which the passphrase was given, and the class that it teaches."""

    __tablename__ = "instructors"

    device: Mapped[str] = mapped_column(String(64), primary_key=True)
    class_id: Mapped[str | None] = mapped_column(ForeignKey("classes.id", ondelete="SET NULL"))
    until: Mapped[float] = mapped_column(Double)


class PassphraseRow(Base):
    __tablename__ = "passphrase"

    salt: Mapped[str] = mapped_column(String(32), primary_key=True)
    digest: Mapped[str] = mapped_column(String(128))


class PollRow(Base):
    __tablename__ = "polls"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    class_id: Mapped[str] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    step: Mapped[str | None] = mapped_column(String(128))  # of the path; None for the instructor's own question
    question: Mapped[str] = mapped_column(Text)
    options: Mapped[list[str]] = mapped_column(JSON)  # a step's option ids, or the instructor's words
    place: Mapped[dict[str, Any] | None] = mapped_column(JSON)  # the run that settles it
    open: Mapped[bool] = mapped_column(default=True)
    shown: Mapped[bool] = mapped_column(default=True)
    outcome: Mapped[int | None]
    at: Mapped[float] = mapped_column(Double)


class VoteRow(Base):
    __tablename__ = "votes"

    poll_id: Mapped[str] = mapped_column(ForeignKey("polls.id", ondelete="CASCADE"), primary_key=True)
    member_id: Mapped[str] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"), primary_key=True)
    option: Mapped[int]


class GuessRow(Base):
    """Recent wrong guesses from one browser or one address."""

    __tablename__ = "guesses"

    source: Mapped[str] = mapped_column(String(64), primary_key=True)  # a hash
    wrong: Mapped[int]
    next_turn: Mapped[float] = mapped_column(Double)
    at: Mapped[float] = mapped_column(Double)


class AssignmentRow(Base):
    __tablename__ = "assignments"

    id: Mapped[str] = mapped_column(String(32), primary_key=True)
    class_id: Mapped[str] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))
    title: Mapped[str] = mapped_column(Text)
    points: Mapped[dict[str, float]] = mapped_column(JSON)  # by gate
    due: Mapped[float] = mapped_column(Double)  # Unix time
    zone: Mapped[str] = mapped_column(Text)  # in which the deadline was set


class OverrideRow(Base):
    __tablename__ = "overrides"

    assignment_id: Mapped[str] = mapped_column(ForeignKey("assignments.id", ondelete="CASCADE"), primary_key=True)
    member_id: Mapped[str] = mapped_column(ForeignKey("members.id", ondelete="CASCADE"), primary_key=True)
    points: Mapped[float] = mapped_column(Double)
    note: Mapped[str] = mapped_column(Text)


class RosterRow(Base):
    """The students that the instructor's gradebook has, whether or not they have joined."""

    __tablename__ = "rosters"

    class_id: Mapped[str] = mapped_column(ForeignKey("classes.id", ondelete="CASCADE"), primary_key=True)
    students: Mapped[list[Any]] = mapped_column(JSON)  # each a name, and their ids by column


class RemovalRow(Base):
    """A browser that has yet to be told why it is no longer in its class."""

    __tablename__ = "removals"

    device: Mapped[str] = mapped_column(String(64), primary_key=True)
    reason: Mapped[str] = mapped_column(String(16))  # removed or deleted
