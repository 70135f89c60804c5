"""The tables of a learner's progress. A change here needs a migration."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Double, String, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column


class Base(DeclarativeBase):
    pass


class AttemptRow(Base):
    __tablename__ = "attempts"
    __table_args__ = (UniqueConstraint("learner", "submission", name="one_attempt_a_submission"),)

    id: Mapped[int] = mapped_column(primary_key=True)
    learner: Mapped[str] = mapped_column(String(64))
    submission: Mapped[str] = mapped_column(String(128))
    gate: Mapped[str] = mapped_column(String(64))
    seed: Mapped[int] = mapped_column(BigInteger)
    answer: Mapped[dict[str, Any]] = mapped_column(JSON)
    passed: Mapped[bool]
    failed_checks: Mapped[list[str]] = mapped_column(JSON)
    imported: Mapped[bool]  # it came from a file, so this server never graded it
    at: Mapped[float] = mapped_column(Double)  # Unix time


class NoteRow(Base):
    """A draft, a prediction, a step that was only shown, a reflection, or where a learner stands in a gate."""

    __tablename__ = "notes"

    learner: Mapped[str] = mapped_column(String(64), primary_key=True)
    kind: Mapped[str] = mapped_column(String(16), primary_key=True)
    key: Mapped[str] = mapped_column(String(128), primary_key=True)
    value: Mapped[dict[str, Any]] = mapped_column(JSON)
    at: Mapped[float] = mapped_column(Double)
