"""A subject that names nobody may be explained by something already in the window, which gives a name to search for."""

import re
from collections.abc import Iterable

from labcore.models.simulated import choosing
from labcore.words import terms

SHARED_TERMS = 3
SHARED_SHARE = 0.75
_NAME = re.compile(r"(?<=[^\W\d] )[A-ZÁÉÍÓÚÑ][a-záéíóúñ]+\b(?! \d)")  # inside a sentence, and not a date's month


def clue(subject: str, texts: Iterable[str], language: str) -> str:
    """The names in the sentence that best restates the subject, or nothing."""
    wanted = set(terms(subject, language))
    if _NAME.search(subject):
        return ""
    enough = max(SHARED_TERMS, SHARED_SHARE * len(wanted))
    matches = [
        (len(wanted & words), -len(words), " ".join(names))
        for text in texts
        for sentence, words in choosing.candidates(text, language).items()
        if len(wanted & words) >= enough and (names := _NAME.findall(sentence))
    ]
    return max(matches)[2] if matches else ""
