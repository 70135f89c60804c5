"""The row under the workbench: Compare, Fork, the state contract and the downloads. Only the open one is built."""

from typing import Any

import streamlit as st

from labcore.runner.request import Request
from labcore.trace.run import Run
from labcore.ui.compare_panel import comparison_of, comparison_panel
from labcore.ui.compare_pin import is_linked, pin, pinned_run, unpin
from labcore.ui.fork_panel import fork_panel, leave_fork
from labcore.ui.language import t
from labcore.ui.takeaway import downloads

_ICONS = {"compare": "compare_arrows", "fork": "fork_right", "contract": "table", "takeaway": "download"}


class Tools:
    def __init__(self, run: Run, key: str, request: Request | None, other: Run | None) -> None:
        self._run, self._key, self._request = run, key, request
        self._is_fork = request is not None and "fork" in run.evidence
        self._pinned = None if self._is_fork else pinned_run(request)
        self._baseline = self._pinned or other
        self._names = [name for name in _ICONS if name != "fork" or request is not None]
        self._choice = f"{key}-tool"
        if self._choice not in st.session_state or st.session_state[self._choice] not in (None, *self._names):
            st.session_state[self._choice] = None if self._pinned is None else "compare"
        self._open = st.session_state[self._choice]

    @property
    def follows_scrubber(self) -> bool:
        """Fork starts from the scrubber's position, and "Go to step" works again only once a move has been seen."""
        return self._open == "fork" or (self._open == "compare" and self._baseline is not None)

    def overlay(self) -> Run | None:
        if self._baseline is None or self._baseline is self._run:
            return None
        if self._run.status == "running" or comparison_of(self._baseline, self._run).overlays:
            return self._baseline
        return None

    def step(self, subject: str, asked: int | None) -> int | None:
        """Where to move the scrubber: to the step that the page asks for, unless the reader has since asked for one."""
        if asked is None and self._is_fork and self._baseline is not None:
            parting = comparison_of(self._baseline, self._run).parting
            asked = parting and parting.frame
        jump = st.session_state.pop(f"{self._key}-jump", None)
        if jump is not None:
            st.session_state[f"{self._key}-overruled"] = (subject, asked)
            return jump
        if st.session_state.get(f"{self._key}-overruled") == (subject, asked):
            return None
        st.session_state[f"{self._key}-overruled"] = None
        if self._is_fork:  # once, so that a later "Go to step" is a change
            st.session_state[f"{self._key}-overruled"] = (subject, asked)
        return asked

    def show(self, position: int | None) -> None:
        with st.container(key=f"{self._key}-tools"):
            with st.container(horizontal=True, vertical_alignment="center"):
                labels = {name: f":material/{_ICONS[name]}: {t(f'tools.{name}')}" for name in self._names}
                st.segmented_control(
                    t("tools.label"), labels, format_func=labels.get, key=self._choice, label_visibility="collapsed"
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
            from labcore.ui.contract import contract_table

            contract_table(self._run)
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
        st.session_state[f"{self._key}-jump"] = frame
