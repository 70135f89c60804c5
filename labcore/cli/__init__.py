"""The command line. Each module here with a `register` is a command."""

import argparse
import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from labcore.interrupts import end_process, on_interrupt


def main(arguments: Sequence[str] | None = None) -> int:
    with on_interrupt(end_process):
        return _carry_out(arguments)


def _carry_out(arguments: Sequence[str] | None) -> int:
    from labcore.cli.common import CheckFailed, WrongCall  # here, where Ctrl+C is already taken care of
    from labcore.textfiles import UnreadableFile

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
    except (WrongCall, UnreadableFile, CheckFailed) as error:
        print(f"superstep-lab: {error}", file=sys.stderr)
        return 1 if isinstance(error, CheckFailed) else 2
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
