"""Why scripts cannot be contained on this machine, and what to do about it. The sentences hold Markdown code spans."""

import re
import sys
from pathlib import Path

from labcore.content import text
from labcore.paths import PACKAGE
from labcore.sandbox import jail

_LONGEST_COMPLAINT = 300
# Each fix, by the words in which bubblewrap complains.
_FIXES = {
    "apparmor": r"[ug]id map|loopback:",
    "namespaces": r"namespace",
    "container": r"make / slave|pivot_root|mount",
    "old": r"Unknown option",
}


def why_uncontained(language: str) -> str:
    """The cause and its fix. Empty where bubblewrap works."""
    if jail.containment() == "bubblewrap":
        return ""
    complaint = jail.complaint()
    if complaint is None:
        return text("bubblewrap.not_installed" if sys.platform == "linux" else "bubblewrap.not_linux", language)
    kind = next((kind for kind, words in _FIXES.items() if re.search(words, complaint)), "other")
    return text(
        "bubblewrap.blocked", language, error=_quotable(complaint), fix=text(f"bubblewrap.fix.{kind}", language)
    )


def uncontained_warning(language: str) -> str:
    """For someone whose script will run all the same."""
    return f"{text('bubblewrap.uncontained', language)} {why_uncontained(language)}"


def refusal(language: str) -> str:
    """For a visitor to a shared lab that will not run their script."""
    return f"{text('bubblewrap.refused', language)} {why_uncontained(language)}".strip()


def _quotable(complaint: str) -> str:
    """Visitors read it, so it names none of the server's own folders and cannot close its code span."""
    for folder in (PACKAGE.parent, Path(sys.prefix), Path(sys.base_prefix)):
        if len(folder.parts) > 2:
            complaint = complaint.replace(str(folder), "…")
    return " ".join(complaint.replace("`", "'").split())[:_LONGEST_COMPLAINT]
