"""superstep-lab site"""

import argparse
import json
from functools import partial
from pathlib import Path
from typing import Any

from labcore.cli.common import WrongCall, add_output_options, show_progress
from labcore.cli.course import add_course_option, take_course
from labcore.content import text


def register(commands: Any) -> None:
    parser = commands.add_parser("site", help="write the path and the experiments as a site for any file host")
    parser.add_argument("folder", type=Path, metavar="DIR")
    add_course_option(parser)
    add_output_options(parser)
    parser.set_defaults(command=site)


def site(options: argparse.Namespace) -> None:
    folder, language = options.folder.expanduser(), options.lang
    take_course(options.course, language)
    from labcore.ui.features.site.writing import NoSite, write_site

    try:
        written = write_site(folder, partial(show_progress, language=language))
    except NoSite as refusal:
        raise WrongCall(text(f"course.command.site_{refusal.reason}", language, **refusal.values)) from None
    except OSError as error:
        raise WrongCall(text("html.unwritable", language, path=str(folder), cause=error.strerror)) from error
    told = text("course.command.site_written", language, path=str(folder), **written)
    print(json.dumps({"folder": str(folder), **written}) if options.json else told)
