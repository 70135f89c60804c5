"""The row under the workbench: Compare, Fork, the state contract and the downloads. Only the open one is built."""

from dataclasses import dataclass

import streamlit as st

from labcore.trace.run import Run
from labcore.ui import session
from labcore.ui.session import t
from labcore.ui.widgets.contract import contract_table
from labcore.ui.widgets.controls import address_button, labelled, section
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.workbench import pin
from labcore.ui.widgets.workbench.comparison import comparison_of, comparison_panel
from labcore.ui.widgets.workbench.downloads import downloads
from labcore.ui.widgets.workbench.fork import fork_panel, leave_fork

_ICONS = {"compare": "compare_arrows", "fork": "fork_right", "contract": "table", "downloads": "download"}


@dataclass
class _Seen:
    pinned: object = None  # Compare opens when this changes


class Tools:
    def __init__(
        self, run: Run | None, key: str, form: Form | None, other: Run | None, *, contract: bool, plain: bool
    ) -> None:
        self._run, self._key, self._form, self._plain = run, key, form, plain
        self._request = form.request if form else None
        self._is_fork = form is not None and run is not None and "fork" in run.evidence
        self._pinned = None if self._is_fork else pin.pinned_run(self._request)
        self.overlay = self._pinned or other
        offered = {"fork": form is not None, "contract": contract}
        self._names = [name for name in _ICONS if offered.get(name, True)]
        self._choice, seen = f"{key}-tool", session.state(_Seen)
        if self._choice not in st.session_state or st.session_state[self._choice] not in (None, *self._names):
            st.session_state[self._choice] = None if self._pinned is None else "compare"
        if self._pinned is not None and seen.pinned != pin.identity():
            st.session_state[self._choice] = "compare"
        seen.pinned = pin.identity()
        self._open = st.session_state[self._choice]
        session.drawing().eager |= self._pinned is not None or self.follows_scrubber

    @property
    def follows_scrubber(self) -> bool:
        return self._open == "fork"

    def opening_step(self, step: int | None) -> int | None:
        """A fork opens where it leaves the original."""
        if step is not None or not self._is_fork or self.overlay is None or self._run is None:
            return step
        divergence = comparison_of(self.overlay, self._run).divergence
        return None if divergence is None else divergence.frame

    def show(self, position: int | None) -> None:
        with st.container(key=f"{self._key}-tools"):
            with st.container(horizontal=True, vertical_alignment="center"):
                labels = {name: f":material/{_ICONS[name]}: {t(f'tools.{name}')}" for name in self._names}
                st.segmented_control(t("tools.label"), label_visibility="collapsed", **labelled(self._choice, labels))
                self._pin_buttons()
            if self._open is not None and self._run is not None and self._run.status != "running":
                with section(f"{self._key}-tool-{self._open}", border=True):
                    self._panel(self._run, position)

    def _pin_buttons(self) -> None:
        run, key = self._run, self._key
        if self._is_fork:
            if st.button(t("fork.back"), key=f"{key}-back", icon=":material/undo:"):
                leave_fork()
                st.rerun()
            return
        label = t("compare.pin" if self._pinned is None else "compare.pin_instead")
        if self._pinned is None or self._pinned is not run:
            if self._form is not None and (self._plain or (run is not None and pin.can_be_linked(run))):
                address_button(label, {}, key=f"{key}-pin", icon="keep", pin=self._form.base.changed())
            elif run and st.button(label, key=f"{key}-pin", icon=":material/keep:", disabled=run.status == "running"):
                pin.keep(run)
                st.rerun()
        if self._pinned is None:
            return
        if self._form is not None and pin.is_linked():
            address_button(t("compare.unpin"), {}, key=f"{key}-unpin", icon="keep_off", unpin=True)
            st.caption(t("compare.linked"))
        else:
            st.button(t("compare.unpin"), key=f"{key}-unpin", icon=":material/keep_off:", on_click=pin.drop)
            st.caption(t("compare.kept"))

    def _panel(self, run: Run, position: int | None) -> None:
        baseline = None if self.overlay is run else self.overlay
        if self._open == "downloads":
            downloads(run, baseline, self._key)
        elif self._open == "contract":
            st.caption(t("contract.help"))
            contract_table(run, heading=False)
        elif self._open == "fork" and self._request is not None:
            fork_panel(self._request, run, position)
        elif baseline is None:
            st.caption(t("compare.hint" if self._pinned is None else "compare.just_pinned"))
        if baseline is not None and (self._open == "compare" or (self._open == "fork" and self._is_fork)):
            comparison_panel(baseline, run, is_fork=self._is_fork, key=self._key)
