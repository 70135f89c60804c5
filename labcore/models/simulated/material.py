"""Takes a prompt apart: what it asks for, what it is about, and the points that it gives to work on."""

import re
from dataclasses import dataclass, field
from functools import cache
from html import unescape

from langchain_core.messages import BaseMessage

from labcore.content import languages, section
from labcore.models.simulated.turn import Turn
from labcore.words import fold, guess_language

LONGEST_LINE = 1000
TAGGED = re.compile(r"<(\w{1,40})>([^<]*)</\1>")
SUBJECT_TAGS = ("topic", "query", "task", "task_description", "subject", "tema")
_OF_THE_JOB = {"task", "role", "instructions", "guidelines", "rules"}
_LABEL = re.compile(r"^[^:]{1,80}:(\s+|$)")
_POINTS_BACK = re.compile(
    r"^[^:?]*\b(it|this|these|above|eso|esto|estos|estas|anterior)\b[^:]*$|\b(example|ejemplo)\W*$"
)
_TOPIC = re.compile(r"\b(?:topic|subject|tema):\s*(\S.*)", re.IGNORECASE)
_ABOUT = re.compile(r"\b(?:about|on|sobre|acerca de)\s+(.+)")


@dataclass
class Material:
    asked: str  # folded. What stands between tags is data, and never part of it
    language: str
    tagged: dict[str, list[str]]
    subject: str = ""
    lines: list[str] = field(default_factory=list)  # all that was given, but for the subject
    gists: dict[str, list[str]] = field(default_factory=dict)  # of the items that it wrote earlier, by kind
    passages: list[str] = field(default_factory=list)  # the rest


def read(turn: Turn) -> Material:
    prompt = f"{turn.system}\n{turn.request}"
    tagged = {
        tag.lower(): [unescape(line.strip()) for line in body.splitlines() if line.strip()]
        for tag, body in TAGGED.findall(prompt)
    }
    if turn.request and not TAGGED.search(turn.request) and tagged.keys() & _OF_THE_JOB:
        tagged = {}  # those tags lay out its instructions, and the subject is in the conversation
    instruction = TAGGED.sub(" ", prompt)
    material = Material(fold(instruction), guess_language(instruction) if tagged else turn.language, tagged)
    material.subject = next((" ".join(tagged[tag]) for tag in SUBJECT_TAGS if tagged.get(tag)), "")
    given = [line for tag, lines in tagged.items() if tag not in SUBJECT_TAGS for line in lines]
    material.lines = list(dict.fromkeys(given if tagged else _untagged_lines(turn)))
    others = [line for line in material.lines if not _take_own_line(material, line[:LONGEST_LINE])]
    if not tagged:
        unlabelled = list(filter(None, (_LABEL.sub("", line).strip(" []'\".") for line in others)))
        # In a loop's first round a label has nothing behind it: "Write about tides. Feedback:"
        others = unlabelled or [line.rpartition(". ")[0] for line in others if ". " in line]
    if (
        not tagged
        and not material.subject
        and (topic := _TOPIC.search(turn.system))
        and re.fullmatch(r"[^?]{0,60}", turn.request)
    ):
        material.subject = clip(topic[1].strip(), 100)  # the request is only a nudge: "Write it."
        return material
    if others and material.subject in ("", subject := _subject_of(others[0], asking=not tagged)):
        material.subject, others = subject, others[1:]
    material.passages += others
    return material


def _subject_of(line: str, *, asking: bool) -> str:
    about = _ABOUT.search(line) if asking else None
    return clip((about[1] if about else line).strip("¿?") or line, 100)


def _untagged_lines(turn: Turn) -> list[str]:
    texts = [str(message.text) for message in _on_the_subject(turn) if message.type != "system"] or [turn.system]
    lines = [line.strip(" -*•\t") for text in texts for line in re.split(r"\n|', '", text)]
    if len(texts) == 1 and len(lines) > 1 and ":" not in lines[0] and ":" in lines[1]:
        lines = lines[1:]  # an instruction above labelled material
    return [line for line in lines if line]


def _on_the_subject(turn: Turn) -> list[BaseMessage]:
    """From the latest request that brings a subject of its own. An agent's reply may come as a human message too."""
    for at in range(turn.opening, 0, -1):
        message = turn.messages[at]
        is_own = any(pattern.search(message.text[:LONGEST_LINE]) for pattern, _, _ in _own_sentences())
        follows = turn.messages[at - 1].type in ("ai", "tool")
        if message.type == "human" and follows and not is_own and not _POINTS_BACK.search(fold(message.text[:300])):
            return turn.messages[at:]
    return turn.messages


def _take_own_line(material: Material, line: str) -> bool:
    """A chain of agents feeds the model its own sentences. It keeps their gist, so that answers do not nest."""
    found = [(match, kind, gist) for pattern, kind, gist in _own_sentences() if (match := pattern.search(line))]
    found.sort(key=lambda each: each[0].start())
    if not found:
        return False
    first, _, is_item = found[0]
    material.subject = material.subject or first[1]
    if not is_item:
        material.passages.append(line[first.end() :].strip(" []'\""))
    for match, kind, gist in found if is_item else ():
        if gist and match[1] == first[1] and gist not in material.gists.setdefault(kind, []):
            material.gists[kind].append(gist)
    return True


@cache
def _own_sentences() -> list[tuple[re.Pattern[str], str, str]]:
    sentences = []
    for language in languages():
        for kind, items in section("answers.items", language).items():
            sentences += [(sentence, kind, gist) for gist, sentence in items]
        sentences += [(lead, kind, "") for kind, lead in section("answers.lead", language).items()]
    return [
        (re.compile("(.{1,200}?)".join(map(re.escape, sentence.split("{subject}")))), kind, gist)
        for sentence, kind, gist in sentences
    ]


def clip(text: str, length: int) -> str:
    return text if len(text) <= length else (text[:length].rpartition(" ")[0] or text[:length]) + "…"
