"""superstep-lab grade"""

import argparse
import json
import sys
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from labcore.cli.common import WrongCall, add_output_options, show_progress
from labcore.cli.course import add_course_option, take_course
from labcore.content import text
from labcore.textfiles import UnreadableFile

if TYPE_CHECKING:
    from labcore.gates.grading import Exercise, Grade

MOST_SUBMISSIONS = 1000


def register(commands: Any) -> None:
    parser = commands.add_parser("grade", help="grade an answer to a gate, by running it")
    parser.add_argument("gate", metavar="GATE", help="such as fix-conflict or third-worker")
    parser.add_argument(
        "file", type=Path, metavar="FILE", help="a script, a notebook, a brief, YAML, or a folder of them"
    )
    parser.add_argument("--seed", type=int, default=0, help="the variant (default: 0, the curriculum's own)")
    add_course_option(parser)
    add_output_options(parser)
    parser.set_defaults(command=grade)


def grade(options: argparse.Namespace) -> None:
    from labcore.gates import catalog

    take_course(options.course, options.lang)
    language, gate = options.lang, options.gate.strip().lower().replace("_", "-")
    if gate not in catalog():
        raise WrongCall(text("gates.problem.no_gate", language, name=ascii(gate[:60]), allowed=", ".join(catalog())))
    if options.seed < 0:
        raise WrongCall(text("gates.problem.seed", language))

    from labcore.gates.grading import exercise
    from labcore.sandbox import containment, uncontained_warning
    from labcore.sandbox.result import without_escapes

    task = exercise(gate, options.seed, language)
    if task.gate.kind == "code" and containment() == "none":
        print(uncontained_warning(language), file=sys.stderr)
    if options.file.is_dir():
        marked = _grade_folder(task, options.file)
        whole = {"gate": gate, "seed": task.seed, "submissions": marked}
        print(
            json.dumps(whole) if options.json else without_escapes("\n".join(_line(each, language) for each in marked))
        )
    else:
        result, review = _grade_file(task, options.file)
        whole = {"gate": gate, "seed": task.seed, **as_data(result, review)}
        print(json.dumps(whole) if options.json else without_escapes(as_text(task, result)))


def _grade_file(task: "Exercise", path: Path) -> tuple["Grade", list[str]]:
    """With what, in a script that passed, someone should read before it earns a mark."""
    from labcore.gates.files import read_answer
    from labcore.gates.screening import doubts_of
    from labcore.gates.verdicts import NotGraded

    answer = read_answer(path, task)
    try:
        result = task.grade(answer)
    except NotGraded as error:
        raise WrongCall(str(error)) from error
    doubts = doubts_of(task.gate.id, answer) if result.passed else []
    return result, [text("homework.doubt", task.language, line=str(each.line), what=each.what) for each in doubts]


def _grade_folder(task: "Exercise", folder: Path) -> list[dict[str, Any]]:
    """Canvas hands over one folder of files, and Moodle a folder for each student."""
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
    kept = (path for path in found if not any(part.startswith((".", "__", "~$")) for part in path.parts))
    paths = sorted(islice(kept, MOST_SUBMISSIONS + 1))
    if not 0 < len(paths) <= MOST_SUBMISSIONS:
        raise WrongCall(text("homework.folder.count", task.language, path=str(folder), limit=MOST_SUBMISSIONS))
    marked = []
    for path in paths:
        try:
            outcome = as_data(*_grade_file(task, folder / path))
        except (WrongCall, UnreadableFile) as error:
            outcome = {"passed": False, "review": [], "checks": [], "error": str(error)}
        marked.append({"file": path.as_posix(), "mark": int(outcome["passed"] and not outcome["review"]), **outcome})
        show_progress(len(marked), len(paths), task.language)
    return marked


def _line(marked: dict[str, Any], language: str) -> str:
    unmet = [check["label"] for check in marked["checks"] if check["reached"] and not check["passed"]]
    result = (
        "error" if "error" in marked else "review" if marked["review"] else "passed" if marked["mark"] else "failed"
    )
    why = marked.get("error") or "; ".join(marked["review"] or unmet)
    return f"{marked['mark']}  {marked['file']}: {text(f'homework.folder.{result}', language, why=why)}"


def as_data(result: "Grade", review: list[str]) -> dict[str, Any]:
    checks = [
        {
            "id": check.id,
            "label": check.label,
            "passed": check.passed,
            "reached": check.reached,
            "message": " ".join(check.messages),
            "step": check.evidence and check.evidence.step,
        }
        for check in result.checks
    ]
    return {"passed": result.passed, "review": review, "checks": checks}


def as_text(task: "Exercise", result: "Grade") -> str:
    from labcore.findings.examples import scripts

    label, files = text("workbench.example_file", task.language), scripts(task.language)
    lines = [f"{task.say('title')}: {task.say('result.passed' if result.passed else 'result.failed')}", ""]
    for check in result.checks:
        if check.reached:
            lines += [f"{'✓' if check.passed else '✗'} {check.label}", *(f"    {words}" for words in check.messages)]
            lines += [f"    {label} {files[told.example]}" for told in check.examples]
        else:
            lines.append(f"– {check.label} ({task.say('result.unreached')})")
    return "\n".join(lines)
