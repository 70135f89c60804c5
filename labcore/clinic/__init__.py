"""Known faults and mistaken beliefs, each as a script to run broken and then fixed."""

from labcore.clinic.entries import Entry, Outcome, Version, entries
from labcore.clinic.search import search
from labcore.clinic.trials import outcome_of, run_entry

__all__ = ["Entry", "Outcome", "Version", "entries", "outcome_of", "run_entry", "search"]
