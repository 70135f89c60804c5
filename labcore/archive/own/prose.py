"""Gives a file's text the shape of the archive's documents: a title, and one paragraph or list item a line."""

import re
from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from labcore.archive.own.limits import PART_CHARACTERS
from labcore.words import sentences

CODE = "    "
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+) *\n(\w[\w-]* *[:=].{0,5000}?)\n(?:\1|\.\.\.) *(?:\n|\Z)", re.DOTALL)
_FIELD = re.compile(r"^(\w+) *[:=] *(\S.*)$", re.MULTILINE)
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\ufeff]")  # a terminal's colours too
_COMMENT = re.compile(r"<!--[^<]{0,2000}?-->")
_LINK = re.compile(r"!\[[^\[\]]{0,300}\]\([^()]{0,500}\)|\[([^\[\]]{1,300})\]\([^()]{0,500}\)")
_BULLET = re.compile(r"(?:[-*+–] |[•◦▪●·\uf0b7] ?)(?:\[[ xX]\] )?")
_NUMBERED = re.compile(r"\d{1,3}[.)] ")
_HEADING = re.compile(r"#{1,6} ")
_RULE = re.compile(r"[-=*_]{3,}")
_CLOSED = re.compile(r"[.!?:][\"”»)]?$")
_WIDEST_WRAP = 160


class Prose(NamedTuple):
    title: str  # empty when the text gives none
    summary: str
    hearsay: bool
    body: str


def tidy(text: str, *, typeset: bool = False) -> Prose:
    """`typeset` is for a PDF, where a hyphen at the end of a line usually splits a word."""
    text = _INVISIBLE.sub("", text.replace("\xad\n", ""))
    fields = {}
    if front := _FRONT_MATTER.match(text):
        fields = {name.lower(): value.strip("\"' >|") for name, value in _FIELD.findall(front[2])}
        text = text[front.end() :]
    lines = _unwrapped(_COMMENT.sub("", text), typeset)
    body = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
    first, _, rest = body.partition("\n")
    title = fields.get("title") or fields.get("título") or ""
    plain_title = first[:1].isalnum() and len(first) <= 80 and first[-1] not in ".!?:,;" and rest.strip()
    if (first.startswith("# ") or plain_title) and title in ("", first.removeprefix("# ")):
        title, body = first.removeprefix("# "), rest.strip("\n")
    summary = fields.get("summary") or fields.get("description") or fields.get("resumen") or ""
    hearsay = (fields.get("hearsay") or fields.get("rumor") or "").lower() in ("true", "yes", "sí", "si")
    return Prose(clipped(title, 100), clipped(summary, 160), hearsay, body)


def clipped(text: str, size: int) -> str:
    text = " ".join(text[: 2 * size].split())
    return text if len(text) <= size else text[:size].rsplit(" ", 1)[0] + "…"


def opening(body: str) -> str:
    found = sentences(body[:1500])
    return clipped(next((sentence for sentence in found if len(sentence) >= 35), "".join(found[:1])), 160)


def _unwrapped(text: str, typeset: bool) -> Iterator[str]:
    lines = list(_marked(text))
    lengths = sorted(len(line) for line in lines if line and not line.startswith((CODE, "|", "#")))
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    known = set(re.findall(r"[\w-]+", text.lower())) if "-\n" in text or "- \n" in text else set()
    held: list[str] = []  # the pieces of one paragraph
    last = ""
    for line in lines:
        if not _continues(last, line, width, held):
            yield _plain("".join(held))
            held = [line]
        elif last.endswith("-") and last[-2:-1].isalpha():
            head, tail = last.split()[-1].lower()[:-1], re.split(r"\W", line.lower(), maxsplit=1)[0]
            is_split = head + tail in known or (typeset and line[0].islower() and f"{head}-{tail}" not in known)
            held[-1:] = [held[-1][:-1] if is_split else held[-1], line]
        else:
            held += [" ", line.removeprefix("> ")]
        last = line
    yield _plain("".join(held))


def _marked(text: str) -> Iterator[str]:
    """The lines, with one spelling for each kind: code is indented, headings start with #, bullets with a dash."""
    lines, fenced = text.splitlines(), False
    for before, raw, after in zip(["", *lines], lines, [*lines[1:], ""], strict=False):
        line = " ".join(raw.split())
        if line.startswith(("```", "~~~")) and "```" not in line.lstrip("`"):
            fenced = not fenced
            yield ""
        elif fenced:
            yield (CODE + raw).rstrip()
        elif _RULE.fullmatch(line):
            yield ""
        elif line and not before.strip() and len(line) < 100 and re.fullmatch("={3,}|-{3,}", after.strip()):
            yield ("# " if "=" in after else "## ") + line.lstrip("# ")
        elif bullet := _BULLET.match(line):
            yield f"- {line[bullet.end() :]}"
        else:
            yield line


def _continues(last: str, line: str, width: int, held: list[str]) -> bool:
    if not last or not line or last.startswith((CODE, "|")) or line.startswith((CODE, "|", "- ")):
        return False
    if _HEADING.match(last) or _HEADING.match(line):
        return False
    if line.startswith(">"):
        return last.startswith("> ") and line.startswith("> ")
    closed = bool(_CLOSED.search(last[-2:]))
    if _NUMBERED.match(line) and (closed or line.startswith(("1.", "1)")) or _NUMBERED.match(held[0])):
        return False
    if line[0].islower() or last.endswith(","):
        return True
    # A line was wrapped if the next word would hardly have fitted on it.
    reach = len(last) + 1 + len(line.partition(" ")[0])
    return 30 <= width <= _WIDEST_WRAP and reach >= width * (0.95 if closed else 0.8)


def _plain(line: str) -> str:
    """A claim is quoted on its own, where half a pair of asterisks or a link's address would be noise."""
    if line.startswith(CODE):
        return line
    return (_LINK.sub(r"\1", line) if "](" in line else line).replace("**", "").strip()


def parts_of(body: str) -> list[str]:
    """Even parts that each fit a read, cut between paragraphs, or else between sentences."""
    if len(body) <= PART_CHARACTERS:
        return [body]
    target = len(body) / ceil(len(body) / (PART_CHARACTERS * 0.8))
    parts: list[list[str]] = [[]]
    size = 0
    for piece in _pieces(body):
        if size >= target or size + len(piece) > PART_CHARACTERS:
            parts.append([])
            size = 0
        parts[-1].append(piece)
        size += len(piece)
    return [joined for part in parts if (joined := "".join(part).strip("\n "))]


def _pieces(body: str) -> Iterator[str]:
    longest = PART_CHARACTERS // 5
    for line in body.splitlines(keepends=True):
        if len(line) <= longest:
            yield line
            continue
        for sentence in re.split(r"(?<=[.!?] )(?=[A-ZÁÉÍÓÚÑ¿¡])", line):
            yield from re.findall(rf"(?s).{{1,{longest}}}(?:\s|\Z)|.{{1,{longest}}}", sentence)
