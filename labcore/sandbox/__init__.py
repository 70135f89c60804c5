"""Runs a learner's script in another process and returns its Runs."""

from labcore.sandbox.jail import containment
from labcore.sandbox.obstacles import refusal, uncontained_warning, why_uncontained
from labcore.sandbox.request import Grant, Limits
from labcore.sandbox.result import Note, ScriptError, ScriptResult
from labcore.sandbox.scripts import may_run, trace_script
from labcore.sandbox.workers import warm_up

__all__ = [
    "Grant",
    "Limits",
    "Note",
    "ScriptError",
    "ScriptResult",
    "containment",
    "may_run",
    "refusal",
    "trace_script",
    "uncontained_warning",
    "warm_up",
    "why_uncontained",
]
