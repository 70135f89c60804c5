"""Follows docs/gates.md to the letter, in a copy of the lab."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from labcore.gates.exercises import load_gate
from labcore.paths import APP_ROOT

LISTINGS = re.compile(r"^`(labcore/content/\S+)`[^\n]*\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def test_the_manuals_exercise_step_and_language_work_with_no_other_change(tmp_path):
    for folder in ("labcore", "tests"):
        shutil.copytree(APP_ROOT / folder, tmp_path / folder)
    for name in ("corpus", "pages", "pyproject.toml"):
        (tmp_path / name).symlink_to(APP_ROOT / name)
    listings = LISTINGS.findall((APP_ROOT / "docs/gates.md").read_text("utf-8"))
    assert len(listings) == 6
    for name, listing in listings:
        for path in {tmp_path / name, tmp_path / name.replace("/en/", "/es/")}:
            path.parent.mkdir(exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(listing)
    shutil.copytree(tmp_path / "labcore/content/en", tmp_path / "labcore/content/pt")

    files = ("tests/gates/test_exercises.py", "tests/test_course.py", "tests/test_content.py")
    chosen = "keep-last or capped or (pt and third-worker) or distillates or every_string or teaches"
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", *files, "-k", chosen]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]
    assert re.search(r"(?<!\d)(1[5-9]|[2-9]\d) passed", done.stdout), done.stdout[-3000:]


@pytest.mark.parametrize("written", ["", "order: [", "order: 1\nlesson: 3"])
def test_a_mistake_in_an_exercise_names_its_file(tmp_path, written):
    (tmp_path / "gate.yaml").write_text(written)
    with pytest.raises(ValueError, match=r"gate\.yaml does not describe an exercise"):
        load_gate(tmp_path)
