"""IPython itself runs a script's magics. Here is what differs: nothing is installed or fetched, and output is text."""

import builtins
import re
import subprocess
from functools import cache, partial
from types import ModuleType
from typing import Any

import IPython
import IPython.display
from IPython.core.interactiveshell import InteractiveShell
from IPython.lib.pretty import pretty
from IPython.utils.text import SList
from langchain_core.runnables.graph import Graph
from langgraph.pregel import Pregel
from traitlets.config import Config

from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.stand_ins.keys import module

LONGEST_VALUE = 5000  # characters shown of one value
_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_OUTSIDE = re.compile(
    r"(^|&&|\|\||;)[ \t]*((?:sudo |python3? -m |\S*/python[\d.]* -m )?"
    r"(?:pip3?|uv|uvx|conda|mamba|poetry|apt|apt-get|brew|npm|npx|wget|curl|git clone|docker|ollama|langgraph)\b"
    r"(?:\\\n|[^;&\n]|&(?!&))*)",
    re.MULTILINE,
)

skipped_commands: list[str] = []


def install(channel: Channel, main: ModuleType, *, is_notebook: bool) -> None:
    def run(command: str) -> str:
        def skip(found: re.Match[str]) -> str:
            skipped_commands.append(found[2])
            channel.note("command", " ".join(found[2].split()[:2]))
            return f"{found[1]} cd . "  # does nothing, in any shell

        ended = subprocess.run(
            _OUTSIDE.sub(skip, command), shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        return ended.stdout.decode(errors="replace")

    class Shell(InteractiveShell):
        def system(self, cmd: str) -> None:
            print(run(self.var_expand(cmd, depth=1)), end="")

        def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
            printed = run(self.var_expand(cmd, depth=depth + 1))
            return SList(printed.splitlines()) if split else printed

        def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
            if magic_name in ("bash", "sh"):
                return print(run(cell), end="")
            return super().run_cell_magic(magic_name, line, cell)

        def ask_exit(self) -> None:
            raise SystemExit

        def showtraceback(self, *arguments: Any, **options: Any) -> None:
            raise  # IPython would print the error of a `%run`, and go on

    @cache
    def get_ipython() -> InteractiveShell:
        config = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"colors": "nocolor"}})
        shell = Shell.instance(config=config, user_module=main, user_ns=vars(main))
        vars(builtins)["display"] = display
        return shell

    def display(*shown: Any, **options: Any) -> None:
        for value in shown:
            show(channel, value)

    def draw(blank: Any, *arguments: Any, **options: Any) -> Any:
        channel.note("picture")
        return blank

    for name, blank in (("draw_mermaid_png", _PNG_SIGNATURE), ("draw_png", _PNG_SIGNATURE), ("draw_ascii", "")):
        setattr(Graph, name, staticmethod(partial(draw, blank)))
    vars(builtins).update(display=display, get_ipython=get_ipython)
    vars(IPython.display).update(display=display, clear_output=lambda *arguments, **options: None)
    if is_notebook:  # in a plain script, `IPython.get_ipython()` is how code learns that it is in none
        vars(IPython)["get_ipython"] = get_ipython
    module("nest_asyncio", apply=lambda *arguments: None)


def show(channel: Channel, value: Any) -> None:
    if isinstance(value, Pregel | IPython.display.Image | IPython.display.SVG):
        channel.note("picture")
    elif isinstance(value, IPython.display.DisplayObject):
        print(value.data)
    else:
        written = pretty(value)
        print(written if len(written) <= LONGEST_VALUE else f"{written[:LONGEST_VALUE]}…")
