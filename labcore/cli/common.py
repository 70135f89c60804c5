"""What the commands share. A command imports its heavy parts when it runs, so that --help is quick."""

import argparse

from labcore.content import DEFAULT_LANGUAGE, languages


class WrongCall(Exception):
    """Ends the command with its message and status 2."""


def add_output_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=languages(), default=DEFAULT_LANGUAGE, help="language (default: %(default)s)")
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")
