"""superstep-lab trace"""

import argparse
import json
import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from labcore.cli.common import WrongCall, add_output_options
from labcore.content import text

if TYPE_CHECKING:
    from labcore.sandbox import ScriptResult


def register(commands: Any) -> None:
    parser = commands.add_parser("trace", help="run a LangGraph script; print its Runs and findings")
    parser.add_argument("script", type=Path, metavar="SCRIPT", help="a .py file or a notebook")
    parser.add_argument("--input", metavar="JSON", help="the input, for a script that only builds a graph")
    add_output_options(parser)
    parser.set_defaults(command=trace)


def trace(options: argparse.Namespace) -> None:
    from labcore.sandbox import containment, trace_script
    from labcore.sandbox.result import without_escapes
    from labcore.sandbox.sources import parse_input, read_script

    language = options.lang
    source = read_script(options.script, language)
    try:
        given = None if options.input is None else parse_input(options.input, language)
    except ValueError as error:
        raise WrongCall(str(error)) from error
    if containment() == "none":
        print(text("sandbox.uncontained", language), file=sys.stderr)
    result = trace_script(source, language=language, input=given)
    print(result.model_dump_json() if options.json else without_escapes(report(result, language)))


def report(result: "ScriptResult", language: str) -> str:
    from labcore.narration.plain import finding_text, summary

    def block(title: str, body: str) -> str:
        return f"== {title} ==\n{body.rstrip()}" if body.strip() else ""

    blocks = [
        block(text("sandbox.printed", language), result.stdout),
        block(text("sandbox.warned", language), result.stderr),
    ]
    for number, run in enumerate(result.runs, 1):
        title = text("sandbox.invocation", language, number=number, count=len(result.runs))
        blocks.append(block(title, summary(run, language)))
    if result.error:
        blocks.append(block(result.error.heading(language), result.error.message or result.error.type))
    blocks += [finding_text(finding, language) for finding in result.findings_outside_runs()]
    if result.idle_graph and not result.runs and not result.error:
        example = shlex.quote(json.dumps(result.idle_graph.example, ensure_ascii=False))
        blocks.append(text("sandbox.wants_input", language, name=result.idle_graph.name, example=example))
    blocks.append("\n".join(f"- {note.text}" for note in result.notes))
    return "\n\n".join(filter(None, blocks))
