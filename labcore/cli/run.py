"""superstep-lab run"""

import argparse
import sys
from dataclasses import replace
from typing import Any

from labcore.cli.common import WrongCall, add_output_options
from labcore.cli.sources import add_source_options, load_dotenv, read_connection, read_corpus
from labcore.content import text
from labcore.experiments import EXPERIMENTS, experiment

TRACE_SECONDS = 15  # how long the command stays, after its result is printed, for a trace to be sent


def register(commands: Any) -> None:
    parser = commands.add_parser("run", help="run an experiment; print a summary or the Run")
    parser.add_argument("experiment", choices=EXPERIMENTS)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting; may be repeated")
    add_output_options(parser)
    real = add_source_options(parser)
    real.add_argument("--budget", type=int, metavar="TOKENS", help="end the run at this many (default: 500000)")
    real.add_argument("--timeout", type=float, metavar="SECONDS", help="how long it may be silent (default: 120)")
    real.add_argument("--verbatim-briefs", action="store_true", help="give each worker its brief unchanged")
    parser.set_defaults(command=run)


def run(options: argparse.Namespace) -> None:
    from labcore.models.connection import BadSetting
    from labcore.narration.plain import summary
    from labcore.narration.provider import notes
    from labcore.runner.live import LiveRun
    from labcore.runner.request import Request
    from labcore.runner.tracing import host_project

    language = options.lang
    settings = read_settings(experiment(options.experiment).Settings, options.set, language)
    load_dotenv(options, language)
    connection = _with_limits(read_connection(options, language), options)
    request = Request(options.experiment, settings, language, read_corpus(options, language))
    try:
        project = host_project(language)
    except BadSetting as problem:  # the run is still worth having
        project = None
        print(f"Langfuse: {problem}", file=sys.stderr)
    live = LiveRun(request, connection, project, paced=False)
    try:
        result = live.wait()
    except KeyboardInterrupt:
        if connection is None:
            raise
        live.stop()  # what was paid for is kept
        result = live.wait()
    told = "\n\n".join([summary(result, language), *notes(result, language)])
    print(result.model_dump_json() if options.json else told, flush=True)
    if trace := live.trace:
        problem_key = trace.problem if trace.finished.wait(TRACE_SECONDS) else "unreachable"
        outcome = text(f"models.trace.{problem_key}", language) if problem_key else trace.url
        print(f"Langfuse: {outcome}", file=sys.stderr)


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
