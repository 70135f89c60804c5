"""What a step shows before it asks: the graph, and the lines of the script that matter."""

from typing import Any

from labcore.content import section as words
from labcore.course import PathStep
from labcore.course.excerpts import excerpt
from labcore.trace.run import Run
from labcore.ui.session import language, t
from labcore.ui.widgets.components import browser_part
from labcore.workbench.files import mermaid_url
from labcore.workbench.view import diagram_of


def exhibit_data(step: PathStep, run: Run, language: str) -> dict[str, Any]:
    lines = [line._asdict() for line in excerpt(run.source, step.code)]
    return {"subject": f"{step.id} {language}", "diagram": diagram_of(run), "lines": lines}


def exhibit(step: PathStep, run: Run) -> None:
    strings = words("workbench", language()) | {"excerpt": t("course.excerpt")}
    data = exhibit_data(step, run, language()) | {"strings": strings, "mermaid": mermaid_url()}
    browser_part("ui/features/path/exhibit.js", "path-exhibit", data)
