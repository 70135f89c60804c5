"""Turns bytes into text."""

import re

from charset_normalizer import CharsetMatch, from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_MESS = 2.0  # at the library's 0.2, Word's bullets or a line of code and accents are too much to be text
_UTF_8_LETTER = re.compile(rb"[\xc2-\xc5\xce\xd0][\x80-\xbf]|[\xe2\xe3\xef\xf0][\x80-\xbf]{2}")


def decoded(data: bytes) -> str | None:
    """UTF-8 or UTF-16, with or without a BOM, or Windows-1252; any line ending. None if it is no text."""
    readings = from_bytes(data, cp_isolation=ENCODINGS, threshold=_MESS, preemptive_behaviour=False)
    best = next(filter(_is_sound, readings), None)
    return None if best is None else str(best).replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _is_sound(reading: CharsetMatch) -> bool:
    """The library judges by samples, so it also offers readings that would turn "año" into "aÃ±o" or into Chinese."""
    if reading.encoding == "cp1252" and _UTF_8_LETTER.search(reading.raw):
        return False
    decoded = str(reading)
    if reading.encoding in ("utf_16_le", "utf_16_be") and len(decoded.encode("latin-1", "ignore")) < len(decoded) / 2:
        return False  # with no BOM, any bytes at all make Chinese
    return "\0" not in decoded
