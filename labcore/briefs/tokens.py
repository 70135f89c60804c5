"""Cuts a brief into words and marks, each with its place in the text as it was typed."""

import re
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from labcore.briefs.lexicon import respelled
from labcore.words import fold

BUCKETS = 2**14
_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b])*"
_TOKEN = re.compile(
    rf"(?P<word>{_LETTERS}(?:['’´]{_LETTERS})?)|(?P<number>\d+(?:[.,]\d+)*)|(?P<close></[\w -]{{1,40}}>)"
    r"|(?P<line>[\r\n\u2028]\s*)|___+|(?P<mark>[!-)+-^{-~¿¡–—«»“”•·≤→…])(?P=mark)*"
)
_ALIKE = str.maketrans("–—«»“”•·→…", '--""""-->.')


class Token(NamedTuple):
    form: str  # a folded word with its typo mended, "0" for any number, or a mark
    start: int
    end: int

    @property
    def is_word(self) -> bool:
        return self.form.isalnum()


def tokens(text: str) -> list[Token]:
    """Capitals, accents, emoji and Markdown's emphasis leave no trace, so they cannot change a reading."""
    return [Token(_form(found), *found.span()) for found in _TOKEN.finditer(text)]


def _form(found: re.Match[str]) -> str:
    if found["word"]:
        return respelled(re.sub(r"['’]s$|\W", "", fold(found[0].replace("´", "'"))))
    if found["line"]:
        return "\n\n" if found[0].count("\n") > 1 else "\n"
    return "0" if found["number"] else "</>" if found["close"] else found[0][0].translate(_ALIKE)


@lru_cache(maxsize=50_000)
def spelling(form: str) -> tuple[int, ...]:
    """The buckets of the whole token, its start and its end, in which the tagger keeps what it learnt of them."""
    return tuple(crc32(part.encode()) % BUCKETS for part in (form, f"<{form[:5]}", f"{form[-3:]}>"))
