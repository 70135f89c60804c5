"""The command line. Each module here with a `register` is a command."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from labcore.cli.common import WrongCall
from labcore.textfiles import UnreadableFile


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")  # a Windows pipe defaults to a code page
    parser = argparse.ArgumentParser(prog="superstep-lab", description="Learn multi-agent design by experiment.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        if hasattr(module, "register"):
            module.register(commands)
    options = parser.parse_args(arguments)
    try:
        options.command(options)
        sys.stdout.flush()
    except (WrongCall, UnreadableFile) as error:
        print(f"superstep-lab: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
