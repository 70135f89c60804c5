"""A project in the Playground. Its files stay in the server's memory, and the draft holds what was edited."""

import hashlib
from dataclasses import replace
from typing import Any

import streamlit as st

from labcore.sandbox import projects
from labcore.sandbox.entries import Entry, Opened, Start, entries, source_of
from labcore.sandbox.projects import CODE, Project
from labcore.textfiles import UnreadableFile
from labcore.ui.server.visitor import visitor
from labcore.ui.session import language, t
from labcore.ui.widgets.editor import Draft

TEXT = ("py", "ipynb", "txt", "md", "json", "toml", "yaml", "yml", "csv", "sql")
DATA = ("pdf", "db", "sqlite")


def is_project(uploads: dict[str, bytes]) -> bool:
    return len(uploads) > 1 or any(name.lower().endswith((".zip", "langgraph.json")) for name in uploads)


def open_uploads(uploads: dict[str, bytes]) -> Opened:
    (name, data), *more = uploads.items()
    is_zip = name.lower().endswith(".zip") and not more
    project = projects.from_zip(data, name, language()) if is_zip else projects.from_uploads(uploads, language())
    likely = entries(project, language())
    source_of(project, likely[0].file, language())
    others = [Entry(path) for path in project.files if path.endswith(CODE) and project.files[path].strip()]
    choices = list(dict.fromkeys([*likely, *others]))
    digest = hashlib.sha256(repr(project.files).encode()).hexdigest()[:16]
    opened = visitor().project = Opened(project, digest, choices, likely[0], likely[0].file)
    return opened


def in_use(draft: Draft) -> Opened | None:
    opened = visitor().project
    return opened if opened and opened.id == draft.value["project"] else None


def is_lost(draft: Draft) -> bool:
    return bool(draft.value["project"]) and not draft.has_offer and not in_use(draft)


def edits(draft: Draft) -> dict[str, str]:
    files = draft.value["files"]
    return {path: text for path, text in files.items() if isinstance(text, str)} if isinstance(files, dict) else {}


def text_in(project: Project, path: str) -> str:
    """Raises UnreadableFile for one that the editor cannot hold."""
    return source_of(project, path, language()) if project.files.get(path, b"?").strip() else ""


def to_run(opened: Opened, draft: Draft) -> tuple[str, Start]:
    project, entry, edited = opened.project, opened.entry, edits(draft)
    changed = {path: text.encode(errors="replace") for path, text in edited.items() if path in project.files}
    source = edited[entry.file] if entry.file in edited else text_in(project, entry.file)
    return source, Start(replace(project, files=project.files | changed), entry, whole=True)


def file_list(opened: Opened) -> None:
    def choose(name: str, key: str) -> None:
        setattr(opened, name, st.session_state[key])
        if name == "entry" and opened.entry.file in opened.project.files:
            opened.shown = opened.entry.file

    files = [path for path in opened.project.files if path.rpartition(".")[2] in TEXT]
    lists: dict[str, list[Any]] = {"shown": files, "entry": opened.choices}
    for column, (name, options) in zip(st.columns(2), lists.items(), strict=True):
        at = options.index(getattr(opened, name))
        key = f"playground-{name}-{opened.id}-{at}"
        label = t(f"playground.project.{name}")
        column.selectbox(label, options, at, format_func=str, key=key, on_change=choose, args=(name, key))


def show_in(draft: Draft, opened: Opened) -> str:
    """Makes the shown file the editor's start. Returns why not, if it cannot be."""
    try:
        draft.start["files"] = {opened.shown: text_in(opened.project, opened.shown)}
    except UnreadableFile as error:
        opened.shown = opened.choices[0].file
        show_in(draft, opened)
        return str(error)
    return ""
