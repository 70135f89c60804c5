"""`?start=` names a script of the lab's: an example, or an experiment, whose settings are then in the link too."""

from typing import NamedTuple

from labcore.archive.documents import builtin_archive
from labcore.experiments import experiments
from labcore.findings.examples import scripts
from labcore.runner.request import Request
from labcore.ui.server.own_corpus import archive_in_use
from labcore.ui.session import address, language, t
from labcore.ui.widgets.editor import Link
from labcore.workbench.routes import CORPUS


class Start(NamedTuple):
    link: Link
    experiment_code: str = ""  # the visitor has seen it run, and expects to again
    problems: tuple[str, ...] = ()


def example(name: str) -> dict[str, str] | None:
    path = scripts(language()).get(name)
    return {"code": path.read_text("utf-8")} if path else None


def linked_start() -> Start:
    linked = address()
    query = {**linked.settings, **linked.extras}
    name = query.get("start", "").strip().lower().replace("-", "_")

    def link(value: dict[str, str] | None, *names: str) -> Link:
        held = {each: query[each] for each in ("start", *names) if each in query}
        return Link("ui/features/playground/start_link.js", ("start", *names), value, {"query": held})

    if name not in experiments():
        unknown = name and name not in scripts(language())
        return Start(link(example(name)), problems=(t("playground.unknown_start", name=name[:60]),) if unknown else ())
    declared = experiments()[name].Settings
    settings, problems = declared.parse({k: v for k, v in linked.settings.items() if k != "start"}, language())
    archive = archive_in_use() if CORPUS in query else builtin_archive(language())
    code = Request(name, settings, language(), archive).script().source
    return Start(link({"code": code}, CORPUS, *declared.controls()), code, tuple(problems))
