"""The course that docs/courses.md builds."""

import re

from labcore.course.folder import start
from labcore.paths import APP_ROOT

LISTINGS = re.compile(r"^`((?:experiments/|gates/|words/|path\.)\S+)`\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def manuals_course(folder, outline="steps: [conflict]\ngates: [recall]\nsite: [faults]"):
    if not folder.exists():
        start(folder, "en")
    listings = LISTINGS.findall((APP_ROOT / "docs/courses.md").read_text("utf-8"))
    assert len(listings) == 7
    for name, listing in listings:
        (folder / name).parent.mkdir(exist_ok=True)
        with (folder / name).open("a", encoding="utf-8") as file:
            file.write(listing)
    (folder / "course.yaml").write_text(f"format: 1\n{outline}\n")
    return folder
