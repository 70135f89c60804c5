"""A finding in words."""

from dataclasses import dataclass
from typing import Any

from labcore.content import has, text
from labcore.findings.examples import example_for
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
    example: str = ""  # the name of a script that has the fix: see examples.py
    link: str = ""  # opens that script in the Playground; relative to the lab's address


def explain(finding: Finding, language: str) -> Explanation:
    try:
        return _explain(finding.code, finding, language)
    except KeyError:  # a saved Run may come from another version of the lab
        return _explain("unknown", finding, language)


def _explain(code: str, finding: Finding, language: str) -> Explanation:
    values = {name: as_code(value) for name, value in finding.details.items()}
    values |= {"code": as_code(finding.code), "nodes": as_code(own_nodes(finding))}
    if finding.nodes:
        values["node"] = as_code(finding.nodes[0])
    if finding.key is not None:
        values |= {"key": as_code(finding.key), "bare_key": _bare(finding.key)}

    def part(name: str) -> str:
        special = f"finding.{code}.{finding.details.get('variant')}.{name}"
        return text(special if has(special, language) else f"finding.{code}.{name}", language, **values)

    noted = finding.maybe_intended and has(f"finding.{code}.note", language)
    example = example_for(finding)
    link = example and f"playground?start={example}&lang={language}"
    cause = part("cause")
    if "same_in" in values:
        cause += f" {text('findings.same_in', language, nodes=[as_code(node) for node in finding.details['same_in']])}"
    return Explanation(part("title"), cause, part("fix"), part("note") if noted else "", example, link)


def own_nodes(finding: Finding) -> list[str]:
    """Without those in which the same fault showed again."""
    return [node for node in finding.nodes if node not in finding.details.get("same_in", ())]


def as_code(value: Any) -> Any:
    if isinstance(value, list):
        return [as_code(item) for item in value[:_LONGEST_LIST]] + ["…"] * (len(value) > _LONGEST_LIST)
    return value if isinstance(value, int | float) else f"`{_bare(str(value))}`"


def _bare(name: str) -> str:
    """A learner's name, made unable to close the code span that holds it."""
    name = " ".join(name.replace("`", "'").split()) or "''"
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"
