"""Takes off what code picks up when it is copied. Every line keeps its number."""

import re
import textwrap

_SHORTEST_LISTING = 3
_FENCE = re.compile(r"\s*(?:```+|~~~+)\s*([\w+-]*)[^`]*$")
_PYTHON = ("", "python", "python3", "py", "pycon", "ipython")
_CODE = re.compile(r'''\s*(import \w|from [\w.]+ import |def \w+\(|\w+ = )|.*("""|\'\'\')''')
_PROMPT = re.compile(r"\s*(?:>>>|\.\.\.:?|In \[[\d ]*\]:)(?: |$)")


def unwrapped(lines: list[str], at: int) -> list[str] | None:
    """Given that Python refused the line `at`: the lines with one wrapping less, if they have any."""
    for unwrap in (_without_fences, _without_numbers, _without_prompts, _without_indent):
        if (bare := unwrap(lines, at)) != lines:
            return bare
    return None


def _without_fences(lines: list[str], at: int) -> list[str]:
    first = next((number for number, line in enumerate(lines) if _FENCE.match(line)), None)
    if first is None:
        return lines
    if any(map(_CODE.match, lines[:first])):  # the fence is in a string, or only the closing one was copied
        return [*lines[:at], "", *lines[at + 1 :]] if _FENCE.match(lines[at]) else lines
    bare: list[str] = []
    block: list[str] = []
    kind = None
    for line in [*lines, "```"]:
        fence = _FENCE.match(line)
        if kind is None:
            bare.append("")
            kind = fence[1].lower() if fence else None
        elif fence and not fence[1] and sum(each.count('"""') for each in block) % 2 == 0:
            bare += [*(_dedented(block) if kind in _PYTHON else [""] * len(block)), ""]
            block, kind = [], None
        else:
            block.append(line)
    return (bare + block)[: len(lines)] if any(bare) else lines


def _without_numbers(lines: list[str], at: int) -> list[str]:
    """A run of rising numbers. The code may follow with no space, and so may itself begin with a digit."""
    digits = re.match(r"\s*(\d{1,5})", lines[at])
    for length in range(len(digits[1]), 0, -1) if digits else ():
        assert digits
        offset = int(digits[1][:length]) - at
        numbered = [re.match(rf"\s*0*{n + offset}(?:[.:](?=\s|$)| *[|│])?(.*)", line) for n, line in enumerate(lines)]
        start = end = at
        while start and numbered[start - 1]:
            start -= 1
        while end < len(lines) and numbered[end]:
            end += 1
        if end - start >= _SHORTEST_LISTING:
            return [*lines[:start], *_dedented([each[1] for each in numbered[start:end] if each]), *lines[end:]]
    return lines


def _without_prompts(lines: list[str], at: int) -> list[str]:
    """In a console's transcript, a line with no prompt is output."""
    if not _PROMPT.match(lines[at]) or any(map(_CODE.match, lines[:at])):
        return lines
    return [line[prompt.end() :] if (prompt := _PROMPT.match(line)) else "" for line in lines]


def _without_indent(lines: list[str], at: int) -> list[str]:
    """A selection often begins after the first line's indent."""
    before = [line for line in lines[:at] if line.strip() and not line.lstrip().startswith("#")]
    indent = lines[at][: len(lines[at]) - len(lines[at].lstrip())]
    rest = [line for line in lines[at:] if line.strip()]
    is_selection = len(rest) >= _SHORTEST_LISTING and all(line.startswith(indent) for line in rest)
    if before and (before[1:] or before[0].rstrip().endswith((":", "(", "[", "{")) or not is_selection):
        return lines
    return [*lines[:at], *(line.removeprefix(indent) for line in lines[at:])]


def _dedented(lines: list[str]) -> list[str]:
    return textwrap.dedent("\n".join(lines).replace("\xa0", " ")).split("\n") if lines else []
