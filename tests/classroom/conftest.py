import pytest

from labcore.classroom import classes, members
from labcore.classroom.guesses import Caller


@pytest.fixture
def room(database):
    return classes.open_class(database, "Agentes, año 1")


@pytest.fixture
def enrol(database, room):
    """enrol("Ana") joins from a browser of the same name."""
    return lambda name, student_id="": members.join(database, Caller(name[:60]), room.code, name, student_id)
