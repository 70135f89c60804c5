"""Learners by gates. Only what this server graded counts: an imported file could say anything."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import Select, case, func, select

from labcore.classroom.members import roster
from labcore.gates.screening import doubts_of
from labcore.store.class_tables import MemberRow
from labcore.store.database import Database
from labcore.store.tables import AttemptRow


@dataclass
class Standing:
    """One learner in one gate."""

    tries: int = 0
    passed: bool = False
    passed_elsewhere: bool = False
    doubted: bool = False  # a script passed that could have forged its result
    unearned: bool = False  # the latest try was right, but came after the solution was seen
    failed_checks: set[str] = field(default_factory=set)  # in any try
    failing: list[str] = field(default_factory=list)  # in the latest


@dataclass
class Line:
    member: MemberRow
    gates: defaultdict[str, Standing] = field(default_factory=lambda: defaultdict(Standing))
    last: AttemptRow | None = None

    @property
    def passes(self) -> int:
        return sum(standing.passed for standing in self.gates.values())


class Stumble(NamedTuple):
    gate: str
    check: str
    learners: int  # who have ever failed it
    stuck: int  # who failed it in their latest try, and have not passed


def of_class(class_id: str, *columns: Any) -> Select[Any]:
    """A query of the class's attempts."""
    members = select(MemberRow.id).filter_by(class_id=class_id)
    return select(*columns).where(AttemptRow.learner.in_(members))


def board(database: Database, class_id: str) -> list[Line]:
    lines = {member.id: Line(member) for member in roster(database, class_id)}
    row = AttemptRow
    columns = row.learner, row.gate, row.passed, row.failed_checks, row.imported
    results = of_class(class_id, *columns, case((row.passed, row.answer)).label("answer")).order_by(row.id)
    newest = of_class(class_id, func.max(row.id)).where(~row.imported).group_by(row.learner)
    with database.read() as session:
        attempts = [attempt for attempt in session.execute(results) if attempt.learner in lines]
        for last in session.scalars(select(row).where(row.id.in_(newest), row.learner.in_(lines))):
            lines[last.learner].last = last
    for attempt in attempts:
        standing = lines[attempt.learner].gates[attempt.gate]
        if attempt.imported:
            standing.passed_elsewhere |= attempt.passed
        else:
            standing.tries += 1
            doubted = attempt.passed and bool(doubts_of(attempt.gate, attempt.answer))
            standing.passed |= attempt.passed and not doubted
            standing.doubted |= doubted
            standing.unearned = not (attempt.passed or attempt.failed_checks)
            standing.failed_checks.update(attempt.failed_checks)
            standing.failing = attempt.failed_checks
    return list(lines.values())


def stumbles(lines: list[Line]) -> list[Stumble]:
    """Most common first. It counts learners, so that one who tries fifty times does not drown the rest."""
    stuck: dict[tuple[str, str], list[bool]] = defaultdict(list)
    for line in lines:
        for gate, standing in line.gates.items():
            for check in standing.failed_checks:
                stuck[gate, check].append(not standing.passed and check in standing.failing)
    found = (Stumble(gate, check, len(each), sum(each)) for (gate, check), each in stuck.items())
    return sorted(found, key=lambda stumble: (-stumble.learners, -stumble.stuck, stumble.gate, stumble.check))
