"""superstep-lab run"""

import argparse
import sys
from dataclasses import replace
from typing import Any

from labcore.cli.common import WrongCall, add_html_option, add_output_options, check_html_path, write_html
from labcore.cli.dotenv import load_dotenv
from labcore.cli.sources import add_source_options, read_connection, read_corpus, read_project
from labcore.content import text
from labcore.experiments import experiment, names
from labcore.interrupts import end_process, on_interrupt

TRACE_SECONDS = 15  # how long the command stays, after its result is printed, for a trace to be sent


def register(commands: Any) -> None:
    parser = commands.add_parser("run", help="run an experiment; print a summary or the Run")
    parser.add_argument("experiment", choices=names())
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting; may be repeated")
    add_output_options(parser)
    add_html_option(parser)
    real = add_source_options(parser)
    real.add_argument("--budget", type=int, metavar="TOKENS", help="end the run at this many (default: 500000)")
    real.add_argument("--timeout", type=float, metavar="SECONDS", help="how long it may write nothing (default: 120)")
    real.add_argument("--verbatim-briefs", action="store_true", help="give each worker its brief unchanged")
    parser.set_defaults(command=run)


def run(options: argparse.Namespace) -> None:
    from labcore.exports.summary import summary
    from labcore.runner.live import LiveRun
    from labcore.views.narration.provider import notes

    language = options.lang
    check_html_path(options)
    if options.model or options.langfuse:
        load_dotenv(options.api_key_env, language)
    project = read_project(options, language)
    connection = _with_limits(read_connection(options, language), options)
    live = LiveRun(read_request(options), connection, project, paced=False)
    with on_interrupt(live.stop if connection else end_process):  # what was paid for is kept
        result = live.wait()
        told = "\n\n".join([summary(result, language), *notes(result, language)])
        print(result.model_dump_json() if options.json else told, flush=True)
    if options.html:
        write_html(options, [result])
    if trace := live.trace:
        problem_key = trace.problem if trace.finished.wait(TRACE_SECONDS) else "unreachable"
        outcome = text(f"models.trace.{problem_key}", language) if problem_key else trace.url
        print(f"Langfuse: {outcome}", file=sys.stderr)


def read_request(options: argparse.Namespace) -> Any:
    from labcore.archive.documents import builtin_archive
    from labcore.runner.defaults import covering
    from labcore.runner.request import Request

    settings = read_settings(experiment(options.experiment).Settings, options.set, options.lang)
    archive = read_corpus(options, options.lang) or builtin_archive(options.lang)
    return Request(options.experiment, covering(options.experiment, settings, archive), options.lang, archive)


def _with_limits(connection: Any, options: argparse.Namespace) -> Any:
    from labcore.models.connection import MAX_BUDGET, MAX_TIMEOUT

    given = {"budget": options.budget, "timeout": options.timeout, "verbatim": options.verbatim_briefs or None}
    given = {name: value for name, value in given.items() if value is not None}
    if given and connection is None:
        raise WrongCall(text("models.problem.needs_model", options.lang))
    for name, high in (("budget", MAX_BUDGET), ("timeout", MAX_TIMEOUT)):
        if not 1 <= given.get(name, 1) <= high:
            allowed = text("problem.range", options.lang, low=1, high=high)
            value = str(given[name])
            raise WrongCall(text("problem.wrong_value", options.lang, name=f"--{name}", value=value, allowed=allowed))
    return connection and replace(connection, **given)


def read_settings(declaration: Any, flags: list[str], language: str) -> Any:
    for flag in flags:
        if "=" not in flag:
            allowed = ", ".join(declaration.controls())
            raise WrongCall(text("problem.not_key_value", language, value=flag, allowed=allowed))
    written = {name.strip(): value for name, _, value in (flag.partition("=") for flag in flags)}
    settings, problems = declaration.parse(written, language)
    if problems:
        raise WrongCall("\n".join(problems))
    return settings
