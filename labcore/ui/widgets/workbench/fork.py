"""Fork: choose a superstep, edit the state that it is about to see, and continue."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

import streamlit as st

from labcore.runner import libraries
from labcore.runner.edits import BadEdit, Path, Slot, already_sent, fork_points, path_name, slots_of
from labcore.runner.request import SIMULATED, Request
from labcore.trace.run import Run, Step
from labcore.ui import session
from labcore.ui.session import language, t
from labcore.ui.widgets.live import current_live
from labcore.ui.widgets.markup import as_text
from labcore.views.frames import frames_of, telling_step

_PREVIEW = 70


@dataclass
class _Forking:
    """A visitor's work on one request. What they typed is kept here, since a widget forgets when it is hidden."""

    request: Request
    original: Run
    edition: int  # part of the widgets' keys, so that a new one starts them afresh
    superstep: int | None = None
    position: int | None = None  # of the scrubber, when last seen
    drafts: dict[int, dict[Path, str]] = field(default_factory=dict)  # by superstep
    chosen: dict[int, Path] = field(default_factory=dict)
    branch: Run | None = None
    live: object = None  # the live run that the branch was made over


@dataclass
class _Held:
    forking: _Forking | None = None


def current_fork(request: Request) -> Run | None:
    """A fork ends when the visitor changes a setting or starts a live run."""
    forking = session.state(_Held).forking
    if forking is not None and (forking.request != request or forking.live is not current_live(request)):
        forking.branch = None
    return None if forking is None else forking.branch


def forked_from() -> Run | None:
    forking = session.state(_Held).forking
    return forking.original if forking else None


def leave_fork() -> None:
    if forking := session.state(_Held).forking:
        forking.branch = None


def fork_panel(request: Request, shown: Run, position: int | None) -> None:
    if shown.model != SIMULATED:
        st.caption(t("fork.only_simulated"))
        return
    forking = _forking(request, shown, position)
    run = forking.original
    if not fork_points(run):
        st.caption(t("fork.no_steps"))
        return
    st.caption(t("fork.intro"))
    choices, editor = st.columns(2, gap="medium")
    with choices:
        step = _choose_superstep(run, forking, position)
        slots = {slot.path: slot for slot in slots_of(run, step)}
        drafts = forking.drafts.setdefault(step.step, {})
        slot = _choose_slot(slots, forking, step)
        _show_sent(run, step)
    with editor:
        if slot is not None:
            _edit(slot, drafts, f"fork-text-{forking.edition}-{step.step}-{slot.name}")
        _continue(forking, step, slots)


def _forking(request: Request, shown: Run, position: int | None) -> _Forking:
    forking = session.state(_Held).forking
    if forking is None or forking.request != request:
        forking = session.state(_Held).forking = _Forking(
            request, shown, forking.edition + 1 if forking else 0, position=position
        )
    elif shown is not forking.branch:
        forking.original = shown  # a live run, or another draw of a run that chance decides
    return forking


def _choose_superstep(run: Run, forking: _Forking, position: int | None) -> Step:
    points, all_frames = {step.step: step for step in fork_points(run)}, frames_of(run)
    frames = {step.step: frame for step, frame in zip(run.steps, all_frames, strict=True) if not step.scope}

    def after(frame: int) -> int:
        return next((number for number in points if frames[number] > frame), max(points))

    if position is not None and position != forking.position and not forking.drafts.get(forking.superstep or 0):
        forking.superstep = after(position)
    elif forking.superstep not in points:
        opening = telling_step(run)
        forking.superstep = after(0 if opening is None else all_frames[opening])
    forking.position = position
    labels = {
        number: t(
            "fork.point_name", number=number, nodes=_short(", ".join(step.nodes)), step=frames.get(number - 1, 0) + 1
        )
        for number, step in points.items()
    }
    key = f"fork-point-{forking.edition}"

    def choose() -> None:
        forking.superstep = st.session_state[key]

    st.session_state[key] = forking.superstep
    return points[st.selectbox(t("fork.point"), labels, format_func=labels.__getitem__, key=key, on_change=choose)]


def _choose_slot(slots: dict[Path, Slot], forking: _Forking, step: Step) -> Slot | None:
    if not slots:
        st.caption(t("fork.no_values"))
        return None
    # The newest of the long values is most often the one worth editing: a worker's reply rather than a receipt.
    longest = max(len(slot.written) for slot in slots.values())
    likely = [path for path, slot in slots.items() if len(slot.written) >= longest / 2][-1]
    labels = {
        path: " · ".join(filter(None, (slot.name, slot.speaker, _short(slot.written)))) for path, slot in slots.items()
    }
    at = (
        list(slots).index(forking.chosen.get(step.step, likely))
        if forking.chosen.get(step.step, likely) in slots
        else 0
    )
    key = f"fork-slot-{forking.edition}-{step.step}"
    forking.chosen[step.step] = st.selectbox(t("fork.value"), list(labels), at, labels.__getitem__, key=key)
    return slots[forking.chosen[step.step]]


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

    label = as_text(t("fork.editor", kind=t(f"fork.kind.{slot.kind}")))
    height = 220 if len(slot.written) > 200 or "\n" in slot.written else 100
    st.text_area(label, drafts.get(slot.path, slot.written), height, key=key, on_change=keep)


def _continue(forking: _Forking, step: Step, slots: dict[Path, Slot]) -> None:
    drafts = forking.drafts[step.step]
    edits: dict[Path, Any] = {}
    problems = []
    for path in drafts.keys() & slots.keys():
        try:
            edits[path] = slots[path].read(drafts[path], language())
        except BadEdit as error:
            problems.append(str(error))

    def undo() -> None:
        drafts.clear()
        forking.edition += 1

    with st.container(horizontal=True, vertical_alignment="center"):
        pressed = st.button(t("fork.go"), key="fork-go", type="primary", icon=":material/fork_right:")
        st.button(t("fork.reset"), key="fork-reset", on_click=undo, disabled=not drafts)
        st.caption(as_text(t("fork.edited", names=list(map(path_name, drafts)))) if drafts else t("fork.unedited"))
    if pressed and not problems:
        libraries.load()
        from labcore.runner.fork import fork

        try:
            in_order = {path: edits[path] for path in slots if path in edits}
            forking.branch, forking.live = (
                fork(forking.request, step.step, in_order, forking.original),
                current_live(forking.request),
            )
        except BadEdit as error:
            problems.append(str(error))
        else:
            st.rerun()  # the whole page, whose other parts show the run too
    for problem in sorted(problems):
        st.error(as_text(problem))


def _short(text: str) -> str:
    line = " ".join(text[: 4 * _PREVIEW].split())
    return line if len(line) <= _PREVIEW else f"{line[:_PREVIEW]}…"
