"""As a worker: reads its brief, searches and reads as labcore.briefs.research says, and reports."""

import re
from dataclasses import replace
from itertools import zip_longest

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

from labcore.archive.catalogue import hits_in, series_in
from labcore.briefs.focus import names
from labcore.briefs.reader import read_brief
from labcore.briefs.research import HEARSAY_MARKS, Notes, Research
from labcore.models.simulated import choosing, gists, writing
from labcore.models.simulated.choosing import Claim
from labcore.models.simulated.clues import clue
from labcore.models.simulated.turn import Turn
from labcore.words import guess_language

OWN_TOOLS = ("buscar", "leer", "escribir_seccion")
ARGUMENT = {"buscar": "consulta", "leer": "doc_id"}
MOST_SEARCHES = 6  # it searches again for hits that were cleared
UNTITLED = 0.6  # the weight of a document whose title does not name the subject


def decide(turn: Turn) -> AIMessage:
    start = _start(turn.messages)
    notes = take_notes(turn.messages[start:])
    research = research_for(turn, find_brief(turn), notes, turn.messages[:start])
    return next_move(turn, research, notes) or conclude(turn, research, notes)


def research_for(turn: Turn, brief: str, notes: Notes, earlier: list[BaseMessage]) -> Research:
    """`earlier` is what its window held from other work."""
    will_write = "escribir_seccion" in turn.tools and read_brief(brief).writing != "forbidden" and not notes.wrote
    # It takes the search tool's language for the archive's.
    described = turn.tools.get("buscar", {}).get("description", "")
    language = guess_language(described.partition("\n")[0])
    research = Research(brief, series_in(described), language, reserved=will_write)
    # It searches before it reads, so only earlier work can tell it a name to search for.
    known = (message.text for message in earlier if message.type == "ai" or message.name == "leer")
    return replace(research, clue=clue(research.subject, known, language))


def next_move(turn: Turn, research: Research, notes: Notes) -> AIMessage | None:
    step = research.next_step(notes)
    return turn.call((step.tool, {ARGUMENT[step.tool]: step.argument})) if step else None


def conclude(turn: Turn, research: Research, notes: Notes) -> AIMessage:
    if not notes.documents and not any(notes.remembered.values()):
        return AIMessage(turn.say("forgotten" if notes.remembered else "nothing_found"))
    reading, language = research.reading, research.language
    focus = (research.clue,) if research.clue else research.focus(notes)
    titled = {hit.doc_id for hit in notes.hits if any(names(hit.title, name, language) for name in focus)}
    relevance = research.relevance(notes)
    weights = {
        doc_id: (1 + relevance.get(doc_id, 0)) / 2 * (1 if doc_id in titled else UNTITLED) for doc_id in notes.documents
    }
    claims = choosing.claims(notes.documents, weights, research.subject, language, writing.size(reading))
    claims = _with_remembered(claims, notes.remembered)
    flagged = notes.hits if reading.hearsay == "marked" else []
    marks = {hit.doc_id: f"{hit.mark}: " for hit in flagged if hit.mark in HEARSAY_MARKS}
    claims = [Claim(marks.get(doc_id, "") + text, doc_id) for text, doc_id in claims]
    if research.reserved and research.budget >= notes.calls:
        return turn.call(
            ("escribir_seccion", writing.own_section(turn, ", ".join(focus) or research.subject[:40], claims))
        )
    recalled = {doc_id: "\n".join(points) for doc_id, points in notes.remembered.items()}
    return AIMessage(writing.reply(turn, reading, claims, recalled | notes.documents, marks))


def _with_remembered(claims: list[Claim], remembered: dict[str, list[str]]) -> list[Claim]:
    """It cannot weigh a point against a document that it no longer has, so each document gets a turn."""
    if not any(remembered.values()):
        return claims
    by_document = {doc_id: [Claim(point, doc_id) for point in points] for doc_id, points in remembered.items()}
    for claim in claims:
        by_document.setdefault(claim.doc_id, []).append(claim)
    return [claim for row in zip_longest(*by_document.values()) for claim in row if claim]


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
    notes, searched = Notes(), 0
    replies = {message.tool_call_id: message for message in messages if isinstance(message, ToolMessage)}
    for call in (call for message in messages if isinstance(message, AIMessage) for call in message.tool_calls):
        if not (call["id"] or "").endswith(tag):
            continue
        reply = replies[call["id"] or ""]
        notes.calls += 1
        if call["name"] == "buscar":
            searched += 1
            if reply.artifact != gists.CLEARED or searched > MOST_SEARCHES:
                notes.searches.append(tuple(hits_in(reply.text)))
        elif call["name"] == "leer":
            doc_id = str(call["args"].get("doc_id"))
            notes.tried.add(doc_id)
            if gists.is_forgotten(reply):
                notes.remembered[doc_id] = gists.bullets(reply.text)
            elif reply.status != "error":
                notes.documents[doc_id] = str(reply.text)
        else:
            notes.wrote = True
    return notes
