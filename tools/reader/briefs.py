"""Makes whole briefs out of labelled clauses, in the layouts that people use and with their slips."""

import random
import re
import textwrap
from typing import Any

from labcore.briefs.meanings import MEANINGS
from labcore.briefs.reading import ELEMENTS, ElementName
from tools.reader.examples import LANGUAGES, Piece, clauses, pieces, whole_briefs

Clause = list[Piece]
Joints = list[str | None]  # None stands for a word such as "and"

WHOLE = 0.17  # the share that starts from a brief that was written whole
# What stands where an element belongs, and how often.
SAID = {
    "objective": {"objective": 70, "other_subject": 13, "vague": 13, "everything": 3},
    "format": {"format": 76, "any_format": 24},
    "sources": {
        **{"sources": 36, "records": 11, "no_hearsay": 36, "hearsay_marked": 10},
        **{"hearsay_welcome": 16, "unusable_sources": 11, "no_archive": 2},
    },
    "limits": {
        **{"cap": 20, "stay": 13, "exclusion": 16, "no_writing": 30},
        **{"no_limits": 4, "uncapped": 4, "may_stray": 2, "may_write": 14},
    },
}
MOST_CLAUSES = {"objective": (1, 1, 1, 2), "format": (1, 1, 2), "sources": (1, 2, 2, 3), "limits": (1, 2, 2, 3, 3)}
BLANK = {"objective": "vague", "format": "any_format", "sources": "unusable_sources", "limits": "no_limits"}
UNDONE_BY = {"no_writing": "may_write", "no_hearsay": "hearsay_welcome", "cap": "uncapped", "sources": "no_archive"}
JOINERS = {
    "en": [" and ", ", and ", " and ", ", but ", " but ", ", then ", ". Also, ", ". Oh and ", ", so ", ". And "],
    "es": [" y ", ", y ", " y ", ", pero ", " pero ", ", luego ", ". Además, ", ". Ah, y ", ", eso sí, ", ". Y "],
}
# Before a heading, between it and its clauses, and after them.
HEADED = [
    *[("", ": ", "\n")] * 5,
    *[("", ": ", ".\n")] * 4,
    *[("", ": ", ". "), ("", ":\n", "\n\n"), ("## ", "\n", "\n"), ("# ", "\n\n", ".\n\n"), ("- ", ": ", "\n")] * 2,
    *[("<", ">", "</x>\n"), ("<", ">\n", "\n</x>"), ("", "\n", "\n\n"), ("1. ", ": ", ".\n")] * 2,
    *[("", " - ", "\n"), ("- ", " — ", ".\n"), ("1) ", "\n", ".\n"), ("[", "] ", "\n"), ("| ", " | ", " |\n")],
    *[('"', '": "', '",\n'), ("", " = ", "; "), ("", ": ", ", "), ("", ": ", " "), ("", " -> ", "\n")],
    *[("", " ", " "), ("", " ", "\n"), ("", " => ", "\n"), ("", " ", " ")],
    *[("", "\n---\n", "\n\n"), ("", "? ", ".\n"), ("", ": ", " / "), ("", ". ", ".\n"), ("", ":\n- ", "\n")],
]
PLAIN: list[Any] = [  # of Joints
    *[[". ", ". ", ". ", ", ", "; ", None]] * 6,
    *[[", ", ", ", ", ", None, ". "], [". "], [".\n", ". ", None, ", "], ["\n"], ["\n- ", "\n- ", ", "]] * 2,
    *[[" ", " ", None, ", "], [" ", None], ["\n1. ", "\n2. ", ", "], [" / "], ["; "], [" - ", ". ", "! "], [" | "]],
    [".\n\n", ". ", ": ", None, " ("],
]
UNDER_HEADING: list[Joints] = [
    [". ", ", ", "; ", None],
    [". "],
    [", ", None],
    ["\n- "],
    ["\n"],
    ["; ", " ("],
    [" ", ", "],
]


class Writer:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        names = [*MEANINGS[1:], "slots/banned", "slots/ban_heading", "slots/blank", "slots/topic"]
        self._stock = {(name, language): clauses(name, language, self.rng) for name in names for language in LANGUAGES}
        self._whole = {language: whole_briefs(language) for language in LANGUAGES}
        for language, briefs in self._whole.items():
            for text, meaning in (piece for brief in briefs for piece in brief):
                self._stock.get((meaning, language), []).append([text])
        self._language, self._mixing = "en", 0.0

    def brief(self) -> list[Piece]:
        rng = self.rng
        self._language, self._mixing = rng.choice(LANGUAGES), rng.choice([0, 0, 0, 0, 0.1, 0.4])
        if rng.random() < WHOLE:
            return self._slips(self._reworded(rng.choice(self._whole[self._language])))
        kind = rng.random()
        if kind < 0.12:
            name = rng.choice([*MEANINGS[1:4] * 2, *(name for said in SAID.values() for name in said)])
            return self._joined([self._clause(name) for _ in range(rng.choice([1, 1, 1, 2]))], rng.choice(PLAIN))
        silly = rng.choice([0.5, 0.9]) if kind < 0.2 else 0.015
        present = rng.choice([1, 1, 0.8, 0.5])
        sections = [(name, self._section(name, silly)) for name in ELEMENTS if rng.random() < present]
        if rng.random() < 0.4:
            first = rng.choice([0, 1])
            sections[first:] = rng.sample(sections[first:], len(sections[first:]))
        written = self._headed(sections) if rng.random() < 0.42 else self._plain(sections)
        if rng.random() < 0.1:
            written += self._bans()
        if rng.random() < 0.2:
            opening = self._clause(rng.choice(["filler", "filler", "filler", "vague"]))
            written = [*opening, (rng.choice([". ", ", ", ".\n", "\n\n", ": ", "! "]), "gap"), *written]
        if rng.random() < 0.12:
            written += [(rng.choice([" ", "\n", "\n\n"]), "gap"), *self._clause("filler")]
        return self._slips(written)

    def _reworded(self, brief: list[Piece]) -> list[Piece]:
        """Its layout, with some clauses changed for others of their meaning, so that it is not learnt by heart."""
        rng = self.rng
        changed, written = rng.choice([0, 0.2, 0.5]), []
        for text, meaning in brief:
            swaps = (meaning, self._language) in self._stock and rng.random() < changed
            written += self._clause(meaning) if swaps else [(text, meaning.removesuffix("_here"))]
            if meaning in UNDONE_BY and rng.random() < 0.06:  # a sound layout must not vouch for what is in it
                written += [(rng.choice([". ", JOINERS[self._language][0]]), "gap"), *self._clause(UNDONE_BY[meaning])]
        return written

    def _clause(self, name: str, meaning: str = "") -> Clause:
        mixing = 0.3 if name.endswith("_heading") else self._mixing  # the lesson's headings are Spanish
        language = self.rng.choice(LANGUAGES) if self.rng.random() < mixing else self._language
        return pieces(self.rng.choice(self.rng.choice(self._stock[name, language])), meaning or name)

    def _section(self, element: str, silly: float) -> list[Clause]:
        rng = self.rng
        names = rng.choices([*SAID[element]], [*SAID[element].values()], k=rng.choice(MOST_CLAUSES[element]))
        if element == "objective" and names[0] == "objective":
            names = ["objective"] * len(names)
        names = [rng.choice(["nonsense"] * 5 + ["keywords"]) if rng.random() < silly else name for name in names]
        if rng.random() < 0.05:
            names.insert(rng.randint(0, len(names)), "filler")
        return [self._clause(name) for name in names]

    def _plain(self, sections: list[tuple[ElementName, list[Clause]]]) -> list[Piece]:
        said = [clause for _, its in sections for clause in its]
        if self.rng.random() < 0.3:
            said[1:] = self.rng.sample(said[1:], len(said[1:]))
        return [*self._joined(said, self.rng.choice(PLAIN)), (self.rng.choice([".", ".", ""]), "gap")]

    def _headed(self, sections: list[tuple[ElementName, list[Clause]]]) -> list[Piece]:
        rng = self.rng
        before, between, after = rng.choice(HEADED)
        joints = rng.choice(UNDER_HEADING)
        blank = rng.choice([0.03, 0.03, 0.2, 0.8])
        written: list[Piece] = []
        for element, said in sections:
            headed = rng.random() < 0.95
            if headed and element == "objective" and rng.random() < 0.07:  # only here is a bare noun a request
                said = [self._clause("slots/topic", "other_subject")]
            if rng.random() < 0.12:  # people file a clause under another heading
                said = [*said, self._clause(rng.choice(["format", "no_hearsay", "no_writing", "sources", "cap"]))]
            if rng.random() < blank:
                said = [self._clause("slots/blank", BLANK[element])] if rng.random() < 0.8 else []
            if headed:
                written += [(before, "gap"), *self._clause(f"{element}_heading"), (between, "gap")]
            written += [*self._joined(said, joints), (after, "gap")]
        return written

    def _bans(self) -> list[Piece]:
        joint = self.rng.choice(["\n- ", "\n- ", "\n", ", ", ", ", "; "])
        banned = [self._clause("slots/banned", "gap") for _ in range(self.rng.randint(1, 4))]
        last = self.rng.choice([joint, " and ", " or "] if self._language == "en" else [joint, " y ", " ni ", " o "])
        if joint == ", " and len(banned) > 1:
            banned[-2:] = [[*banned[-2], (last, "gap"), *banned[-1]]]
        heading = self._clause("slots/ban_heading", "limits_heading")
        return [("\n", "gap"), *heading, (f":{joint.strip(',;')}", "gap"), *self._joined(banned, [joint])]

    def _joined(self, said: list[Clause], joints: Joints) -> list[Piece]:
        written: list[Piece] = []
        for clause in said:
            joint = self.rng.choice(joints) or self.rng.choice(JOINERS[self._language])
            if written and written[-1][0].endswith("?"):
                joint = joint.lstrip(".,;")
            if written:
                clause = [(joint, "gap"), *clause, *([(")", "gap")] if joint == " (" else [])]
            written += clause
        return written

    def _slips(self, written: list[Piece]) -> list[Piece]:
        rng = self.rng
        typos, wrapped, terse = rng.choice([0, 0, 0, 0.03, 0.12]), rng.random() < 0.05, rng.random() < 0.12

        def slip(found: re.Match[str]) -> str:
            word = found[0]
            if terse and word.lower() in ("the", "a", "an", "el", "los", "las", "un", "una") and rng.random() < 0.7:
                return ""
            if len(word) < 4 or rng.random() >= typos:
                return word
            at = rng.randrange(1, len(word) - 1)
            return (
                word[:at]
                + rng.choice([word[at + 1] + word[at], word[at + 1], word[at] + word[at : at + 2]])
                + word[at + 2 :]
            )

        def retyped(text: str) -> str:
            text = re.sub(r"[^\W\d_]+", slip, text.replace("¿", "") if terse else text)
            return text[:1] + textwrap.fill(text[1:], rng.randint(20, 60), drop_whitespace=False) if wrapped else text

        return [(text if meaning == "gap" else retyped(text), meaning) for text, meaning in written]
