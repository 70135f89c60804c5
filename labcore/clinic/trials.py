"""Runs an entry's scripts."""

from labcore.clinic.entries import Entry, Outcome, Version
from labcore.sandbox import ScriptResult, trace_script


def run_entry(entry: Entry, version: Version, language: str = "en") -> ScriptResult:
    return trace_script(entry.source(version), language=language, trusted=True)


def outcome_of(result: ScriptResult) -> Outcome | None:
    """None when the lab could not run the script to its end, which says nothing about a prediction."""
    if result.error is None:
        return Outcome(prints=result.stdout.strip())
    return None if result.error.reason else Outcome(raises=result.error.type)
