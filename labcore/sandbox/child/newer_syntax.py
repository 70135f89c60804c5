"""Tells Python 3.12's syntax from a mistake, on a Python that refuses both alike."""

import re
import sys

_GENERIC = re.compile(r"\s*(?:type \w+(?:\[.*\])? *=|(?:async +)?(?:def|class) \w+\[)")
# An f-string with its own quote, or a backslash, between braces that do close.
_NESTED = re.compile(r"""\b[rR]?[fF][rR]?(["'])(?:(?!\1).)*\{[^{}]*(?:\1[^{}]*\1|\\)[^{}]*\}""")


def is_newer(error: SyntaxError, lines: list[str]) -> bool:
    if sys.version_info >= (3, 12):
        return False
    line = lines[error.lineno - 1] if error.lineno and error.lineno <= len(lines) else ""
    return "cannot include a backslash" in error.msg or bool(_GENERIC.match(line) or _NESTED.search(line[:2000]))
