"""Fork: choose a superstep, edit the state that it is about to see, and continue."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

import streamlit as st

from labcore.runner.cache import cached_run
from labcore.runner.edits import BadEdit, Path, Slot, already_sent, path_name, slots_of
from labcore.runner.fork import fork, fork_points
from labcore.runner.request import SIMULATED, Request
from labcore.trace.run import Run, Step
from labcore.ui.language import language, t
from labcore.ui.live import current_live
from labcore.ui.markup import inert
from labcore.views.frames import frames_of, telling_step

_PREVIEW = 70


@dataclass
class _Desk:
    """A visitor's work on one request. What they typed is kept here, since a widget forgets when it is hidden."""

    request: Request
    edition: int  # part of the widgets' keys, so that a new one starts them afresh
    superstep: int | None = None
    position: int | None = None  # of the scrubber, when last seen
    drafts: dict[int, dict[Path, str]] = field(default_factory=dict)  # by superstep
    chosen: dict[int, Path] = field(default_factory=dict)
    branch: Run | None = None
    live: object = None  # the live run that the branch was made over


def current_fork(request: Request) -> Run | None:
    """A fork ends when the visitor changes a setting or starts a live run."""
    desk: _Desk | None = st.session_state.get("fork_desk")
    if desk is not None and (desk.request != request or desk.live is not current_live(request)):
        desk.branch = None
    return None if desk is None else desk.branch


def leave_fork() -> None:
    st.session_state["fork_desk"].branch = None


def fork_panel(request: Request, shown: Run, position: int | None) -> None:
    if shown.model != SIMULATED:
        st.caption(t("fork.only_simulated"))
        return
    run, desk = cached_run(request), _desk(request, position)
    if not fork_points(run):
        st.caption(t("fork.no_steps"))
        return
    st.caption(t("fork.intro"))
    choices, editor = st.columns(2, gap="medium")
    with choices:
        step = _choose_superstep(run, desk, position)
        slots = {slot.path: slot for slot in slots_of(run, step)}
        drafts = desk.drafts.setdefault(step.step, {})
        slot = _choose_slot(slots, desk, step)
        _show_sent(run, step)
    with editor:
        if slot is not None:
            _edit(slot, drafts, f"fork-text-{desk.edition}-{step.step}-{slot.name}")
        _continue(desk, step, slots)


def _desk(request: Request, position: int | None) -> _Desk:
    desk: _Desk | None = st.session_state.get("fork_desk")
    if desk is None or desk.request != request:
        desk = st.session_state["fork_desk"] = _Desk(request, desk.edition + 1 if desk else 0, position=position)
    return desk


def _choose_superstep(run: Run, desk: _Desk, position: int | None) -> Step:
    points, all_frames = {step.step: step for step in fork_points(run)}, frames_of(run)
    frames = {step.step: frame for step, frame in zip(run.steps, all_frames, strict=True) if not step.scope}

    def after(frame: int) -> int:
        return next((number for number in points if frames[number] > frame), max(points))

    if position is not None and position != desk.position and not desk.drafts.get(desk.superstep or 0):
        desk.superstep = after(position)
    elif desk.superstep not in points:
        opening = telling_step(run)
        desk.superstep = after(0 if opening is None else all_frames[opening])
    desk.position = position
    labels = {
        number: t(
            "fork.point_name", number=number, nodes=_short(", ".join(step.nodes)), step=frames.get(number - 1, 0) + 1
        )
        for number, step in points.items()
    }
    key = f"fork-point-{desk.edition}"

    def choose() -> None:
        desk.superstep = st.session_state[key]

    st.session_state[key] = desk.superstep
    return points[st.selectbox(t("fork.point"), labels, format_func=labels.__getitem__, key=key, on_change=choose)]


def _choose_slot(slots: dict[Path, Slot], desk: _Desk, step: Step) -> Slot | None:
    if not slots:
        st.caption(t("fork.no_values"))
        return None
    # The newest of the long values is most often the one worth editing: a worker's reply rather than a receipt.
    longest = max(len(slot.written) for slot in slots.values())
    likely = [path for path, slot in slots.items() if len(slot.written) >= longest / 2][-1]
    labels = {
        path: " · ".join(filter(None, (slot.name, slot.speaker, _short(slot.written)))) for path, slot in slots.items()
    }
    at = list(slots).index(desk.chosen.get(step.step, likely)) if desk.chosen.get(step.step, likely) in slots else 0
    key = f"fork-slot-{desk.edition}-{step.step}"
    desk.chosen[step.step] = st.selectbox(t("fork.value"), list(labels), at, labels.__getitem__, key=key)
    return slots[desk.chosen[step.step]]


def _show_sent(run: Run, step: Step) -> None:
    sent = already_sent(run, step)
    folds = (
        f"<details{'' if sent[1:] else ' open'}><summary>{escape(t('fork.sent', node=node))}</summary>"
        f'<p class="lab-text">{escape(payload)}</p></details>'
        for node, payload in sent
    )
    if sent:
        st.html(f'<div class="cmp-sent">{"".join(folds)}<p class="lab-soft">{escape(t("fork.sent_why"))}</p></div>')


def _edit(slot: Slot, drafts: dict[Path, str], key: str) -> None:
    def keep() -> None:
        drafts[slot.path] = st.session_state[key]
        if drafts[slot.path] == slot.written:
            del drafts[slot.path]

    label = inert(t("fork.editor", kind=t(f"fork.kind.{slot.kind}")))
    height = 220 if len(slot.written) > 200 or "\n" in slot.written else 100
    st.text_area(label, drafts.get(slot.path, slot.written), height, key=key, on_change=keep)


def _continue(desk: _Desk, step: Step, slots: dict[Path, Slot]) -> None:
    drafts = desk.drafts[step.step]
    edits: dict[Path, Any] = {}
    problems = []
    for path in drafts.keys() & slots.keys():
        try:
            edits[path] = slots[path].read(drafts[path], language())
        except BadEdit as error:
            problems.append(str(error))

    def undo() -> None:
        drafts.clear()
        desk.edition += 1

    with st.container(horizontal=True, vertical_alignment="center"):
        pressed = st.button(t("fork.go"), key="fork-go", type="primary", icon=":material/fork_right:")
        st.button(t("fork.reset"), key="fork-reset", on_click=undo, disabled=not drafts)
        st.caption(inert(t("fork.edited", names=list(map(path_name, drafts)))) if drafts else t("fork.unedited"))
    if pressed and not problems:
        try:
            in_order = {path: edits[path] for path in slots if path in edits}
            desk.branch, desk.live = fork(desk.request, step.step, in_order), current_live(desk.request)
        except BadEdit as error:
            problems.append(str(error))
        else:
            st.rerun()  # the whole page, whose other parts show the run too
    for problem in sorted(problems):
        st.error(inert(problem))


def _short(text: str) -> str:
    line = " ".join(text[: 4 * _PREVIEW].split())
    return line if len(line) <= _PREVIEW else f"{line[:_PREVIEW]}…"
