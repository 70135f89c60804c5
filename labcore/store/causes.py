"""Reads the cause of a failure from the driver's error code, since its message is in the server's language."""

import json

from pydantic import ValidationError
from sqlalchemy import exc

# By how the code begins: SQLite's names, then PostgreSQL's SQLSTATEs.
_CODES = {
    "full": ("SQLITE_FULL", "53100"),
    "locked": ("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_PROTOCOL", "55P03", "57014", "40", "53200", "53300"),
    "damaged": ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "XX", "42P01", "42703", "58P01"),
    "read_only": ("SQLITE_READONLY", "SQLITE_PERM", "SQLITE_CANTOPEN", "25006", "42501"),
    "disk": ("SQLITE_IOERR", "58030"),
    "stopped": ("08", "57P"),
}
FAILURES = (exc.DBAPIError, exc.TimeoutError, OSError, json.JSONDecodeError, ValidationError)


def cause_of(error: BaseException) -> str:
    """The key of the content that gives the cause and the fix."""
    original = getattr(error, "orig", error)
    code = getattr(original, "sqlite_errorname", None) or getattr(original, "sqlstate", None) or ""
    by_kind = {
        FileNotFoundError: "missing",
        json.JSONDecodeError: "damaged",
        ValidationError: "damaged",  # a row that is not what was written
        exc.TimeoutError: "locked",  # every connection of the pool is waiting
        OSError: "read_only",
        exc.OperationalError: "other" if code else "stopped",
    }
    causes = [cause for cause, codes in _CODES.items() if code.startswith(codes)]
    causes += [cause for kind, cause in by_kind.items() if isinstance(error, kind)]
    return f"store.cause.{next(iter(causes), 'other')}"


def reason_of(error: BaseException) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
