"""Reads the lines of a list as they are pasted from Word, Google Docs, a PDF or a chat."""

import re
import unicodedata
from typing import NamedTuple

_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\xad\u200b-\u200f\u202a-\u202e\u2060\ufe0f\ufeff]|\*\*|__|\\(?=[!-/:-@\[-`])")
_NUMBER = r"(?:\d{1,3}(?:\.\d{1,2}){0,3}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})"
_MARK = re.compile(
    rf"""\s*(?:
        (?P<number>
            \(?{_NUMBER}(?:\.?[ºª]|\.-|\.?\)|\.)(?=\s|$)  # 1.  a)  (iv)  1.2.  1.-  1º
            | \d{{1,3}}[.)](?=[^\W\d_]{{2}})  # with the space lost
            | \d{{1,2}}(?:\.\d{{1,2}})*(?=\s*\t|\s\s|\s[-–]\s)
            | \d{{1,2}}(?:\.\d{{1,2}})+(?=\s[A-ZÁÉÍÓÚÑ¿][a-záéíóúñ\s])  # "1.2 The", and not "1.2 tons" or "1.2 GW"
        )
        | \[[ xX]?\]
        | [^\W\d](?=\s*\t|\s\s|$) | [oØü](?=\s[^a-z])  # Word's symbol fonts arrive as letters
        | [^\w\s#$€£<≈~]{{1,2}}(?=\s|$)
        | [-–—*·•‣⁃∙\u25a0-\u27bf\ue000-\uf8ff](?!\d)
    )""",
    re.VERBOSE,
)


class Item(NamedTuple):
    text: str
    mark: str  # "bullet", "number", or empty
    indented: bool


def items(text: str) -> list[Item]:
    """One for each line, blank ones included. A code fence is blank."""
    lines = _UNSEEN.sub("", unicodedata.normalize("NFC", text)).splitlines()
    return [_item("" if line.lstrip().startswith("```") else line) for line in lines]


def _item(line: str) -> Item:
    rest, mark = line, ""
    for _ in range(2):  # as in "- [ ]" or "• 1."
        if found := _MARK.match(rest):
            rest, mark = rest[found.end() :], mark or ("number" if found["number"] else "bullet")
    return Item(" ".join(rest.split()), mark, line[:1].isspace())
