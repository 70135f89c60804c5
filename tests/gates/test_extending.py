"""Follows docs/contributing.md's recipe for a language, in a copy of the lab."""

import json
import os
import shutil
import subprocess
import sys

from labcore.gates.grading import exercise
from labcore.paths import APP_ROOT


def test_a_new_language_works_before_the_course_is_translated(tmp_path):
    shutil.copytree(APP_ROOT / "labcore", tmp_path / "labcore")
    (tmp_path / "corpus").symlink_to(APP_ROOT / "corpus")
    shutil.copytree(tmp_path / "labcore/content/en", tmp_path / "labcore/content/pt")
    (tmp_path / "brief.txt").write_text(*exercise("third-worker", 0, "en").solution()["briefs"].values())
    command = [sys.executable, "-m", "labcore", "grade", "third-worker", "brief.txt", "--lang", "pt", "--json"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0 and json.loads(done.stdout)["passed"], done.stderr
