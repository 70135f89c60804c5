"""Reads the labelled clauses in data/, and fills in those that are templates.

`{a|b}` is a choice, `<name>` a line of data/slots/name.txt, `<word>` any word, and `[meaning: text]` a stretch that
means something other than the file's name. data/whole/ has a whole brief on each line, all in such stretches. There,
`_here` after a meaning says that the words have it only in their place, as under the heading "Never".
"""

import random
import re
from functools import cache
from pathlib import Path

from wordfreq import top_n_list, zipf_frequency

DATA = Path(__file__).with_name("data")
LANGUAGES = ("en", "es")
Piece = tuple[str, str]  # text, and its meaning

_IN_BOTH = frozenset("buscar leer escribir seccion worker tools tool bullets de la".split())
_CHOICE, _SLOT, _STRETCH = re.compile(r"\{([^{}]*)\}"), re.compile(r"<(\w+)>"), re.compile(r"\[(\w+): ([^\]]*)\]")


@cache
def lines(name: str) -> list[str]:
    return [line for line in (DATA / f"{name}.txt").read_text("utf-8").splitlines() if line and line[0] != "#"]


@cache
def _leaning(word: str) -> float:
    return 0 if word in _IN_BOTH else zipf_frequency(word, "es") - zipf_frequency(word, "en")


@cache
def is_in(text: str, language: str) -> bool:
    """No word of it belongs plainly to the other language. A capital inside a sentence marks a name."""
    words = re.findall(r"(?:^[^\W\d_]|\b[a-záéíóúñ])[^\W\d_]+", re.sub(r"<\w+>|\[\w+:", " ", text))
    return all(_leaning(word.lower()) * (1 if language == "en" else -1) < 2.1 for word in words)


def fill(template: str, language: str, rng: random.Random) -> str:
    def choose(found: re.Match[str]) -> str:
        options = found[1].split("|")
        return rng.choice([option for option in options if is_in(option, language)] or options)

    def slot(found: re.Match[str]) -> str:
        if found[1] == "word":
            return rng.choice(_words(language))
        for _ in range(8):
            if is_in(text := fill(rng.choice(lines(f"slots/{found[1]}")), language, rng), language):
                break
        return text

    while _CHOICE.search(template):
        template = _CHOICE.sub(choose, template)
    return re.sub(r" (?=[,:])", "", " ".join(_SLOT.sub(slot, template).split()))


@cache
def _words(language: str) -> list[str]:
    return [word for word in top_n_list(language, 30_000)[600:] if word.isalpha()]


def pieces(clause: str, meaning: str) -> list[Piece]:
    parts = _STRETCH.split(clause)
    found = [(parts[0], meaning)]
    for own, text, after in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        found += [(text, own), (after, meaning)]
    return [(text, its if re.search(r"\w", text) else "gap") for text, its in found if text]


def clauses(name: str, language: str, rng: random.Random) -> list[list[str]]:
    """For each line in this language, its wordings. A template with more choices is listed more often."""
    found = []
    for line in lines(name):
        breadth = line.count("|") + 6 * line.count("<")
        filled = (fill(line, language, rng) for _ in range(1 + min(12 * breadth, 300)))
        mixed = not breadth and not any(is_in(line, each) for each in LANGUAGES)
        if wordings := sorted({text for text in filled if mixed or is_in(text, language)}):
            found += [wordings] * min(1 + len(wordings) // 12, 12)
    return found


def whole_briefs(language: str) -> list[list[Piece]]:
    names = (f"whole/{path.stem}" for path in sorted(DATA.glob(f"whole/{language}_*.txt")))
    return [pieces(line.replace("\\n", "\n"), "gap") for name in names for line in lines(name)]
