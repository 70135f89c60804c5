"""What is wrong with a brief's wording, given the archive that it is for, and where the reader is unsure."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from labcore.archive.catalogue import cell, listing, series_in
from labcore.archive.documents import Archive, per_archive
from labcore.briefs import wording
from labcore.briefs.focus import focus
from labcore.briefs.reader import read_brief
from labcore.briefs.reading import Contradiction, ElementName
from labcore.briefs.split import forecast
from labcore.briefs.subjects import NO_THEME, content_words, likeness, subject_words, themes
from labcore.content import text

Rule = Literal[ElementName, "no_writing"]

MOST_SUBTOPICS = 3
NEAR, SAME = 0.5, 0.7  # likeness of two words
MOST_ABSENT = 0.6  # of an objective's words


class Fault(NamedTuple):
    reason: str
    why: str  # in words, with the fix


def faults(rule: Rule, brief: str, archive: Archive, language: str) -> list[Fault]:
    reading = read_brief(brief)

    def fault(reason: str, **values: object) -> Fault:
        return Fault(reason, text(f"brief_fault.{reason}", language, **values))

    if rule == "no_writing":
        return [] if reading.writing == "forbidden" else [fault("may_write")]
    element = reading.elements[rule]
    if not element.found:
        return [Fault("hollow" if element.reason.endswith("hollow") else "lacking", text(element.reason, language))]
    clashes = [pair for pair in (*reading.contradictions, *_taken_back(brief, archive)) if pair.element == rule]
    found = [Fault("contradiction", wording.contradiction(brief, pair, language)) for pair in clashes]
    if rule == "objective" and len(taken := forecast(brief, archive).subtopics) > MOST_SUBTOPICS:
        found.append(fault("everything", count=len(taken)))
    elif rule == "objective" and (absent := unanswerable(brief, archive)):
        found.append(fault("unanswerable", words=" ".join(absent[:6])))
    elif rule == "objective" and reading.nonsense:
        found.append(fault("nonsense", words=wording.quoted(brief, reading.nonsense[0])))
    elif rule == "sources" and reading.hearsay == "welcome":
        found.append(fault("hearsay"))
    elif rule == "limits":
        found += [fault("unbounded")] * reading.unbounded + [fault("writes")] * (reading.writing == "asked")
    return found


def doubts(brief: str, archive: Archive, language: str) -> list[str]:
    """A sentence for each clause that the reader is unsure of, and one if the subtopic is a close call."""
    names = {subtopic.id: subtopic.name for subtopic in archive.subtopics}
    found = wording.doubts(brief, read_brief(brief), language)
    if torn := [names[subtopic] for subtopic in forecast(brief, archive).torn_between]:
        found.append(text("brief_reading.torn", language, first=torn[0], second=torn[1]))
    return found


@per_archive
def _catalogued(archive: Archive) -> tuple[str, ...]:
    entries = [f"{subtopic.name} {subtopic.scope}" for subtopic in archive.subtopics]
    entries += [f"{document.title} {document.summary}" for document in archive.documents.values()]
    return content_words(". ".join(entries))


def _has_theme(word: str) -> bool:
    return bool(themes([word]).max() >= NO_THEME)


def unanswerable(brief: str, archive: Archive) -> list[str]:
    """The words of the objective that the archive knows nothing of, if they are what it is about."""
    reading = read_brief(brief)
    words = subject_words(reading.objective)
    near = likeness(words, _catalogued(archive), archive.language)
    is_out_of_time = reading.present_day and not archive.own  # a user's documents may well be about today
    enough = SAME if is_out_of_time else NEAR
    absent = [word for word, its in zip(words, near, strict=True) if its < enough and not _has_theme(word)]
    if not forecast(brief, archive).subtopics:
        return absent or list(words) or [reading.objective]
    if is_out_of_time:
        return absent
    absent = [word for word in absent if not archive.search(word, 1)]
    return absent if len(absent) > max(1, MOST_ABSENT * len(words)) or len(absent) == len(words) else []


def _taken_back(brief: str, archive: Archive) -> Iterator[Contradiction]:
    """The brief asks for its subtopic by name, and excludes it by name."""
    reading, language, shelves = read_brief(brief), archive.language, series_in(listing(archive))
    for subtopic in archive.subtopics:
        name = subject_words(subtopic.name)
        if not name or likeness(name, subject_words(reading.objective), language).min() < SAME:
            continue
        for span in reading.excluded if forecast(brief, archive).subtopics[:1] == (subtopic.id,) else ():
            barred = subject_words(brief[slice(*span)])
            rest = [word for word, its in zip(barred, likeness(barred, name, language), strict=True) if its < SAME]
            # "Leave the crew's diseases to B" excludes only a part.
            meant = focus(brief[slice(*span)], shelves, (), language).series == (cell(subtopic.name),)
            if meant and len(rest) < len(barred) and not any(map(_has_theme, rest)):
                yield Contradiction("objective", reading.elements["objective"].spans[0], span)
