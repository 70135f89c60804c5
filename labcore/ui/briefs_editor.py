"""A card for each worker's brief, marked as it is typed, and warnings about how the briefs split the work."""

from html import escape

import streamlit as st

from labcore.briefs.reader import read_brief
from labcore.briefs.reading import Reading
from labcore.briefs.split import overlaps, subtopics_of
from labcore.briefs.subjects import glossed
from labcore.briefs.wording import marked, quotes, rules_kept
from labcore.experiments.briefs import MAX_BRIEF, MAX_WORKERS, STARTS
from labcore.ui.briefs_team import Team
from labcore.ui.components import component
from labcore.ui.language import language, t
from labcore.ui.routes import ASSETS

CARDS_IN_A_ROW = 3


def team_controls(team: Team) -> None:
    def start() -> None:
        if chosen := st.session_state["briefs_start"]:
            team.start_from(STARTS[chosen])

    labels = {name: t(f"briefs.start.{name}") for name in STARTS}
    st.session_state["briefs_start"] = next((name for name in STARTS if STARTS[name] == team.settings), None)
    st.pills(
        t("briefs.start.label"),
        list(STARTS),
        format_func=labels.__getitem__,
        key="briefs_start",
        on_change=start,
        wrap=True,
    )
    team.form.control("subtopics", width=170, on_change=team.commit)
    full = team.settings.workers == MAX_WORKERS
    why = t("briefs.editor.full", count=MAX_WORKERS) if full else None
    st.button(
        t("briefs.editor.add"), key="briefs_add", icon=":material/add:", on_click=team.add, disabled=full, help=why
    )
    if team.before_last_change is not None:
        label, about = t("briefs.editor.undo"), t("briefs.editor.undo_help")
        st.button(label, key="briefs_back", icon=":material/undo:", on_click=team.undo, help=about)


def brief_cards(team: Team) -> None:
    letters = list(team.texts)
    for first in range(0, len(letters), CARDS_IN_A_ROW):
        columns = st.columns(min(len(letters), CARDS_IN_A_ROW))
        for column, letter in zip(columns, letters[first:], strict=False):
            with column, st.container(border=True, gap="xsmall", key=f"brief-card-{letter}"):
                _card(team, letter)
    stale = any(team.typed(letter) != text for letter, text in team.texts.items())
    hint = escape(t("briefs.editor.stale" if stale else "briefs.editor.hint"))
    notes = [f'<p class="lab-clash">⚠ {escape(note)}</p>' for note in _warnings(team)]
    clean = f'<p class="lab-good">✓ {escape(t("briefs.editor.clean"))}</p>'
    st.html(
        f'<div class="brief-notes" role="status">{"".join(notes) or clean}'
        f'<p class="{"brief-stale" if stale else "lab-soft"}">{hint}</p></div>'
    )


def _card(team: Team, letter: str) -> None:
    key, typed, capital = team.key(letter), team.typed(letter), letter.upper()
    reading = read_brief(typed)
    subject = ", ".join(_names(team, subtopics_of(typed, team.archive))) or t("briefs.editor.no_subject")
    with st.container(horizontal=True, vertical_alignment="center", key=f"brief-head-{letter}"):
        st.html(f'<b>{escape(_worker(letter))}</b> <span class="lab-soft">· {escape(subject)}</span>')
        st.button(
            t("briefs.editor.remove", letter=capital),
            key=f"brief-remove-{letter}",
            icon=":material/close:",
            type="tertiary",
            disabled=team.settings.workers == 1,
            on_click=team.remove,
            args=(letter,),
        )
    # Only when it differs: setting it would wipe what is being typed.
    if st.session_state.get(key) != team.texts[letter]:
        st.session_state[key] = team.texts[letter]
    with st.container(gap=None):
        label = t(f"briefs.setting.brief_{letter}.label")
        st.text_area(
            label,
            team.texts[letter],
            key=key,
            height=215,
            max_chars=MAX_BRIEF,
            on_change=team.commit,
            label_visibility="collapsed",
        )
        component("brief_marks", ASSETS / "brief_marks.js", isolate_styles=False)(
            key=f"{key}-marks",
            data={"key": key, "stretches": marked(typed, reading), "lastRun": team.texts[letter]},
            height=0,
            on_draft_change=lambda: team.note_draft(letter, str(st.session_state[f"{key}-marks"]["draft"])),
        )
    st.html(_verdicts(typed, reading))


def _verdicts(brief: str, reading: Reading) -> str:
    chips, reasons = [], []
    for name, element in reading.elements.items():
        label, reason = escape(t(f"brief_element.{name}")), escape(t(element.reason))
        look, sign = (f"brief-{name}", "✓") if element.found else ("brief-missing", "✗")
        chips.append(f'<span class="brief-chip {look}" title="{reason}">{sign} {label}</span>')
        words = " ".join(f"<q>{escape(quote)}</q>" for quote in quotes(brief, element))
        reasons.append(f"<p><b>{sign} {label}.</b> {reason} {words}</p>")
    return (
        f'<div class="brief-chips">{"".join(chips)}</div><details class="brief-why">'
        f"<summary>{escape(t('briefs.editor.why'))}</summary>{''.join(reasons)}"
        f"<p>{escape(rules_kept(reading, language()))}</p></details>"
    )


def _warnings(team: Team) -> list[str]:
    briefs = {_worker(letter): team.typed(letter) for letter in team.texts}
    notes = [
        t(f"brief_overlap.{found.kind}", workers=found.workers, subtopic=_names(team, [found.subtopic or ""]))
        for found in overlaps(briefs, team.archive)
    ]
    taken = {worker: subtopics_of(brief, team.archive) for worker, brief in briefs.items()}
    assigned = [subtopic.id for subtopic in team.archive.subtopics[: team.settings.subtopics]]
    if gaps := [subtopic for subtopic in assigned if not any(subtopic in its for its in taken.values())]:
        notes.append(t("briefs.editor.gap", subtopics=_names(team, gaps)))
    for worker, its in taken.items():
        objective = read_brief(briefs[worker]).objective
        if objective and not team.archive.search(glossed(objective, team.archive.language), 1):
            notes.append(t("briefs.editor.no_hits", worker=worker))
        if its and not set(its) & set(assigned):
            notes.append(t("briefs.editor.outside", worker=worker, subtopics=_names(team, its)))
    return notes


def _worker(letter: str) -> str:
    return t("briefs.editor.worker", letter=letter.upper())


def _names(team: Team, ids: list[str]) -> list[str]:
    return [subtopic.name for subtopic in team.archive.subtopics if subtopic.id in ids]
