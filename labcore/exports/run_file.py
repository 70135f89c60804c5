"""Saves a Run as JSON, and opens one. docs/formats.md describes the file."""

import re
from itertools import product
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from labcore.content import languages, text
from labcore.experiments.sentences import run_sentence
from labcore.exports.evidence import check_evidence
from labcore.exports.integrity import Damaged, Excessive, Inspector
from labcore.findings import explain
from labcore.textfiles import UnreadableFile, decode
from labcore.trace.run import FORMAT, Run

MAX_MEGABYTES = 25
MAX_RUNS = 100
_MAX_CONTAINERS = 600_000  # counted in the text, before they take any memory
_REQUIRED = ("graphs", "invocations", "steps", "calls", "pool")
_LOOKS_LIKE_OURS = re.compile(r'\{\s*"(format|runs)"\s*:')


def run_json(run: Run) -> str:
    return run.model_dump_json()


def open_runs(data: bytes, name: str, language: str) -> list[Run]:
    """The file's one Run, or all those of `trace --json`. Raises UnreadableFile, whose message names the cause."""

    def refusal(cause: str, **values: Any) -> UnreadableFile:
        return UnreadableFile(text(f"open.problem.{cause}", language, name=name, **values))

    if len(data) > MAX_MEGABYTES * 10**6:
        raise refusal("oversized", size=round(len(data) / 10**6, 1), limit=MAX_MEGABYTES)
    try:
        written = decode(data, name, language, limit=len(data))
    except UnreadableFile as error:
        if data.lstrip().startswith(b"{"):  # it may well be a run, which saving as UTF-8 would mend
            raise
        raise refusal("foreign") from error
    if not written.strip():
        raise refusal("empty")
    try:
        if written.count("{") + written.count("[") > _MAX_CONTAINERS:
            raise Excessive("containers", _MAX_CONTAINERS)
        documents = _documents(_parsed(written))
        if len(documents) > MAX_RUNS:
            raise Excessive("runs", MAX_RUNS)
        inspector = Inspector()
        return [_checked(document, inspector) for document in documents]
    except _Refused as error:
        raise refusal(error.args[0], **error.args[1]) from error
    except Excessive as error:
        what = text(f"open.limit.{error.args[0]}", language, limit=error.args[1])
        raise refusal("excessive", what=what) from error
    except Damaged as error:
        raise refusal("damaged", place=error.args[0][:120]) from error


class _Refused(Exception):
    """Its arguments are a cause and the values for its message."""


def _parsed(written: str) -> Any:
    try:
        return from_json(written, allow_inf_nan=False)
    except ValueError as error:
        at = re.search(r"line (\d+) column (\d+)", str(error))
        if at is None or not _LOOKS_LIKE_OURS.search(written[:2000]):
            raise _Refused("foreign", {}) from error
        cause = "cut_short" if str(error).startswith("EOF") else "not_json"
        raise _Refused(cause, {"line": int(at[1]), "column": int(at[2])}) from error


def _documents(parsed: Any) -> list[Any]:
    is_trace = isinstance(parsed, dict) and isinstance(parsed.get("runs"), list) and "stdout" in parsed
    if is_trace and not parsed["runs"]:
        error = parsed.get("error")
        if isinstance(error, dict) and isinstance(error.get("type"), str):
            raise _Refused("script_failed", {"error": error["type"][:80]})
        raise _Refused("no_runs", {})
    return parsed["runs"] if is_trace else [parsed]


def _checked(document: Any, inspector: Inspector) -> Run:
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        resembles = isinstance(document, dict) and document.keys() >= set(_REQUIRED)
        raise Damaged("format") if resembles else _Refused("foreign", {})
    if not document.keys() & {*_REQUIRED, "final_state", "findings"}:
        raise _Refused("foreign", {})
    if FORMAT < document["format"] < 10**6:
        raise _Refused("newer", {"found": document["format"], "known": FORMAT})
    for missing in (key for key in _REQUIRED if key not in document):
        raise Damaged(missing)
    if document["format"] != FORMAT:
        raise Damaged("format")
    inspector.count_entries([part for key, part in document.items() if key not in ("pool", "final_state")])
    try:
        run = Run.model_validate(document)
        check_evidence(run)
    except ValidationError as error:
        raise Damaged(_place(error)) from error
    inspector.check(run)
    if run.status == "running":  # nothing more will arrive
        run.status = "stopped"
    _check_words(run)
    return run


def _place(error: ValidationError) -> str:
    if error.error_count() > 10_000:  # listing them would take seconds
        return "steps"
    parts = error.errors(include_input=False, include_url=False)[0]["loc"]
    return "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in parts).removeprefix(".")


def _check_words(run: Run) -> None:
    """An experiment's sentence and a finding's words assume what the lab wrote, so each is tried once here."""
    readers: dict[str, Any] = {"experiment": (run_sentence, [run]), "findings": (explain, run.findings)}
    for place, (read, parts) in readers.items():
        try:
            for part, language in product(parts, languages()):
                read(part, language)
        except Exception as error:
            raise Damaged(place) from error
