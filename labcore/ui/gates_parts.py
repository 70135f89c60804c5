"""The widgets for each kind of part. Each begins from the draft, in which an imported file could put anything."""

from collections.abc import Iterable
from html import escape
from typing import Any

import streamlit as st
from pydantic import ValidationError

from labcore.designer import Design
from labcore.experiments.briefs import MAX_BRIEF
from labcore.gates.grading import Answer
from labcore.gates.parts import Briefs, Choice, Code, StateDesign, Trace
from labcore.gates.parts.code import assembled, offered
from labcore.sandbox import containment, may_run
from labcore.trace.values import Message
from labcore.ui.designer_editor import design_editor
from labcore.ui.editor import code_editor
from labcore.ui.gates_desk import Desk
from labcore.ui.language import t
from labcore.ui.workbench import workbench

GRADE_KEY = "gate-grade"
EDITOR_HEIGHT = 540
PREVIEW = 60


def answer_form(desk: Desk) -> Answer:
    answer: Answer = {}
    for part in desk.exercise.parts:
        draft = desk.draft[part.id]
        match part:
            case Choice():
                asked = part.follows is None or part.follows[1] in (answer[part.follows[0]] or ())
                with st.container():  # always there, so that a follow-up does not move what is below it
                    answer[part.id] = _choice(desk, part, draft) if asked else None
            case Code():
                answer[part.id] = _editor(desk, part, draft) if may_run() else _pieces(desk, draft)
            case Briefs():
                answer[part.id] = _briefs(desk, part, draft if isinstance(draft, dict) else {})
            case StateDesign():
                answer[part.id] = _design(desk, part, draft)
            case Trace():
                answer[part.id] = _trace(desk, part, draft if isinstance(draft, dict) else {})
    desk.keep(answer)
    return answer


def quoted(words: str) -> None:
    st.html(f'<div class="gate-quote lab-text">{escape(words)}</div>')


def _position(held: Any, options: Iterable[Any]) -> int | None:
    """By type too, since an imported draft can hold anything and 1 == True."""
    return next((index for index, option in enumerate(options) if type(option) is type(held) and option == held), None)


def _choice(desk: Desk, part: Choice, draft: Any) -> Any:
    labels, question = part.labels(desk.exercise), part.question(desk.exercise)
    if part.quote:
        quoted(part.quote)
    chosen: Any
    if part.many:
        st.markdown(f"**{question}**")
        ticked = draft if isinstance(draft, list) else []
        with st.container(horizontal=True):
            chosen = [
                option
                for option, label in labels.items()
                if st.checkbox(label, option in ticked, key=desk.key(f"{part.id}-{option}"), disabled=desk.locked)
            ]
    else:
        chosen = st.radio(
            f"**{question}**",
            list(labels),
            index=_position(draft, labels),
            format_func=labels.__getitem__,
            key=desk.key(part.id),
            horizontal=sum(map(len, labels.values())) < 70 or part.follows is not None,
            disabled=desk.locked,
        )
    desk.unfinished |= not chosen
    return chosen or None


def _editor(desk: Desk, part: Code, draft: Any) -> str:
    held = draft if isinstance(draft, str) else part.start
    code = code_editor(t("gates.editor"), held, key=desk.key(part.id), height=EDITOR_HEIGHT, run_key=GRADE_KEY)
    if containment() == "none":
        st.caption(t("sandbox.uncontained"))
    return code


def _pieces(desk: Desk, draft: Any) -> list[int | None]:
    st.info(t("gates.form.notice"))
    slots, indexes = offered(desk.exercise), []
    before = draft if isinstance(draft, list) and len(draft) == len(slots) else [None] * len(slots)
    for number, ((slot, options), held) in enumerate(zip(slots.items(), before, strict=True), 1):
        labels = {
            at: "  \n".join(f"`{line}`" for line in desk.exercise.snippet(slot, option).splitlines())
            for at, option in enumerate(options)
        }
        key = desk.key(f"piece-{slot}")
        label = f"**{t('gates.form.piece', number=number)}**"
        indexes.append(st.radio(label, list(labels), _position(held, labels), format_func=labels.__getitem__, key=key))
    desk.unfinished |= None in indexes
    st.caption(t("gates.form.script"))
    if None in indexes:
        gaps = {slot: f"<{t('gates.form.piece', number=number)}>" for number, slot in enumerate(slots, 1)}
        st.code(desk.exercise.script_with(gaps))
    else:
        st.code(assembled(indexes, desk.exercise))
    return indexes


def _briefs(desk: Desk, part: Briefs, draft: dict[str, Any]) -> dict[str, str]:
    names, briefs = {subtopic.id: subtopic.name for subtopic in desk.exercise.archive.subtopics}, {}
    for letter, subtopic in part.team.items():
        if letter not in part.start:
            st.caption(t("gates.brief.given", letter=letter.upper(), name=names[subtopic]))
            continue
        briefs[letter] = st.text_area(
            f"**{t('gates.brief.label', letter=letter.upper())}**",
            str(draft.get(letter, part.start[letter]))[:MAX_BRIEF],
            key=desk.key(f"{part.id}-{letter}"),
            height=320 if len(desk.exercise.parts) == 1 else 150,
            max_chars=MAX_BRIEF,
            disabled=desk.locked,
        )
    desk.unfinished |= desk.gate.one_try and not all(map(str.strip, briefs.values()))
    return briefs


def _design(desk: Desk, part: StateDesign, draft: Any) -> Any:
    try:
        design = Design.model_validate(draft)
    except ValidationError:
        design = Design.model_validate(part.start)
    return design_editor(design, desk.key(part.id), fixed_agents=True).model_dump(mode="json")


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


def _trace(desk: Desk, part: Trace, draft: dict[str, Any]) -> dict[str, Any] | None:
    window = part.window(desk.exercise)
    st.divider()
    st.caption(t("gates.trace.how"))
    # The workbench's own sentence and warnings would give the answer away: see gates.css.
    with st.container(key="gate-trace"):
        workbench(window.run, subject=desk.key(part.id), key="gate-trace-workbench", step=0, tools=False)
    verdicts = {True: t("gates.trace.crossed"), False: t("gates.trace.clean")}
    labels = {number: message_label(number, message) for number, message in window.messages.items()}
    crossed = st.radio(
        f"**{t('gates.trace.ask')}**",
        list(verdicts),
        index=_position(draft.get("crossed"), verdicts),
        format_func=verdicts.__getitem__,
        key=desk.key(f"{part.id}-crossed"),
        horizontal=True,
        disabled=desk.locked,
    )
    number = st.selectbox(
        f"**{t('gates.trace.point')}**",
        list(labels),
        index=_position(draft.get("message"), labels),
        format_func=labels.__getitem__,
        placeholder=t("gates.trace.choose"),
        key=desk.key(f"{part.id}-message"),
        disabled=desk.locked,
        width=900,
    )
    if number is not None and window.messages[number].text:
        with st.container(height=130, border=False, width=900):
            quoted(window.messages[number].text)
    desk.unfinished |= crossed is None or number is None
    return None if crossed is None and number is None else {"crossed": crossed, "message": number}
