"""What the commands share. A command imports its heavy parts when it runs, so that --help is quick."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from labcore.content import DEFAULT_LANGUAGE, languages, text


class WrongCall(Exception):
    """Ends the command with its message and status 2."""


class CheckFailed(Exception):
    """Ends the command with its message and status 1."""


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=languages(), default=DEFAULT_LANGUAGE, help="language (default: %(default)s)")
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")


def show_progress(done: int, total: int, language: str) -> None:
    """One line in a terminal. A log gets a line for each tenth."""
    line = text("course.command.progress", language, done=done, total=total)
    if sys.stderr.isatty():
        print(f"\r{line}", end="\n" * (done == total), file=sys.stderr, flush=True)
    elif 10 * done // total > 10 * (done - 1) // total:
        print(line, file=sys.stderr, flush=True)


def add_html_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write the workbench as one offline page")


def check_html_path(options: argparse.Namespace) -> None:
    """Before the run, which may be paid for. `--html script.py` must not cost anyone their script."""
    path = options.html
    if path is None:
        return
    if not path.parent.is_dir() or path.is_dir():
        raise WrongCall(text("html.no_folder", options.lang, path=str(path)))
    if path.is_file() and path.suffix.lower() not in (".html", ".htm") and path.stat().st_size:
        raise WrongCall(text("html.other_file", options.lang, path=str(path)))


def write_html(options: argparse.Namespace, runs: Sequence[Any], notice: str = "") -> None:
    from labcore.workbench.page import html_page

    try:
        options.html.write_text(html_page(runs, options.lang, notice), encoding="utf-8")
    except OSError as error:
        raise WrongCall(text("html.unwritable", options.lang, path=str(options.html), cause=error.strerror)) from error
