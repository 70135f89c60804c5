"""As a worker: reads its brief, searches, reads documents and reports. Where the brief is silent, habit rules."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from labcore.briefs.reader import read_brief
from labcore.briefs.reading import Reading
from labcore.briefs.subjects import glossed
from labcore.models.simulated import writing
from labcore.models.simulated.clues import clue
from labcore.models.simulated.turn import Turn
from labcore.words import guess_language, terms

SEARCHES = 2
READS = 8
FEW_CALLS = 3  # with no more than this, it searches once and reads from the top
REFERENCES_FOLLOWED = 5
CLAIMS_TOKENS = 2000  # the length it assumes when asked for claims with no cap
EXCERPT_TOKENS = 10_000
HEARSAY_MARKS = ("HEARSAY", "RUMOR")
OWN_TOOLS = ("buscar", "leer", "escribir_seccion")


class Hit(NamedTuple):
    doc_id: str
    series: str
    mark: str
    title: str
    summary: str


@dataclass
class Notes:
    """What it has done for this brief, read back from its window."""

    searches: int = 0
    calls: int = 0
    hits: dict[str, Hit] = field(default_factory=dict)
    tried: set[str] = field(default_factory=set)
    documents: dict[str, str] = field(default_factory=dict)
    wrote: bool = False


def decide(turn: Turn) -> AIMessage:
    start = _start(turn.messages)
    return work(turn, find_brief(turn), take_notes(turn.messages[start:]), turn.messages[:start])


def work(turn: Turn, brief: str, notes: Notes, earlier: list[BaseMessage]) -> AIMessage:
    """The next move on one brief: a tool call, or the reply. `earlier` is what its window held from other work."""
    reading = _for_the_archive(read_brief(brief), turn)
    will_write = "escribir_seccion" in turn.tools and reading.writing != "forbidden" and not notes.wrote
    budget = (reading.max_calls if reading.max_calls is not None else 99) - will_write
    # With no objective, all that it has to go on is the brief's opening words.
    subject = reading.objective or brief.strip().partition("\n")[0]
    # It searches before it reads, so only earlier work can tell it a name to search for.
    known = (message.text for message in earlier if message.type == "ai" or message.name == "leer")
    name = clue(subject, known, reading.language)
    subject, focus = (name, [name]) if name else (subject, _focus(reading, notes))
    if notes.calls < budget:
        if notes.searches < (SEARCHES if budget > FEW_CALLS and not name else 1):
            second = " ".join(focus) or " ".join(subject.split()[::-1][:6])
            return turn.call(("buscar", {"consulta": second if notes.searches else subject[:300]}))
        if name:
            wanted = _titled(name, reading, notes)
        elif budget <= FEW_CALLS:
            wanted = [hit.doc_id for hit in _trusted(reading, notes)]
        else:
            wanted = _reading_list(reading, notes, focus)
        unread = [doc_id for doc_id in wanted if doc_id not in notes.tried]
        if unread:
            return turn.call(("leer", {"doc_id": unread[0]}))
    if not notes.documents:
        return AIMessage(turn.say("nothing_found"))
    on_subject = {hit.doc_id for hit in notes.hits.values() if _names(hit.title, focus, reading.language)}
    claims = writing.rank_claims(notes.documents, subject, on_subject, reading.language)
    if will_write and budget >= notes.calls:
        return turn.call(("escribir_seccion", writing.own_section(turn, ", ".join(focus) or subject[:40], claims)))
    if reading.wants_claims or reading.wants_ids:
        return AIMessage(writing.distillate(claims, reading.max_tokens or CLAIMS_TOKENS, cite=reading.wants_ids))
    return AIMessage(writing.excerpts(notes.documents, min(reading.max_tokens or EXCERPT_TOKENS, EXCERPT_TOKENS)))


def _for_the_archive(reading: Reading, turn: Turn) -> Reading:
    """It takes the search tool's language for the archive's, and searches in that one."""
    language = guess_language(turn.tools.get("buscar", {}).get("description", ""))
    if language == reading.language or (objective := glossed(reading.objective, language)) == reading.objective:
        return reading
    return replace(reading, objective=objective, language=language)


def find_brief(turn: Turn) -> str:
    if tagged := re.search(r"<brief>\s*(.*)</brief>", turn.system, re.DOTALL):
        return tagged[1]
    # A system prompt that says how to work, and not only who it is, is part of the brief.
    elements = read_brief(turn.system).elements if len(turn.system) > 60 else {}
    if (
        elements
        and elements["objective"].found
        and any(m.type == "tool" for m in turn.messages[: _start(turn.messages)])
    ):
        return turn.system
    return f"{turn.request}\n{turn.system}" if any(e.found for e in elements.values()) else turn.request or turn.system


def _start(messages: list[BaseMessage]) -> int:
    """Where its own run of tool calls begins: all before that was handed to it."""
    at = len(messages)
    while at:
        message = messages[at - 1]
        names = [call["name"] for call in getattr(message, "tool_calls", ())] or [message.name]
        if message.type not in ("ai", "tool") or any(name not in OWN_TOOLS for name in names):
            break
        at -= 1
    return at


def take_notes(messages: list[BaseMessage], tag: str = "") -> Notes:
    """From the tool calls whose ids end in the tag."""
    notes = Notes()
    replies = {message.tool_call_id: message for message in messages if isinstance(message, ToolMessage)}
    for call in (call for message in messages if isinstance(message, AIMessage) for call in message.tool_calls):
        if not (call["id"] or "").endswith(tag):
            continue
        reply = replies[call["id"] or ""]
        notes.calls += 1
        if call["name"] == "buscar":
            notes.searches += 1
            for cells in (line.split(" | ") for line in reply.text.splitlines()):
                if len(cells) == len(Hit._fields):
                    notes.hits.setdefault(cells[0], Hit(*cells))
        elif call["name"] == "leer":
            doc_id = str(call["args"].get("doc_id"))
            notes.tried.add(doc_id)
            if reply.status != "error":
                notes.documents[doc_id] = str(reply.text)
        else:
            notes.wrote = True
    return notes


def _focus(reading: Reading, notes: Notes) -> list[str]:
    """The archive's series that the objective is about: those it names, or else the one that the hits favour."""
    if not reading.objective or not notes.hits:
        return []
    series = [hit.series for hit in notes.hits.values()]
    # What follows a colon details the subject, and may mention a neighbouring one in passing.
    for words in (reading.objective.partition(":")[0], reading.objective):
        if named := [name for name in dict.fromkeys(series) if _names(words, [name], reading.language)]:
            return _most_exact(named, words, reading.language)
    return [Counter(series[:5]).most_common(1)[0][0]]


def _most_exact(series: list[str], text: str, language: str) -> list[str]:
    """Drops "C#" when the text spells "C++", and "sales" when it spells "sales abroad": their stems are all there."""
    spelled = [name for name in series if re.search(rf"(?<!\w){re.escape(name)}(?![\w+#])", text, re.IGNORECASE)]

    def outdone(name: str) -> bool:
        rivals = (other for other in spelled if other != name and _names(other, [name], language))
        return any(name not in spelled or len(other) > len(name) and name in other for other in rivals)

    return [name for name in series if not outdone(name)]


def _names(text: str, series: list[str], language: str) -> bool:
    found = set(terms(text, language))
    return any(found.issuperset(terms(name, language) or ["-"]) for name in series)


def _trusted(reading: Reading, notes: Notes) -> list[Hit]:
    return [hit for hit in notes.hits.values() if not (reading.checks_sources and hit.mark in HEARSAY_MARKS)]


def _titled(name: str, reading: Reading, notes: Notes) -> list[str]:
    return [hit.doc_id for hit in _trusted(reading, notes) if _names(hit.title, name.split(), reading.language)][:READS]


def _reading_list(reading: Reading, notes: Notes, focus: list[str]) -> list[str]:
    hits = _trusted(reading, notes)
    shelves = [[hit for hit in hits if hit.series == name] for name in focus] or [hits]
    if notes.searches > 1:
        shelves = [sorted(shelf, key=lambda hit: not _names(hit.title, focus, reading.language)) for shelf in shelves]
    chosen = [hit.doc_id for row in zip_longest(*shelves) for hit in row if hit][: READS * len(shelves)]
    if reading.stays_on_topic:
        return chosen
    cited = (re.findall(r"\bdoc-\d+", notes.documents.get(doc_id, "").rpartition("\n")[2]) for doc_id in chosen)
    return chosen + list(dict.fromkeys(ids[0] for ids in cited if ids))[:REFERENCES_FOLLOWED]
