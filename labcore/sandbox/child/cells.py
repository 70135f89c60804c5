"""Turns a script, or one cell of a notebook, into plain Python. Line numbers stay as they are."""

import ast
import re
from dataclasses import dataclass, field

from IPython.core.inputtransformer2 import TransformerManager

from labcore.sandbox.child import pasted

AWAIT = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
_MAGIC = re.compile(r"(\s*)(%{1,2}[a-zA-Z]|!\s*[\w./\[]|pip3? install |[\w, ]+= *[!%]\w|\??[\w.]+\?{1,2}$)")
# These set up a machine or a front end that is not here.
_SET_UP = re.compile(
    r"\s*(?:%%|%?(?:pip3?|uv|conda|mamba)\b|%(?:matplotlib|(?:re)?load_ext|autoreload|dotenv|config)\b"
    r"|!\s*(?:pip3?|uv|conda) [^&;]*$)"
)
_TIMED = re.compile(r"(\s*)%time\s+(\S.*)")
# IPython would report an error in these and go on, and their lines would lose their numbers.
_AROUND_PYTHON = re.compile(r"\s*%%(capture|time|timeit|prun)\b")


@dataclass
class Cell:
    lines: list[str]
    first: int = 1  # the number of its first line in the script
    number: int | None = None  # in a notebook
    skipped: list[int] = field(default_factory=list)
    was_wrapped: bool = False
    is_quiet: bool = False

    def parse(self, filename: str) -> ast.Module:
        """Only a line that Python refuses is taken for a magic. `lines` becomes the plain source."""
        while True:
            try:
                return ast.parse("\n" * (self.first - 1) + "\n".join(self.lines), filename)
            except SyntaxError as error:
                at = (error.lineno or 0) - self.first
                if not 0 <= at < len(self.lines) or not self._mend(at, error):
                    raise

    def _mend(self, at: int, error: SyntaxError) -> bool:
        lines = self.lines
        opening = next((number for number, line in enumerate(lines) if line.strip()[:1] not in ("", "#")), at)
        if self.number and lines[opening].startswith("%%"):  # Python may have stumbled further down, in its body
            return self._replace_magic(opening)
        if "U+00A0" in error.msg and "\xa0" in lines[at]:  # code copied from a web page
            lines[at] = lines[at].replace("\xa0", " ")
        elif bare := pasted.unwrapped(lines, at):
            self.lines, self.was_wrapped = bare, True
        elif timed := _TIMED.match(lines[at]):
            lines[at] = timed[1] + timed[2]
        else:
            return bool(_MAGIC.match(lines[at])) and self._replace_magic(at)
        return True

    def _replace_magic(self, at: int) -> bool:
        lines, last = self.lines, at
        indent = lines[at][: len(lines[at]) - len(lines[at].lstrip())]
        whole_cell = self.number and lines[at].lstrip().startswith("%%") and not _AROUND_PYTHON.match(lines[at])
        while last + 1 < len(lines) and (whole_cell or lines[last].endswith("\\")):
            last += 1
        if not whole_cell and _SET_UP.match(lines[at]):
            self.is_quiet |= lines[at].lstrip().startswith("%%capture")
            self.skipped.append(self.first + at)
            plain = f"{indent}pass" if indent else ""
        else:
            plain = indent + TransformerManager().transform_cell("\n".join(lines[at : last + 1]).lstrip()).strip()
        if plain == lines[at] or "\n" in plain:
            return False
        lines[at : last + 1] = [plain, *[""] * (last - at)]
        return True
