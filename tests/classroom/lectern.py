from labcore.classroom import instructors
from labcore.classroom.guesses import Caller


def at_the_lectern(database, room, passphrase="a sample passphrase"):
    """Signs an instructor in. A class follows nobody without one."""
    instructors.sign_in(database, Caller("lectern"), instructors.prepare_passphrase(database, passphrase))
    instructors.teach(database, "lectern", room.id)
