"""The controls for each kind of part. They work on the gate's draft, in the browser."""

from collections.abc import Mapping
from html import escape
from typing import Any, Literal

import streamlit as st

from labcore.briefs.faults import doubts
from labcore.content import entry
from labcore.designer import Design
from labcore.experiments.briefs import MAX_BRIEF
from labcore.gates.parts import Briefs, Choice, Code, Levers, StateDesign, Trace
from labcore.gates.parts.code import assembled, offered
from labcore.gates.verdicts import NotGraded
from labcore.sandbox import containment, may_run, uncontained_warning, why_uncontained
from labcore.trace.values import Message
from labcore.ui.designer_editor import design_form
from labcore.ui.features.gates.sitting import Sitting
from labcore.ui.session import language, t
from labcore.ui.widgets.editor import Judged, Path, editor
from labcore.ui.widgets.markup import as_text, table
from labcore.ui.widgets.workbench import workbench

GRADE_KEY = "gate-grade"
EDITOR_HEIGHT = 510
SOURCE_HEIGHT = 170
PREVIEW = 60


def answer_form(sitting: Sitting) -> None:
    for part in sitting.exercise.parts:
        match part:
            case Choice():
                _choice(sitting, part)
            case Code():
                (_editor if may_run() else _pieces)(sitting, part)
            case Briefs():
                _briefs(sitting, part)
            case StateDesign():
                _design(sitting, part)
            case Trace():
                _trace(sitting, part)
            case Levers():
                for lever in part.start:
                    options = {option: option for option in part.options(lever)}
                    _question(sitting, [part.id, lever], part.label(lever, language()), options, inRow=True)


def draft_bar(sitting: Sitting) -> None:
    parts, graded = sitting.exercise.parts, sitting.graded
    sitting.draft.bar(
        presses=[GRADE_KEY],
        live=any(isinstance(p, StateDesign | Briefs) or (isinstance(p, Code) and not may_run()) for p in parts),
        starts=None if sitting.gate.one_try else {t("gates.start_over"): {}},
        judged=Judged(["answer"], graded.shown_then, t("gates.result.edited")) if graded else None,
    )


def quoted(words: str) -> None:
    st.html(f'<div class="gate-quote lab-text">{escape(words)}</div>')


def _question(
    sitting: Sitting,
    path: Path,
    question: str,
    options: Mapping[Any, str],
    kind: Literal["one", "many", "list", "code"] = "one",
    **more: Any,
) -> None:
    data = {"path": ["answer", *path], "question": question, "options": [*options.items()], "kind": kind, **more}
    sitting.draft.part("ui/features/gates/question.js", f"gate-part-{'-'.join(path)}", data)


def _choice(sitting: Sitting, part: Choice) -> None:
    labels, question = part.labels(sitting.exercise), part.question(sitting.exercise)
    in_row = part.many or part.follows is not None or sum(map(len, labels.values())) < 70
    follows = part.follows and {"path": ["answer", part.follows[0]], "option": part.follows[1]}
    kind: Literal["many", "one"] = "many" if part.many else "one"
    _question(sitting, [part.id], question, labels, kind, quote=part.quote, inRow=in_row, follows=follows)


def _editor(sitting: Sitting, part: Code) -> None:
    path, key = ["answer", part.id], f"gate-part-{part.id}"
    editor(sitting.draft, path, t("gates.editor"), key=key, kind="python", height=EDITOR_HEIGHT, run_key=GRADE_KEY)
    if containment() == "none":
        st.caption(uncontained_warning(language()))


def _design(sitting: Sitting, part: StateDesign) -> None:
    answer, path = sitting.answer[part.id], ["answer", part.source_id]
    st.caption(t("gates.typed_dict.invitation"))
    left, right = st.columns(2, gap="medium")
    with left:
        label, key = t("gates.typed_dict.label"), f"gate-part-{part.id}-source"
        editor(sitting.draft, path, label, key=key, kind="python", height=SOURCE_HEIGHT, run_key=GRADE_KEY)
    if not isinstance(answer, str):
        right.caption(t("gates.typed_dict.rules"))
        design = Design.model_validate(answer)
        design_form(sitting.draft, ["answer", part.id], design, f"gate-{part.id}", fixed_agents=True)
        return
    try:
        design = part.read(answer, sitting.exercise)
    except NotGraded as error:
        right.warning(as_text(str(error)))
        return
    right.caption(t("gates.typed_dict.rules"))
    st.caption(t("gates.typed_dict.read_as"))
    keys_table(design)


def keys_table(design: Design) -> None:
    rows = [(k.name, k.reducer.replace("none", "–"), ", ".join(k.writers), ", ".join(k.readers)) for k in design.keys]
    table(entry("gates.solution.keys", language()), rows)


def _pieces(sitting: Sitting, part: Code) -> None:
    st.info(t("gates.form.notice"))
    st.caption(why_uncontained(language()))
    slots, indexes = offered(sitting.exercise), sitting.answer[part.id]
    for number, (slot, options) in enumerate(slots.items(), 1):
        labels = {at: sitting.exercise.snippet(slot, option) for at, option in enumerate(options)}
        label = t("gates.form.piece", number=number)
        _question(sitting, [part.id, str(number - 1)], label, labels, "code", pieces=len(slots))
    st.caption(t("gates.form.script"))
    if None in indexes:
        gaps = {slot: f"<{t('gates.form.piece', number=number)}>" for number, slot in enumerate(slots, 1)}
        st.code(sitting.exercise.script_with(gaps))
    else:
        st.code(assembled(indexes, sitting.exercise))


def _briefs(sitting: Sitting, part: Briefs) -> None:
    names = {subtopic.id: subtopic.name for subtopic in sitting.exercise.archive.subtopics}
    height = 320 if len(sitting.exercise.parts) == 1 else 150
    for letter, subtopic in part.team.items():
        if letter in part.start:
            path, label = ["answer", part.id, letter], t("gates.brief.label", letter=letter.upper())
            editor(sitting.draft, path, label, key=f"gate-part-{part.id}-{letter}", height=height, limit=MAX_BRIEF)
            unsure = doubts(sitting.answer[part.id][letter], sitting.exercise.archive, language())
            # Drawn even when empty, so that the next editor keeps its place and its focus.
            notes = "".join(f'<p class="lab-clash">⚠ {escape(note)}</p>' for note in unsure)
            st.html(f'<div class="gate-doubts" role="status">{notes}</div>')
        else:
            st.caption(t("gates.brief.given", letter=letter.upper(), name=names[subtopic]))


def message_label(number: int, message: Message) -> str:
    words = " ".join(message.text.split()) or ", ".join(f"{call['name']}()" for call in message.tool_calls)
    return t(
        "gates.trace.message",
        number=number,
        kind=message.type,
        name=f" ({message.name})" if message.name else "",
        tokens=message.tokens,
        preview=words[:PREVIEW] + "…" * (len(words) > PREVIEW),
    )


def _trace(sitting: Sitting, part: Trace) -> None:
    window = part.window(sitting.exercise)
    st.divider()
    st.caption(t("gates.trace.how"))
    # The workbench's own sentence and warnings would give the answer away: see gates.css.
    with st.container(key="gate-trace"):
        subject = f"{sitting.draft.name} {language()} {part.id}"
        workbench(window.run, subject=subject, key="gate-trace-workbench", step=0, step_in_link=False, tools=False)
    verdicts = {True: t("gates.trace.crossed"), False: t("gates.trace.clean")}
    _question(sitting, [part.id, "crossed"], t("gates.trace.ask"), verdicts, inRow=True)
    labels = {number: message_label(number, message) for number, message in window.messages.items()}
    more = {"placeholder": t("gates.trace.choose"), "texts": [message.text for message in window.messages.values()]}
    _question(sitting, [part.id, "message"], t("gates.trace.point"), labels, "list", **more)
