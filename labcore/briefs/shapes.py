"""Takes the shape of the reply out of the clauses that ask for one."""

from labcore.briefs.notation import pattern
from labcore.briefs.reading import Shape

# The more exact first: "a JSON list" is JSON.
SHAPES: tuple[Shape, ...] = ("json", "csv", "table", "numbered", "list", "prose", "excerpts")


def mentions(name: str, words: str) -> set[bool]:
    """True if the words ask for it, and False if they refuse it. Two refusals cancel: "no claim without its id"."""
    refusal = pattern(r"<not>(?! <beyond>\b)")  # "no more than ten rows" asks for rows
    return {
        len(refusal.findall(" ".join(words[: found.start()].rpartition(",")[2].split()[-6:]))) % 2 == 0
        for found in pattern(f"<{name}>").finditer(words)
    }


def shape_of(clauses: list[str]) -> Shape:
    return next((shape for shape in SHAPES if any(True in mentions(shape, words) for words in clauses)), "list")


def wants_ids(clauses: list[str]) -> bool:
    return any(True in mentions("ids", words) for words in clauses)
