"""What the lab makes of a team's briefs before they run, in the form that cards.js shows."""

from collections.abc import Mapping
from typing import Any

from labcore.archive.documents import Archive
from labcore.briefs.faults import doubts, unanswerable
from labcore.briefs.reader import read_brief
from labcore.briefs.split import forecast, overlaps, subtopics_of
from labcore.briefs.wording import contradiction, marked, quotes, rules_kept
from labcore.ui.session import language, t


def reading_of(brief: str, archive: Archive) -> dict[str, Any]:
    reading = read_brief(brief)
    return {
        "stretches": [(words, kind and f"brief-{kind}") for words, kind in marked(brief, reading)],
        "subject": ", ".join(_names(archive, subtopics_of(brief, archive))) or t("briefs.editor.no_subject"),
        "elements": [
            {
                "name": name,
                "label": t(f"brief_element.{name}"),
                "found": element.found,
                "reason": t(element.reason),
                "quotes": quotes(brief, element),
            }
            for name, element in reading.elements.items()
        ],
        "rules": rules_kept(reading, language()),
    }


def warnings_for(texts: Mapping[str, str], archive: Archive, subtopics: int) -> list[str]:
    """About how the briefs, by their letters, split the archive's first `subtopics`."""
    briefs = {t("briefs.editor.worker", letter=letter.upper()): brief for letter, brief in texts.items()}
    notes = [
        t(f"brief_overlap.{found.kind}", workers=found.workers, subtopic=_names(archive, [found.subtopic or ""]))
        for found in overlaps(briefs, archive)
    ]
    taken = {worker: subtopics_of(brief, archive) for worker, brief in briefs.items()}
    assigned = [subtopic.id for subtopic in archive.subtopics[:subtopics]]
    if gaps := [subtopic for subtopic in assigned if not any(subtopic in its for its in taken.values())]:
        notes.append(t("briefs.editor.gap", subtopics=_names(archive, gaps)))
    for worker, its in taken.items():
        reading, plan = read_brief(briefs[worker]), forecast(briefs[worker], archive)
        clashes = [contradiction(briefs[worker], pair, language()) for pair in reading.contradictions]
        notes += [f"{worker}: {note}" for note in (*clashes, *doubts(briefs[worker], archive, language()))]
        if reading.objective and (absent := unanswerable(briefs[worker], archive)):
            notes.append(f"{worker}: {t('brief_fault.unanswerable', words=' '.join(absent[:6]))}")
        elif reading.objective and len(plan.queries) > 1 and not plan.reads:
            notes.append(t("briefs.editor.no_hits", worker=worker))
        if its and not set(its) & set(assigned):
            notes.append(t("briefs.editor.outside", worker=worker, subtopics=_names(archive, its)))
    return notes


def _names(archive: Archive, ids: list[str]) -> list[str]:
    return [subtopic.name for subtopic in archive.subtopics if subtopic.id in ids]
