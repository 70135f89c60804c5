"""Sets out what was chosen: a reply in the shape that the brief asks for, or a section of the report."""

import csv
import io
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from labcore.briefs.reader import read_brief
from labcore.briefs.reading import Reading
from labcore.models.simulated.choosing import USUAL_TOKENS, Claim, bearing
from labcore.models.simulated.turn import Turn
from labcore.trace.values import CHARACTERS_PER_TOKEN
from labcore.words import guess_language, sentences

SECTION_TOKENS = 500
EXCERPT_TOKENS = 10_000
DISTILLATE_SHARE = 0.56  # of the size: like a real model, it stops well short
TOKENS_AN_ITEM = 50
_CITED = re.compile(r"(.+?) \((doc-\d+)\)\.(?: |$)")


def size(reading: Reading) -> int:
    """The most that it may send, in tokens."""
    asked = max(USUAL_TOKENS, 2 * (reading.min_tokens or 0), TOKENS_AN_ITEM * (reading.max_items or 0))
    return asked if reading.max_tokens is None else reading.max_tokens


def fit(lines: Iterable[str], tokens: float, joint: str = "\n") -> list[str]:
    """The leading lines that fit."""
    room = tokens * CHARACTERS_PER_TOKEN
    kept = []
    for line in lines:
        room -= len(line) + len(joint)
        if room < 0:
            break
        kept.append(line)
    return kept


def reply(turn: Turn, reading: Reading, claims: list[Claim], documents: dict[str, str], marks: dict[str, str]) -> str:
    """`marks` has, by document, what opens each excerpt of it. The claims have theirs already."""
    if reading.shape == "excerpts" and not reading.wants_ids:
        return excerpts(documents, min(reading.max_tokens or EXCERPT_TOKENS, EXCERPT_TOKENS), marks)
    head, lines, joint, tail = _laid_out(turn, reading, claims[: reading.max_items])
    frame = len(head + tail) / CHARACTERS_PER_TOKEN
    whole = size(reading) - 8 - frame
    # Asked for a number of items, it fills the size to reach it.
    wanted = whole if reading.max_items else max(DISTILLATE_SHARE * size(reading), 1.1 * (reading.min_tokens or 0))
    kept = fit(lines, min(wanted, whole), joint) or [line for line in lines if fit([line], whole)][:1]
    return f"{head}{joint.join(kept)}{tail}" if kept else "…"


def _laid_out(turn: Turn, reading: Reading, claims: list[Claim]) -> tuple[str, list[str], str, str]:
    """What opens the reply, its items, what stands between them, and what closes it."""
    cite = reading.wants_ids
    fields = ("claim", "doc_id")[: 1 + cite]
    rows = [claim[: 1 + cite] for claim in claims]
    if reading.shape == "json":
        return (
            "[\n",
            [json.dumps(dict(zip(fields, row, strict=True)), ensure_ascii=False) for row in rows],
            ",\n",
            "\n]",
        )
    if reading.shape == "csv":
        return f"{','.join(fields)}\n", [_csv_line(row) for row in rows], "\n", ""
    if reading.shape == "table":
        head = f"{turn.say('table_header' if cite else 'uncited_header')}\n|{'---|' * len(fields)}\n"
        return head, [f"| {' | '.join(cell.replace('|', '/') for cell in row)} |" for row in rows], "\n", ""
    if reading.shape == "prose":
        return "", [f"{text.removesuffix('.')} ({doc_id})." if cite else text for text, doc_id in claims], " ", ""
    marks = (f"{number}." if reading.shape == "numbered" else "-" for number in range(1, len(claims) + 1))
    lines = [f"{mark} {text}" + f" [{doc_id}]" * cite for mark, (text, doc_id) in zip(marks, claims, strict=True)]
    return "", lines, "\n", ""


def _csv_line(row: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_ALL, lineterminator="").writerow(row)
    return line.getvalue()


def excerpts(documents: dict[str, str], tokens: int, marks: dict[str, str]) -> str:
    """The opening of each document, with no ids."""
    share = (tokens - 8) / len(documents)
    lines = (
        [line for line in text.splitlines() if line.strip() and line[0] not in "#>"] for text in documents.values()
    )
    # Prose before tables, and by the sentence, so that a long paragraph does not waste the share.
    parts = ([*sentences("\n".join(body)), *(line for line in body if line[0] == "|")] for body in lines)
    marked = ([marks.get(doc_id, "") + line for line in part] for doc_id, part in zip(documents, parts, strict=True))
    return "\n".join(line for part in marked for line in fit(part, share)) or "…"


def _items(reply: str) -> list[str]:
    """The claims of a reply in any of its shapes, in their order. Excerpts have none."""
    lines = reply.splitlines()
    rows: list[list[str]] = []
    if reply.startswith("[\n{"):
        with suppress(ValueError, AttributeError):
            rows = [list(map(str, row.values())) for row in json.loads(reply)]
    elif lines[:1] in (["claim"], ["claim,doc_id"]):
        rows = list(csv.reader(lines[1:]))
    elif lines[1:2] and reply.startswith("|") and lines[1].startswith("|---") and lines[1].count("|") <= 3:
        rows = [line.strip("| ").split(" | ") for line in lines[2:]]
    elif len(lines) == 1 and not reply.startswith(("- ", "1. ")):
        rows = [[f"{text}.", doc_id] for text, doc_id in _CITED.findall(reply)]
        rows = rows or [[sentence] for sentence in sentences(reply) if len(sentences(reply)) > 1]
    listed = [found[1] for line in lines if (found := re.match(r"(?:-|\d{1,3}\.) (.+)", line))]
    return [" ".join([row[0], *(f"[{doc_id}]" for doc_id in row[1:])]) for row in rows if row] or listed


@lru_cache(maxsize=256)
def section(title: str, brief: str, reply: str) -> str:
    """A section made from a worker's reply: claims are taken in their order, and excerpts are sifted by the brief."""
    if reply.startswith("## "):  # a team's lead has made the sections already
        return reply
    lines = [f"- {item}" for item in _items(reply)]
    said = list(dict.fromkeys(sentences(reply)))
    if not lines and len(said) == 1 and not re.search(r"\d", reply):
        lines = [reply]  # a remark, such as that nothing was found, is no claim
    elif not lines:
        bears = dict(zip(said, bearing(said, read_brief(brief).objective or title, guess_language(reply)), strict=True))
        lines = [
            f"- {sentence}" for sentence in sorted(said, key=lambda each: -round(bears[each] / len(each) ** 0.5, 6))
        ]
    return "\n".join(fit([f"## {title}", *lines], SECTION_TOKENS))


def own_section(turn: Turn, subject: str, claims: list[Claim]) -> dict[str, str]:
    """A worker cannot see the other sections, so it writes as if first, in a form of its own choosing."""
    whim = turn.whim(subject)
    opening = [turn.say("introduction"), *([turn.say("first_person")] if whim // 3 % 2 else []), ""]
    lines, separator = [
        ([f"- {claim.text} [{claim.doc_id}]" for claim in claims], "\n"),
        ([f"{claim.text[:-1]} ({claim.doc_id})." for claim in claims], " "),
        ([turn.say("table_header"), "|---|---|", *(f"| {claim.text} | {claim.doc_id} |" for claim in claims)], "\n"),
    ][whim % 3]
    body = separator.join(fit(lines, SECTION_TOKENS - 40))
    return {"titulo": f"1. {subject.capitalize()}", "texto": "\n".join([*opening, body])}
