"""A finding in words."""

from dataclasses import dataclass
from typing import Any

from labcore.content import has, text
from labcore.trace.run import Finding

_LONGEST_NAME = 80
_LONGEST_LIST = 10


@dataclass(frozen=True)
class Explanation:
    """Plain text in which `backticks` mark code. `note` is empty unless the pattern may be intended."""

    title: str
    cause: str
    fix: str
    note: str = ""


def explain(finding: Finding, language: str) -> Explanation:
    try:
        return _explain(finding.code, finding, language)
    except KeyError:  # a saved Run may come from another version of the lab
        return _explain("unknown", finding, language)


def _explain(code: str, finding: Finding, language: str) -> Explanation:
    values = {name: _as_code(value) for name, value in finding.details.items()}
    values |= {"code": _as_code(finding.code), "nodes": _as_code(finding.nodes)}
    if finding.nodes:
        values["node"] = _as_code(finding.nodes[0])
    if finding.key is not None:
        values |= {"key": _as_code(finding.key), "bare_key": _bare(finding.key)}

    def part(name: str) -> str:
        special = f"finding.{code}.{finding.details.get('variant')}.{name}"
        return text(special if has(special, language) else f"finding.{code}.{name}", language, **values)

    noted = finding.maybe_intended and has(f"finding.{code}.note", language)
    return Explanation(part("title"), part("cause"), part("fix"), part("note") if noted else "")


def _as_code(value: Any) -> Any:
    if isinstance(value, list):
        return [_as_code(item) for item in value[:_LONGEST_LIST]] + ["…"] * (len(value) > _LONGEST_LIST)
    return value if isinstance(value, int | float) else f"`{_bare(str(value))}`"


def _bare(name: str) -> str:
    """A learner's name, made unable to close the code span that holds it."""
    name = " ".join(name.replace("`", "'").split()) or "''"
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
