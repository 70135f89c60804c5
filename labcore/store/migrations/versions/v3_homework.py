"""Assignments, overridden marks, a roster, and notices for those who were removed."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _owner(name: str, length: int, target: str, **options: Any) -> sa.Column[str]:
    return sa.Column(name, sa.String(length), sa.ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)


def upgrade() -> None:
    op.create_table(
        "assignments",
        sa.Column("id", sa.String(32), primary_key=True),
        _owner("class_id", 32, "classes.id"),
        *_required(title=sa.Text, points=sa.JSON, due=sa.Double, zone=sa.Text),
    )
    op.create_table(
        "overrides",
        _owner("assignment_id", 32, "assignments.id", primary_key=True),
        _owner("member_id", 64, "members.id", primary_key=True),
        *_required(points=sa.Double, note=sa.Text),
    )
    op.create_table("rosters", _owner("class_id", 32, "classes.id", primary_key=True), *_required(students=sa.JSON))
    op.create_table("removals", sa.Column("device", sa.String(64), primary_key=True), *_required(reason=sa.String(16)))
