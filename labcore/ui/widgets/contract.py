"""The state contract of any run, as a table of keys by agents."""

from collections import defaultdict
from html import escape

import streamlit as st

from labcore.trace.run import Run
from labcore.ui.session import t
from labcore.ui.widgets.markup import scrolling
from labcore.views.contract import Agent, Contract, contracts

MOST_GRAPHS, MOST_AGENTS, MOST_KEYS, MOST_NOTES = 24, 30, 60, 8
MARKS = ("read", "wrote", "unneeded", "foreign_read", "missed", "whole")


def contract_table(run: Run, *, heading: bool = True) -> None:
    """Shows nothing for a run with no supersteps."""
    found = contracts(run)
    if not found:
        return
    if heading:
        st.header(t("contract.title"), anchor=False, help=t("contract.help"))
    if all(task.reads is None for step in run.steps for task in step.tasks):
        st.caption(t("contract.not_watched"))
    top, *inner = found[:MOST_GRAPHS]
    folds = (
        f"<details{' open' if len(inner) <= 2 else ''}><summary>{escape(t('contract.inside'))} "
        f"<code>{escape(' › '.join(each.graph.scope))}</code></summary>{_table(each)}</details>"
        for each in inner
    )
    too_big = len(found) > MOST_GRAPHS or any(len(c.agents) > MOST_AGENTS or len(c.keys) > MOST_KEYS for c in found)
    cut = t("contract.cut", graphs=MOST_GRAPHS, agents=MOST_AGENTS, keys=MOST_KEYS) if too_big else ""
    st.html(f'<div class="contract">{_legend()}{_table(top)}{"".join(folds)}<p class="lab-soft">{cut}</p></div>')


def _legend() -> str:
    seen = f'<span><i class="contract-saw"></i> {escape(t("contract.legend.saw"))}</span>'
    marks = (f"<span>{_mark(mark)} {escape(t(f'contract.legend.{mark}'))}</span>" for mark in MARKS[2:])
    return f'<div class="contract-legend">{seen}{"".join(marks)}</div>'


def _mark(name: str) -> str:
    return f'<span class="contract-mark contract-{name}">{escape(t(f"contract.mark.{name}"))}</span>'


def _table(contract: Contract) -> str:
    agents = list(contract.agents.values())[:MOST_AGENTS]
    flags = {(flag.agent, flag.key): flag.kind for flag in contract.flags}
    marks = {name: _mark(name) for name in (*MARKS, "saw")}
    head = [escape(t("contract.key")), "Reducer", *map(_agent_heading, agents)]
    rows = [f"<tr>{''.join(f'<th scope=col>{cell}</th>' for cell in head)}</tr>"]
    for key in contract.keys[:MOST_KEYS]:
        cells = (_cell(agent, key, flags.get((agent.name, key)), marks) for agent in agents)
        name = f"<th scope=row><code>{escape(key)}</code></th>"
        rows.append(f"<tr>{name}<td>{_reducer(contract, key)}</td>{''.join(cells)}</tr>")
    return scrolling(f'<table class="lab-table">{"".join(rows)}</table>') + _notes(contract)


def _agent_heading(agent: Agent) -> str:
    note = "whole" if agent.whole else "unwatched" if not agent.watched else "" if agent.finished else "unfinished"
    return escape(agent.name) + (f"<small>{escape(t(f'contract.agent.{note}'))}</small>" if note else "")


def _reducer(contract: Contract, key: str) -> str:
    if reducer := contract.graph.reducers.get(key):
        return f"<code>{escape(reducer)}</code>"
    kind = "no_reducer" if key in contract.graph.reducers else "not_in_state"
    return f'<span class="lab-soft">{escape(t(f"contract.{kind}"))}</span>'


def _cell(agent: Agent, key: str, flag: str | None, marks: dict[str, str]) -> str:
    saw = key in agent.saw
    used = "read" if key in agent.read else "whole" if saw and agent.whole else "missed" if key in agent.missed else ""
    names = [name for name in (flag or used, "wrote" if key in agent.wrote else "") if name] or (["saw"] if saw else [])
    place = f'data-agent="{escape(agent.name)}" data-key="{escape(key)}"'
    content = " ".join(marks[name] for name in names) or '<span class="lab-soft">—</span>'
    return f'<td class="{"contract-saw" if saw else ""}" {place}>{content}</td>'


def _notes(contract: Contract) -> str:
    notes, unneeded = [], defaultdict(list)
    for flag in contract.flags:
        if flag.kind == "unneeded":
            unneeded[flag.agent].append(flag.key)
        else:
            note = _filled("foreign_read", agent=[flag.agent], key=[flag.key], owner=list(flag.owners))
            notes.append(f'<li class="lab-bad">{note}</li>')
    notes += [f"<li>{_filled('unneeded', agent=[name], keys=keys[:MOST_KEYS])}</li>" for name, keys in unneeded.items()]
    return f'<ul class="contract-notes">{"".join(notes[:MOST_NOTES])}</ul>' if notes else ""


def _filled(note: str, **names: list[str]) -> str:
    """The names go in as escaped code: they may be a learner's."""
    return t(
        f"contract.note.{note}", **{key: [f"<code>{escape(n)}</code>" for n in each] for key, each in names.items()}
    )
