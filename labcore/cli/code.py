"""superstep-lab code"""

import argparse
import json
from pathlib import Path
from typing import Any

from labcore.cli.common import WrongCall, add_output_options
from labcore.cli.run import read_request
from labcore.content import text
from labcore.experiments import experiment, experiments, names


def register(commands: Any) -> None:
    parser = commands.add_parser("code", help="print an experiment's script")
    parser.add_argument("experiment", choices=names())
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="a setting; may be repeated")
    parser.add_argument("--portable", action="store_true", help="for your own project: a real model, and no lab")
    parser.add_argument("--workers-as-tools", action="store_true", help="create_agent in place of create_supervisor")
    parser.add_argument("--corpus", type=Path, metavar="DIR", help="write the briefs for a folder of your own files")
    add_output_options(parser)
    parser.set_defaults(command=code)


def code(options: argparse.Namespace) -> None:
    from labcore.experiments.scripts import FOLDER, Form

    if options.workers_as_tools and not experiment(options.experiment).offers_tool_form:
        offered = [name for name, each in experiments().items() if each.offers_tool_form]
        raise WrongCall(text("take_home.no_tool_form", options.lang, experiments=offered))
    form = Form(options.portable, options.workers_as_tools, str(options.corpus or FOLDER))
    source = read_request(options).script(form).source
    print(json.dumps({"source": source}) if options.json else source.removesuffix("\n"))
