"""What people type into a class: codes, names and questions."""

import re
import secrets
import unicodedata
from typing import Any

from labcore.content import text

ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # nothing that looks like something else from the back of a room
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indic names, and of emoji


class Refused(Exception):
    """`reason` names the content that explains it."""

    def __init__(self, reason: str, **values: Any) -> None:
        super().__init__(reason)
        self.reason, self.values = reason, values

    def words(self, language: str) -> str:
        return text(f"classroom.refused.{self.reason}", language, **self.values)


def new_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def grouped(code: str) -> str:
    size = 3 if len(code) % 4 else 4
    return "-".join(code[at : at + size] for at in range(0, len(code), size))


def read_code(typed: str) -> str:
    """Case, spaces and dashes do not count."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed[:500]))).upper()


def one_line(typed: str, field: str, limit: int, *, required: bool = True) -> str:
    """Without control characters, or those that would reverse the text beside it."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    line = "".join(c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    line = line.strip(" " + _JOINERS)
    if len(line) > limit or (required and not line):
        raise Refused(field, limit=limit)
    return line


def read_points(typed: str) -> float:
    """With a decimal point or comma. Nothing is 0. A browser's number box would read 7,5 as 75."""
    if not re.fullmatch(r"[0-9]{0,6}([.,][0-9]{1,2})?", written := typed.strip()):
        raise Refused("number", typed=written[:20])
    return float(written.replace(",", ".") or 0)
