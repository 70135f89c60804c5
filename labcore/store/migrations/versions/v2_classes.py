"""Classes, their members and polls, and who may teach."""

from typing import Any

import sqlalchemy as sa
from alembic import op

import labcore.store.class_tables  # noqa: F401  (so that Base.metadata describes every table of an opened database)

revision = "2"
down_revision = "1"


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _owner(name: str, length: int, target: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), sa.ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.String(32), primary_key=True),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        sa.Column("place", sa.JSON),
        *_required(title=sa.Text, admitting=sa.Boolean, names_hidden=sa.Boolean, leading=sa.Boolean),
        *_required(summons=sa.Integer, revision=sa.Integer, at=sa.Double),
    )
    op.create_table(
        "members",
        sa.Column("id", sa.String(64), primary_key=True),
        _owner("class_id", 32, "classes.id"),
        sa.Column("code", sa.String(16), nullable=False, unique=True),
        *_required(name=sa.Text, folded_name=sa.Text, student_id=sa.Text),
        *_required(tokens_granted=sa.BigInteger, tokens_spent=sa.BigInteger, at=sa.Double),
        sa.UniqueConstraint("class_id", "folded_name", name="one_member_a_name"),
    )
    op.create_table(
        "seats", sa.Column("device", sa.String(64), primary_key=True), _owner("member_id", 64, "members.id")
    )
    op.create_table(
        "instructors",
        sa.Column("device", sa.String(64), primary_key=True),
        sa.Column("class_id", sa.String(32), sa.ForeignKey("classes.id", ondelete="SET NULL")),
        *_required(until=sa.Double),
    )
    op.create_table("passphrase", sa.Column("salt", sa.String(32), primary_key=True), *_required(digest=sa.String(128)))
    op.create_table(
        "polls",
        sa.Column("id", sa.String(32), primary_key=True),
        _owner("class_id", 32, "classes.id"),
        sa.Column("step", sa.String(128)),
        sa.Column("place", sa.JSON),
        sa.Column("outcome", sa.Integer),
        *_required(question=sa.Text, options=sa.JSON, open=sa.Boolean, shown=sa.Boolean, at=sa.Double),
    )
    op.create_table(
        "votes",
        _owner("poll_id", 32, "polls.id", primary_key=True),
        _owner("member_id", 64, "members.id", primary_key=True),
        *_required(option=sa.Integer),
    )
    op.create_table(
        "guesses",
        sa.Column("source", sa.String(64), primary_key=True),
        *_required(wrong=sa.Integer, next_turn=sa.Double, at=sa.Double),
    )
