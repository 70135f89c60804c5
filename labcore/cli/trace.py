"""superstep-lab trace"""

import argparse
import json
import shlex
import sys
import textwrap
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from labcore.cli.checks import add_check_options, check, read_limits
from labcore.cli.common import WrongCall, add_html_option, add_output_options, check_html_path, write_html
from labcore.content import text

if TYPE_CHECKING:
    from labcore.sandbox import ScriptResult


def register(commands: Any) -> None:
    parser = commands.add_parser("trace", help="run a LangGraph script; print its Runs and findings")
    parser.add_argument(
        "script", metavar="PATH", help="a script, a notebook, FILE.py:GRAPH, a folder, a zip or a langgraph.json"
    )
    parser.add_argument("--input", metavar="JSON", help="the input, for a script that only builds a graph")
    parser.add_argument(
        "--answers", nargs="+", action="extend", default=[], metavar="TEXT", help="what input() returns, in order"
    )
    add_output_options(parser)
    parser.add_argument(
        "--watch-reads", action="store_true", help="note the keys that each node reads; a dict state is then a subclass"
    )
    add_html_option(parser)
    add_check_options(parser)
    parser.set_defaults(command=trace)


def trace(options: argparse.Namespace) -> None:
    from labcore.sandbox import containment, trace_script, uncontained_warning
    from labcore.sandbox.entries import open_path
    from labcore.sandbox.result import without_escapes
    from labcore.sandbox.sources import parse_input

    language = options.lang
    read_limits(options)
    check_html_path(options)
    source, start = open_path(options.script, language)
    try:
        given = None if options.input is None else parse_input(options.input, language)
    except ValueError as error:
        raise WrongCall(str(error)) from error
    if containment() == "none":
        print(uncontained_warning(language), file=sys.stderr)
    result = trace_script(
        source, language=language, input=given, watch_reads=options.watch_reads, start=start, answers=options.answers
    )
    if options.html:
        write_html(options, result.timelines, without_escapes(_outside_runs(result, language)))
    with suppress(BrokenPipeError):  # a check must fail under `| head` too
        print(result.model_dump_json() if options.json else without_escapes(report(result, language)), flush=True)
    check(result, options)


def report(result: "ScriptResult", language: str) -> str:
    from labcore.exports.summary import WIDTH, summary
    from labcore.trace.threads import threads_of
    from labcore.views.narration.invocations import what_was_checked

    blocks = [
        _block(text("sandbox.printed", language), result.stdout),
        _block(text("sandbox.warned", language), result.stderr),
    ]
    for group, run in zip(threads_of(result.runs), result.timelines, strict=True):
        numbers = {"number": [index + 1 for index in group], "count": len(result.runs)}
        title = text("timeline.invocations" if group[1:] else "sandbox.invocation", language, **numbers)
        blocks.append(_block(title, summary(run, language)))
    if result.is_clean():
        checked = f"{text('checked.title', language)} {what_was_checked(result.runs, language)}"
        blocks.append(textwrap.fill(checked, WIDTH))
    return "\n\n".join(filter(None, [*blocks, _outside_runs(result, language)]))


def _block(title: str, body: str) -> str:
    return f"== {title} ==\n{body.rstrip()}" if body.strip() else ""


def _outside_runs(result: "ScriptResult", language: str) -> str:
    from labcore.exports.summary import finding_text

    blocks = []
    if result.error:
        blocks.append(_block(result.error.heading(language), result.error.message or result.error.type))
    blocks += [finding_text(finding, language) for finding in result.findings_outside_runs()]
    if result.unrun_graph and not result.error and all(note.code != "input_used" for note in result.notes):
        example = shlex.quote(json.dumps(result.unrun_graph.example, ensure_ascii=False))
        blocks.append(text("sandbox.wants_input", language, name=result.unrun_graph.name, example=example))
    blocks.append("\n".join(f"- {note.text}" for note in result.notes))
    return "\n\n".join(filter(None, blocks))
