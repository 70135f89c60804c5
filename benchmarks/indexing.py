"""How reading and indexing a user's corpus grows with its size."""

import re
import tempfile
from functools import partial
from pathlib import Path

from benchmarks import Figure, medians
from labcore import words
from labcore.archive.documents import builtin_archive
from labcore.archive.own.folder import load_folder


def measure() -> list[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [write_corpus(Path(scratch, str(size)), size) for size in (200, 2000)]
        small, large = medians(*(partial(_first_search, folder) for folder in folders), rounds=3)
    return [Figure("indexing 2,000 documents / 200", large / small, 12, f"{large:.2f} s against {small:.2f} s")]


def write_corpus(folder: Path, size: int) -> Path:
    """The built-in documents, over and over. Each round respells the names, so that the vocabulary grows too."""
    originals = list(builtin_archive("en").documents.values())
    for number in range(size):
        lap, at = divmod(number, len(originals))
        path = folder / originals[at].subtopic / f"{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        respelled = re.sub(r"(?<= )[A-Z][a-z]{4,}", rf"\g<0>{chr(ord('a') + lap)}", originals[at].text)
        path.write_text(respelled, encoding="utf-8")
    return folder


def _first_search(folder: Path) -> None:
    words._stem.cache_clear()  # or later rounds would find every word stemmed
    load_folder(folder, "en").search("route", 12)
