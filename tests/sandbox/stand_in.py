import shlex

UID_MAP = "bwrap: setting up uid map: Permission denied"  # as on Ubuntu 24.04


def stand_in(folder, complaint, first=""):
    """A `bwrap` in this folder that fails as a blocked one does."""
    program = folder / "bwrap"
    program.write_text(f"#!/bin/sh\n{first}\necho {shlex.quote(complaint)} >&2\nexit 1\n")
    program.chmod(0o755)
    return program
