"""superstep-lab course, and the --course of other commands"""

import argparse
import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

from labcore.cli.common import CheckFailed, WrongCall, add_output_options, show_progress
from labcore.content import text
from labcore.coursefiles import VARIABLE, Mistake


def register(commands: Any) -> None:
    parser = commands.add_parser("course", help="start a course of your own, or check one")
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    for command, about in ((new, "start a course folder"), (check, "run its every step, solution and wrong answer")):
        action = actions.add_parser(command.__name__, help=about)
        action.add_argument("folder", type=Path, metavar="DIR")
        add_output_options(action)
        action.set_defaults(command=command)


def add_course_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--course", type=Path, metavar="DIR", help="a course folder; its code runs with your rights")


def take_course(given: Path | None, language: str) -> None:
    if (folder := given or os.environ.get(VARIABLE)) and (mistakes := _read(Path(folder), language)):
        raise WrongCall("\n".join(_line(each) for each in _told(mistakes, language)))


def _read(folder: Path, language: str) -> list[Mistake]:
    from labcore.course.folder import mistakes_on_reading, use

    use(None)
    if not (folder.expanduser() / "course.yaml").is_file():
        raise WrongCall(text("course.command.no_course", language, path=str(folder)))
    use(folder)
    return mistakes_on_reading()


def _told(mistakes: list[Mistake], language: str) -> list[dict[str, Any]]:
    from labcore.course.folder import use

    use(None)  # the mistake may be in the course's own words
    return [
        {
            "file": str(each.file),
            "line": each.line,
            "message": text(f"course.mistake.{each.reason}", language, **each.values),
        }
        for each in mistakes
    ]


def _line(told: dict[str, Any]) -> str:
    return "{file}:{line}: {message}".format_map(told)


def new(options: argparse.Namespace) -> None:
    from labcore.course.folder import start, use

    use(None)
    folder, language = options.folder.expanduser(), options.lang
    try:
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise WrongCall(text("course.command.not_empty", language, path=str(folder)))
        start(folder, language)
    except OSError as error:
        raise WrongCall(text("html.unwritable", language, path=str(folder), cause=error.strerror)) from error
    told = text("course.command.started", language, path=str(folder))
    print(json.dumps({"folder": str(folder)}) if options.json else told)


def check(options: argparse.Namespace) -> None:
    mistakes, tried = _read(options.folder, options.lang), []
    if not mistakes:
        from labcore.course.rehearsal import trials

        for name, trial in (todo := trials()).items():
            try:
                with redirect_stdout(sys.stderr):  # the course's scripts may print
                    trial()
            except Mistake as mistake:
                mistakes.append(mistake)
            tried.append(name)
            show_progress(len(tried), len(todo), options.lang)
    told = _told(mistakes, options.lang)
    if options.json:
        print(json.dumps({"passed": not mistakes, "checked": tried, "mistakes": told}))
    else:
        print("\n".join(map(_line, told)) or text("course.command.sound", options.lang, count=len(tried)))
    if mistakes:
        raise CheckFailed(text("course.command.mistakes", options.lang, count=len(mistakes)))
