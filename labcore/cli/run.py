"""superstep-lab run"""

import argparse
from typing import Any

from labcore.cli.common import WrongCall, add_output_options
from labcore.content import text
from labcore.experiments import EXPERIMENTS, experiment


def register(commands: Any) -> None:
    parser = commands.add_parser("run", help="run an experiment; print a summary or the Run")
    parser.add_argument("experiment", choices=EXPERIMENTS)
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting; may be repeated")
    add_output_options(parser)
    parser.set_defaults(command=run)


def run(options: argparse.Namespace) -> None:
    from labcore.narration.plain import summary
    from labcore.runner.request import Request, execute

    settings = read_settings(experiment(options.experiment).Settings, options.set, options.lang)
    result = execute(Request(options.experiment, settings, options.lang))
    print(result.model_dump_json() if options.json else summary(result, options.lang))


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
