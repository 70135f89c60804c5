"""superstep-lab grade"""

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from labcore.cli.common import WrongCall, add_output_options
from labcore.content import text

if TYPE_CHECKING:
    from labcore.gates.grading import Exercise, Grade


def register(commands: Any) -> None:
    parser = commands.add_parser("grade", help="grade an answer to a gate, by running it")
    parser.add_argument("gate", metavar="GATE", help="such as fix-conflict or third-worker")
    parser.add_argument("file", type=Path, metavar="FILE", help="a script, a notebook, a brief, or answers as YAML")
    parser.add_argument("--seed", type=int, default=0, help="the variant (default: 0, the curriculum's own)")
    add_output_options(parser)
    parser.set_defaults(command=grade)


def grade(options: argparse.Namespace) -> None:
    from labcore.gates import catalog

    language, gate = options.lang, options.gate.strip().lower().replace("_", "-")
    if gate not in catalog():
        raise WrongCall(text("gates.problem.no_gate", language, name=ascii(gate[:60]), allowed=", ".join(catalog())))
    if options.seed < 0:
        raise WrongCall(text("gates.problem.seed", language))

    from labcore.gates.files import read_answer
    from labcore.gates.grading import exercise
    from labcore.gates.verdicts import NotGraded
    from labcore.sandbox import containment
    from labcore.sandbox.result import without_escapes

    task = exercise(gate, options.seed, language)
    answer = read_answer(options.file, task)
    if task.gate.kind == "code" and containment() == "none":
        print(text("sandbox.uncontained", language), file=sys.stderr)
    try:
        result = task.grade(answer)
    except NotGraded as error:
        raise WrongCall(str(error)) from error
    print(as_json(task, result) if options.json else without_escapes(as_text(task, result)))


def as_json(task: "Exercise", result: "Grade") -> str:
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
    return json.dumps({"gate": task.gate.id, "seed": task.seed, "passed": result.passed, "checks": checks})


def as_text(task: "Exercise", result: "Grade") -> str:
    lines = [f"{task.say('title')}: {task.say('result.passed' if result.passed else 'result.failed')}", ""]
    for check in result.checks:
        if check.reached:
            lines += [f"{'✓' if check.passed else '✗'} {check.label}", *(f"    {words}" for words in check.messages)]
        else:
            lines.append(f"– {check.label} ({task.say('result.unreached')})")
    return "\n".join(lines)
