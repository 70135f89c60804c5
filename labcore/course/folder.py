"""Starts a course folder, takes one into use, and finds the mistakes that show without running it."""

import os
from collections.abc import Iterator
from pathlib import Path

from labcore import content
from labcore.content import catalog as words
from labcore.content import has, languages, text
from labcore.course.steps import steps
from labcore.coursefiles import VARIABLE, Mistake, folders, outline, visible
from labcore.coursefiles.documents import Document
from labcore.coursefiles.words import placeholders_in
from labcore.experiments import experiments
from labcore.gates.exercises import all_gates, catalog

_STEP_WORDS = ("title", "explain", "intro", "question", "reason", "look")


def use(folder: Path | None) -> None:
    """For this process and those that it starts. None is the built-in course."""
    os.environ[VARIABLE] = str(folder.expanduser().resolve()) if folder else ""
    for cached in (words, content.section, experiments, all_gates, catalog, steps):
        cached.cache_clear()


def start(folder: Path, language: str) -> None:
    def listed(names: list[str], title: str) -> str:
        return "".join(f"  - {name:<18}# {text(title.format(name), language)}\n" for name in names)

    for part in ("gates", "experiments", f"words/{language}"):
        (folder / part).mkdir(parents=True)
    about = {key: text(f"course.new.{key}", language) for key in ("outline", "path", "title", "about", "lesson")}
    files = {
        "course.yaml": f"# {about['outline']}\nformat: {outline.FORMAT}\n\n"
        f"steps:\n{listed(list(steps()), 'path.{}.title')}\ngates:\n{listed(list(catalog()), 'gate.{}.title')}",
        "path.yaml": f"# {about['path']}\n",
        f"words/{language}/course.yaml": f"course:\n  title: {about['title']}\n  about: >-\n    {about['about']}\n"
        f"  lesson:\n    4: {about['lesson']}\n",
    }
    for name, written in files.items():
        (folder / name).write_text(written, encoding="utf-8")


def mistakes_on_reading() -> list[Mistake]:
    try:
        for language in languages():
            words(language)
        steps()
        outline.chosen("site", experiments(), ())
    except Mistake as mistake:
        return [mistake]  # what comes after it would only repeat it
    return [*_misplaced(), *_missing_words(), *_unfilled()]


def _misplaced() -> Iterator[Mistake]:
    for path in visible(folders()[-1].glob("words/*")):
        if path.name not in languages():
            yield Mistake(path, 1, "no_language", known=", ".join(f"words/{code}" for code in languages()))


def _missing_words() -> Iterator[Mistake]:
    for step in steps().values():
        keys = [f"path.{step.id}.{part}" for part in (*_STEP_WORDS, *(f"options.{each}" for each in step.options))]
        keys += [f"course.lesson.{step.lesson}", f"course.concept.{step.concept}"]
        if missing := [key for key in keys if not has(key)]:
            yield Mistake(*step.place, "no_words", keys=", ".join(missing))
    for gate in catalog().values():
        parts = ("title", "summary", "task", *(f"check.{check}.label" for check in gate.checks))
        keys = [*(f"gate.{gate.id}.{part}" for part in parts), f"course.lesson.{gate.lesson}"]
        if missing := [key for key in keys if not has(key)]:
            yield Document(gate.folder / "gate.yaml").mistake(("checks",), "no_words", keys=", ".join(missing))


def _unfilled() -> Iterator[Mistake]:
    """A learner would see the braces. A check's own words get more values, which only its code knows."""
    for document, key, name in placeholders_in(folders()[-1]):
        match key.split("."):
            case ["path", *_]:
                known = {"value"}
            case ["gate", gate, "title" | "summary" | "task" | "hints"] if gate in catalog():
                rows = (row for rows in catalog()[gate].variants for row in rows)
                known = {*catalog()[gate].values, *(value for row in rows for value in row)}
            case _:
                continue
        if name not in known:
            listed = ", ".join(f"{{{each}}}" for each in sorted(known)) or "—"
            yield document.mistake(tuple(key.split(".")), "no_value", name=f"{{{name}}}", known=listed)
