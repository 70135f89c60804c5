"""Tells words that name a subject from words that any brief could hold."""

import re

from labcore.briefs.reading import ELEMENTS
from labcore.briefs.vocabulary import cue, topics
from labcore.content import text as say
from labcore.words import fold, terms

_LISTS = ("find", "assigns", "deliver", "order", "opener", "asks", "about", "cap", "only", "lax", "negation", "generic")
_EMPTY = "|".join(f"<{name}>" for name in (*_LISTS, *(f"heading_{element}" for element in ELEMENTS)))


def subject_words(text: str) -> list[str]:
    left = re.findall(r"[^\W\d_]{3,}", cue(_EMPTY).sub(" ", fold(text)))
    # A stop word has no terms; a word with no vowel, or of one letter, is a hand on the keyboard.
    return [word for word in left if terms(word, "en") and re.search("[aeiouy]", word) and len(set(word)) > 1]


def is_concrete(text: str) -> bool:
    return bool(named_topics(text) or subject_words(text))


def named_topics(text: str) -> list[str]:
    """The ids of the archive's subtopics that these words name, in the archive's order."""
    plain = fold(text)
    return [topic for topic, words in topics().items() if words.search(plain)]


def glossed(objective: str, language: str) -> str:
    """An objective in another language, led by this one's words for the subjects that it names."""
    named = named_topics(objective.partition(":")[0]) or named_topics(objective)
    names = [say(f"brief_glossary.{topic}", language) for topic in named]
    return f"{', '.join(names)}: {objective}" if names else objective
