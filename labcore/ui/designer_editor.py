"""The design editor: agents, keys, the data flow and what is wrong. It uses plain widgets, so the keyboard works."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, get_args

import streamlit as st

from labcore.designer import START, Agent, Design, Key, advice, edits, problems
from labcore.designer.flow import data_flow
from labcore.designer.model import MAX_AGENTS, MAX_KEYS, MAX_NAME, MAX_ROUNDS, MAX_TOPIC, Kind, Reducer
from labcore.ui.designer_binding import Binding, binding
from labcore.ui.language import language, t
from labcore.ui.markup import inert

_AGENT_COLUMNS = {"name": 5, "after": 8, "isolated": 2.5, "": 1.1}
_KEY_COLUMNS = {"name": 5, "reducer": 3.3, "kind": 3.4, "writers": 9, "readers": 9, "": 1}
_WITH_HELP = ("agents.after", "agents.isolated", "keys.name", "keys.reducer", "keys.writers")
_CAPS = (1, 3, 5, 10, 20, 50)


def design_editor(design: Design, key: str, *, fixed_agents: bool = False) -> Design:
    """Shows the design, and returns it with the visitor's change. Keep the result, and pass it in on the next run.

    Passing any other design replaces what is shown. With `fixed_agents`, agents cannot be added, renamed or removed.
    """
    bound = binding(key)
    bound.design = pending_edit(key) or design
    editor = _Editor(bound, fixed_agents)
    with st.container(key=f"design-editor-{key}"):
        left, right = st.columns([5, 7], gap="medium")
        with left:
            editor.agents()
            editor.faults()
        with right:
            st.header(t("designer.flow.title"), anchor=False)
            st.graphviz_chart(data_flow(editor.design), width="content")
            st.caption(t("designer.flow.legend"))
        editor.keys()
    bound.edited, bound.refusal = False, ""  # last, so that a run which is cut short does not lose them
    return editor.design


def pending_edit(key: str) -> Design | None:
    """What the editor is about to return, for a page that needs it above the editor. None if nothing changed."""
    bound = binding(key)
    bound.collect()
    return bound.design if bound.edited else None


class _Editor:
    def __init__(self, bound: Binding, fixed_agents: bool) -> None:
        self.binding, self.design, self.key, self.fixed_agents = bound, bound.design, bound.prefix, fixed_agents
        self.names = [agent.name for agent in self.design.agents]

    def agents(self) -> None:
        st.header(t("designer.agents.title"), anchor=False)
        self._table("agents", _AGENT_COLUMNS, self._agent)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            if not self.fixed_agents:
                self._add("agents", MAX_AGENTS)
            rounds = self._bind("rounds", self.design.rounds, lambda d, value: edits.changed(d, rounds=value))
            st.number_input(
                t("designer.rounds.label"), 1, MAX_ROUNDS, help=t("designer.rounds.help"), width=130, **rounds
            )
            topic = self._bind("topic", self.design.topic, lambda d, value: edits.changed(d, topic=value))
            example, about = t("designer.topic.example"), t("designer.topic.help")
            st.text_input(t("designer.topic.label"), max_chars=MAX_TOPIC, placeholder=example, help=about, **topic)

    def keys(self) -> None:
        st.header(t("designer.keys.title"), anchor=False)
        self._table("keys", _KEY_COLUMNS, self._key)
        self._add("keys", MAX_KEYS)

    def faults(self) -> None:
        found = problems(self.design, language()) or advice(self.design, language())
        items = "".join(f"<p>⚠ {escape(message)}</p>" for message in filter(None, [self.binding.refusal, *found]))
        if not items:
            order = " → ".join(" ∥ ".join(step) for step in self.design.supersteps())
            items = f'<p class="design-sound">✓ {escape(t("designer.sound", order=order))}</p>'
        st.html(f'<div class="design-faults" role="status">{items}</div>')

    def _table(self, part: edits.Part, columns: dict[str, Any], draw: Callable[..., None]) -> None:
        with st.container(key=f"design-table-{self.key}-{part}", gap="xxsmall"):
            for name, cell in zip(filter(None, columns), st.columns([*columns.values()], gap="xsmall"), strict=False):
                about = t(f"designer.{part}.{name}_help") if f"{part}.{name}" in _WITH_HELP else None
                cell.caption(t(f"designer.{part}.{name}"), help=about, width="content")
            for index, row in enumerate(getattr(self.design, part)):
                first, *middle, last = st.columns([*columns.values()], gap="xsmall", vertical_alignment="center")
                fixed = part == "agents" and self.fixed_agents
                self._name(first, part, index, fixed)
                draw(index, row, *middle)
                if not fixed:
                    self._remove(last, part, index)

    def _agent(self, index: int, agent: Agent, after: Any, isolated: Any) -> None:
        self._choose_agents(after, "agents", index, "after", [START, *(n for n in self.names if n != agent.name)])
        isolated.checkbox(**self._cell("agents", index, "isolated", agent.isolated))

    def _key(self, index: int, key: Key, reducer: Any, kind: Any, writers: Any, readers: Any) -> None:
        _select(
            reducer, {name: name for name in get_args(Reducer)}, **self._cell("keys", index, "reducer", key.reducer)
        )
        if key.reducer == "capped":
            caps = {cap: t("designer.kind.capped", cap=cap) for cap in sorted({*_CAPS, key.cap})}
            cell = self._cell("keys", index, "cap", key.cap, column="kind")
            _select(kind, caps, **cell)
        else:
            possible = dict.fromkeys(key.model_copy(update={"kind": each}).holds for each in get_args(Kind))
            kinds = {name: t(f"designer.kind.{name}") for name in possible}
            cell = self._cell("keys", index, "kind", key.holds)
            _select(kind, kinds, disabled=len(kinds) == 1, **cell)
        self._choose_agents(writers, "keys", index, "writers", [START, *self.names])
        self._choose_agents(readers, "keys", index, "readers", self.names)

    def _choose_agents(self, place: Any, part: edits.Part, index: int, field: str, names: Sequence[str]) -> None:
        held = list(dict.fromkeys(getattr(getattr(self.design, part)[index], field)))
        options = list(dict.fromkeys([*names, *held]))  # a link may name an agent that is not there
        cell = self._cell(part, index, field, held)
        place.multiselect(
            options=options, default=cell.pop("value"), placeholder=t("designer.nobody"), wrap=True, **cell
        )

    def _name(self, place: Any, part: edits.Part, index: int, fixed: bool) -> None:
        name = getattr(self.design, part)[index].name
        bound = self._bind(f"{part}-{index}-name", name, lambda d, new: edits.renamed(d, part, index, new, language()))
        label = f"{t(f'designer.{part}.name')} {index + 1}"
        place.text_input(label, max_chars=MAX_NAME, disabled=fixed, label_visibility="collapsed", **bound)

    def _cell(self, part: edits.Part, index: int, field: str, value: Any, column: str = "") -> dict[str, Any]:
        # Streamlit keeps a choice by its label, so a widget with translated choices is a new one in each language.
        name = f"{part}-{index}-{field}" + (f"-{language()}" if field in ("kind", "cap") else "")
        bound = self._bind(name, value, lambda d, new: edits.with_row(d, part, index, **{field: new}))
        row = getattr(self.design, part)[index].name
        label = t("designer.cell", column=t(f"designer.{part}.{column or field}"), name=_as_label(row))
        return {"label": label, "label_visibility": "collapsed", **bound}

    def _add(self, part: edits.Part, limit: int) -> None:
        full = len(getattr(self.design, part)) >= limit
        st.button(
            t("designer.full", limit=limit) if full else t(f"designer.{part}.add"),
            key=f"{self.key}-{part}-add",
            icon=":material/add:",
            disabled=full,
            on_click=lambda: self.binding.act(edits.with_new_row, part),
        )

    def _remove(self, place: Any, part: edits.Part, index: int) -> None:
        place.button(
            t(f"designer.{part}.remove", name=inert(getattr(self.design, part)[index].name)),
            key=f"{self.key}-{part}-{index}-remove",
            icon=":material/close:",
            type="tertiary",
            on_click=lambda: self.binding.act(edits.without_row, part, index),
        )

    def _bind(self, name: str, value: Any, change: Callable[[Design, Any], Design]) -> dict[str, Any]:
        return {"key": self.binding.bind(name, value, change), "value": value}


def _select(place: Any, labels: dict[Any, str], value: Any, **widget: Any) -> None:
    place.selectbox(options=labels, index=list(labels).index(value), format_func=labels.get, **widget)


def _as_label(name: str) -> str:
    """A hidden label is read aloud as it is written, so an ordinary name goes without escapes."""
    return name if name.isidentifier() else inert(name)
