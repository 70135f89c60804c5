"""The options of `trace` that fail a build."""

import argparse
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from labcore.cli.common import CheckFailed, WrongCall
from labcore.content import text

if TYPE_CHECKING:
    from labcore.sandbox import ScriptResult

_LIMIT = re.compile(r"(.+)=\s*([0-9]{1,12}|[0-9]{1,3}(?:[_,][0-9]{3}){1,3})\s*")


def add_check_options(parser: argparse.ArgumentParser) -> None:
    checks = parser.add_argument_group("checks, for CI", "One that fails ends the command with status 1.")
    checks.add_argument(
        "--max-context",
        action="append",
        default=[],
        metavar="AGENT=TOKENS",
        help="the most that this agent's window may hold; may be repeated",
    )
    checks.add_argument("--fail-on-findings", action="store_true", help="fail if there is any finding")


def read_limits(options: argparse.Namespace) -> list[tuple[str, int]]:
    limits = []
    for flag in options.max_context:
        if not (match := _LIMIT.fullmatch(flag)):
            raise WrongCall(text("check.bad_limit", options.lang, value=flag))
        limits.append((match[1].strip(), int(re.sub("[_,]", "", match[2]))))
    return limits


def check(result: "ScriptResult", options: argparse.Namespace) -> None:
    from labcore.sandbox.result import without_escapes

    if (options.max_context or options.fail_on_findings) and (failures := list(_failures(result, options))):
        raise CheckFailed(without_escapes("\n".join(failures)))


def _failures(result: "ScriptResult", options: argparse.Namespace) -> Iterator[str]:
    from labcore.sandbox.result import without_escapes
    from labcore.trace.run import peaks_of

    language, peaks = options.lang, peaks_of(result.runs)
    # What did not run, or was not recorded, has not passed.
    whole = result.error is None and result.is_wholly_checked()
    for agent, limit in read_limits(options):
        if agent not in peaks and whole:
            told = text("check.no_agent" if peaks else "check.no_agents", language, agent=agent, agents=list(peaks))
            raise WrongCall(without_escapes(told))
        if peaks.get(agent, 0) > limit:
            yield text("check.over", language, agent=agent, tokens=peaks[agent], limit=limit)
    if options.fail_on_findings and result.findings:
        yield text("check.findings", language, codes=list(dict.fromkeys(f.code for f in result.findings)))
    if result.error:
        yield text("check.error", language, error=result.error.heading(language))
    elif not whole or not result.runs:
        yield text("check.partly" if result.runs else "check.no_runs", language)
