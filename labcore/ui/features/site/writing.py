"""Writes the static site. Its scripts and styles are the lab's own files, in the same places as on a server."""

import json
import os
import re
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import Future, as_completed
from hashlib import sha256
from html import escape
from pathlib import Path
from posixpath import dirname, join, normpath
from tempfile import TemporaryDirectory
from typing import Any

from labcore.address import FOR_THE_BROWSER
from labcore.content import has, languages, section, text
from labcore.course import steps
from labcore.course.standing import REFLECTIONS
from labcore.coursefiles.outline import chosen
from labcore.experiments import experiments
from labcore.runner.helper import Helper
from labcore.store.progress_file import FORMAT, KIND
from labcore.ui.features.site.recording import Bench, record_run, record_step
from labcore.ui.widgets.glossary import glossary_html
from labcore.ui.widgets.markup import safe_html
from labcore.views.long_texts import key_of
from labcore.workbench.files import scripts, style_sheet

MOST_MEGABYTES = 100
_MAIN = "ui/features/site/site.js"
_MANIFEST = "lab/files.json"  # what the last export wrote, which is all that the next may replace
_IMPORT = re.compile(r'^import (?:.* from )?"(\.[^"]+)";', re.MULTILINE)


class NoSite(Exception):
    """Its words are at `course.command.site_<reason>`."""

    def __init__(self, reason: str, **values: Any) -> None:
        self.reason, self.values = reason, values


def write_site(folder: Path, progress: Callable[[int, int], None]) -> dict[str, Any]:
    """The folder changes only once the whole site is ready."""
    own = [name for name, each in experiments().items() if each.file]
    pages = chosen("site", sorted(experiments(), key=lambda name: experiments()[name].group != "state"), own)
    entries = ["index.html", "lab", "path", *pages]
    earlier = json.loads((folder / _MANIFEST).read_bytes()) if (folder / _MANIFEST).is_file() else []
    if taken := [name for name in entries if (folder / name).exists() and name not in earlier]:
        raise NoSite("taken", path=str(folder), names=taken)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".building-", dir=folder) as temporary:
        site, size, runs = Path(temporary, "new"), 0, 0
        for name, data in _files(pages, entries, progress):
            if not (file := site / name).exists():
                file.parent.mkdir(parents=True, exist_ok=True)
                size, runs = size + file.write_bytes(data), runs + name.endswith(".view")
            if size > MOST_MEGABYTES * 10**6:
                raise NoSite("too_large", megabytes=MOST_MEGABYTES)
        for old in (path for path in list(folder.iterdir()) if path.name in earlier):
            old.rename(Path(temporary, f"old-{old.name}"))
        for name in entries:
            shutil.move(site / name, folder / name)
    return {"runs": runs, "megabytes": round(size / 10**6, 1)}


def _files(pages: list[str], entries: list[str], progress: Callable[[int, int], None]) -> Iterator[tuple[str, bytes]]:
    benches = {("experiments", name): Bench.of_experiment(name) for name in pages}
    benches |= {("steps", name): Bench.of_step(step) for name, step in steps().items()}
    helper = Helper(size=min(8, os.cpu_count() or 1))
    wanted = [(bench.experiment, each) for bench in benches.values() for each in bench.runs().values()]
    calls: list[tuple[Any, ...]] = [(record_run, *run, language) for language in languages() for run in wanted]
    calls += [(record_step, name, language) for language in languages() for name in steps()]
    waiting: dict[Future[Any], tuple[Any, ...]] = {helper.submit(*call): call for call in dict.fromkeys(calls)}
    made, total = dict[tuple[Any, ...], Any](), len(waiting)
    try:
        for future in as_completed(list(waiting)):
            function, name, *rest = call = waiting.pop(future)
            if (result := future.result()) is None:
                raise NoSite("failed", name=name, settings=str(rest[0]))
            made[call] = result
            if function is record_run:
                made[call] = f"lab/views/{sha256(result.packed).hexdigest()[:20]}.view"
                yield made[call], result.packed
                yield from ((f"lab/text/{key_of(each)}", each.encode(errors="replace")) for each in result.texts)
            progress(total - len(waiting), total)
    finally:
        helper.stop()
    for language in languages():
        data: dict[str, Any] = _about(language) | {"experiments": [], "steps": []}
        for (kind, name), bench in benches.items():
            views = {key: made[record_run, bench.experiment, each, language] for key, each in bench.runs().items()}
            own = (
                made[record_step, name, language]
                if kind == "steps"
                else {"id": name, **section(f"page.{name}", language)}
            )
            data[kind].append(own | {"experiment": bench.experiment, "knobs": bench.knobs(language), "views": views})
        yield f"lab/{language}.json", json.dumps(data).encode()
    yield "lab/style.css", style_sheet().encode()
    yield _MANIFEST, json.dumps(entries).encode()
    yield from ((f"lab/assets/{name}", scripts()[name].read_bytes()) for name in _modules())
    yield from ((join(page, "index.html"), _page(page).encode()) for page in ("", "path", *pages))


def _modules() -> set[str]:
    found, waiting = set[str](), {_MAIN}
    while waiting:
        found.add(name := waiting.pop())
        imported = _IMPORT.findall(scripts()[name].read_text("utf-8"))
        waiting |= {normpath(join(dirname(name), each)) for each in imported} - found
    return found


def _about(language: str) -> dict[str, Any]:
    shown = {
        key: words for key, words in section("course", language).items() if not key.startswith(("mistake", "command"))
    }
    return {
        "title": text("course.title" if has("course.title") else "home.headline", language),
        "about": safe_html(text("course.about" if has("course.about") else "course.site.about", language)),
        "words": shown | {f"page.{name}": text(f"page.{name}.title", language) for name in ("home", "path")},
        "strings": section("language", language) | section("workbench", language),
        "knobWords": section("knobs", language),
        "glossary": glossary_html(language),
        "reflections": REFLECTIONS,
        "progressFile": {"kind": KIND, "format": FORMAT},
    }


def _page(name: str) -> str:
    root, unserved = "../" if name else "./", (text("course.site.unserved", language) for language in languages())
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Superstep Lab</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">\n'
        f'<link rel="stylesheet" href="{root}lab/style.css">\n'
        f"<script>globalThis.labParameters = {json.dumps(FOR_THE_BROWSER)}</script>\n"
        f'<script type="module" src="{root}lab/assets/{_MAIN}"></script>\n'
        f'<body class="wb-page site" data-name="{name}" data-languages="{" ".join(languages())}">'
        f"{''.join(f'<p class=site-unserved>{escape(words)}</p>' for words in unserved)}</body></html>\n"
    )
