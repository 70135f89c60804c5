"""The row under the workbench: Compare, Fork, the state contract and the downloads. Only the open one is built."""

from typing import Any, NamedTuple

import streamlit as st

from labcore.runner.request import Request
from labcore.trace.run import Run
from labcore.ui.compare_panel import comparison_of, comparison_panel
from labcore.ui.compare_pin import is_linked, pin, pinned_run, unpin
from labcore.ui.contract import contract_table
from labcore.ui.fork_panel import fork_panel, leave_fork
from labcore.ui.language import t
from labcore.ui.takeaway import downloads
from labcore.views.comparison import can_overlay

_ICONS = {"compare": "compare_arrows", "fork": "fork_right", "contract": "table", "takeaway": "download"}


class _Jump(NamedTuple):
    over: tuple[str, int | None]  # what the page was asking for at the time
    frame: int
    presses: int


class Tools:
    def __init__(self, run: Run, key: str, request: Request | None, other: Run | None, *, contract: bool) -> None:
        self._run, self._key, self._request = run, key, request
        self._is_fork = request is not None and "fork" in run.evidence
        self._pinned = None if self._is_fork else pinned_run(request)
        self._baseline = self._pinned or other
        offered = {"fork": request is not None, "contract": contract}
        self._names = [name for name in _ICONS if offered.get(name, True)]
        self._choice = f"{key}-tool"
        if self._choice not in st.session_state or st.session_state[self._choice] not in (None, *self._names):
            st.session_state[self._choice] = None if self._pinned is None else "compare"
        self._asked: tuple[str, int | None] = ("", None)
        self._open = st.session_state[self._choice]

    @property
    def follows_scrubber(self) -> bool:
        return self._open == "fork"

    def overlay(self) -> Run | None:
        if self._baseline is None or self._baseline is self._run:
            return None
        return self._baseline if self._run.status == "running" or can_overlay(self._baseline, self._run) else None

    def place(self, subject: str, step: int | None) -> tuple[str, int | None]:
        """The subject and the step to show: the page's, unless the reader has since pressed "Go to step"."""
        if step is None and self._is_fork and self._baseline is not None:
            parting = comparison_of(self._baseline, self._run).parting
            step = None if parting is None else parting.frame
        self._asked = (subject, step)
        jump: _Jump | None = st.session_state.get(f"{self._key}-jump")
        if jump is None or jump.over != self._asked:
            st.session_state[f"{self._key}-jump"] = None
            return self._asked
        # Only a new subject moves the scrubber to a step that it was sent to before.
        return f"{subject} {jump.presses}", jump.frame

    def show(self, position: int | None) -> None:
        with st.container(key=f"{self._key}-tools"):
            with st.container(horizontal=True, vertical_alignment="center"):
                labels = {name: f":material/{_ICONS[name]}: {t(f'tools.{name}')}" for name in self._names}
                st.segmented_control(
                    t("tools.label"),
                    labels,
                    format_func=labels.__getitem__,
                    key=self._choice,
                    label_visibility="collapsed",
                )
                self._pin_buttons()
            if self._open is not None and self._run.status != "running":
                with st.container(border=True, key=f"{self._key}-tool-{self._open}"):
                    self._panel(position)

    def _pin_buttons(self) -> None:
        if self._is_fork:
            if st.button(t("fork.back"), key=f"{self._key}-back", icon=":material/undo:"):
                leave_fork()
                st.rerun()
            return
        if self._pinned is not self._run:
            options: dict[str, Any] = {"icon": ":material/keep:", "disabled": self._run.status == "running"}
            label = t("compare.pin" if self._pinned is None else "compare.pin_instead")
            st.button(label, key=f"{self._key}-pin", on_click=self._pin, **options)
        if self._pinned is not None:
            st.button(t("compare.unpin"), key=f"{self._key}-unpin", icon=":material/keep_off:", on_click=unpin)
            st.caption(t("compare.linked" if self._request is not None and is_linked() else "compare.kept"))

    def _panel(self, position: int | None) -> None:
        baseline = None if self._baseline is self._run else self._baseline
        if self._open == "takeaway":
            downloads(self._run, baseline, self._key)
        elif self._open == "contract":
            st.caption(t("contract.help"))
            contract_table(self._run, heading=False)
        elif self._open == "fork" and self._request is not None:
            fork_panel(self._request, self._run, position)
        elif baseline is None:
            st.caption(t("compare.hint" if self._pinned is None else "compare.just_pinned"))
        if baseline is not None and (self._open == "compare" or (self._open == "fork" and self._is_fork)):
            comparison_panel(baseline, self._run, is_fork=self._is_fork, key=self._key, go_to=self._go_to)

    def _pin(self) -> None:
        pin(self._run, self._request)
        st.session_state[self._choice] = "compare"

    def _go_to(self, frame: int) -> None:
        last: _Jump | None = st.session_state.get(f"{self._key}-jump")
        st.session_state[f"{self._key}-jump"] = _Jump(self._asked, frame, last.presses + 1 if last else 1)
