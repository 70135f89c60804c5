"""A run as a Markdown report: what happened, the figures, the findings, the diagram, and what it wrote."""

import json
import re
from collections.abc import Iterable, Sequence

from labcore.content import number, text
from labcore.experiments.sentences import run_sentence
from labcore.exports.mermaid import mermaid
from labcore.findings import explain
from labcore.settings import spell
from labcore.trace.run import Run
from labcore.views.comparison import compare, figure_label, figure_value, figures_of
from labcore.views.narration.comparison import divergence_sentence
from labcore.views.narration.metrics import caveats

_LONGEST_STATE = 20_000  # characters; the Run file has it whole


def markdown_report(run: Run, language: str, pinned: Run | None = None) -> str:
    def say(key: str) -> str:
        return text(f"downloads.report.{key}", language)

    settings = [(name, spell(value)) for name, value in run.settings.items()]
    figures = [(figure_label(name, language), figure_value(name, v, language)) for name, v in figures_of(run).items()]
    measured = _table([text("compare.measure", language), say("value")], figures)
    peaks = [(agent, f"≈{number(peak, language)}") for agent, peak in run.peaks().items()]
    sections = {
        "error": run.error and _fenced(f"{run.error.type}: {run.error.message}", "text"),
        "comparison": pinned and _comparison(pinned, run, language),
        "settings": _table([text("compare.setting", language), say("value")], settings),
        "figures": f"{measured}\n\n{_plain(caveats(run, language))}".strip(),
        "windows": _table([say("agent"), "Tokens"], peaks),
        "findings": "\n\n".join(_findings(run, language)),
        "graph": run.graphs and _fenced(mermaid(run), "mermaid"),
        "written": "\n\n".join(
            f"### {_plain(section['title'])}\n\n{_prose(section['text'])}" for section in run.evidence.get("report", [])
        ),
        "state": not run.metrics and run.final_state is not None and _final_state(run),
    }
    model = text("controls.simulated", language) if run.model == "simulated" else run.model
    blocks = [
        f"# Superstep Lab: {_plain(run.experiment or say('title'))}",
        _with_code(run_sentence(run, language)),
        f"*{_plain(model)}*" if model and run.calls else "",
        *(f"## {say(name)}\n\n{body}" for name, body in sections.items() if body),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _comparison(pinned: Run, run: Run, language: str) -> str:
    found = compare(pinned, run, language)
    names = ("original", "branch") if "fork" in run.evidence else ("pinned", "current")
    setting, measure, change, *sides = (
        text(f"compare.{name}", language) for name in ("setting", "measure", "change", *names)
    )
    blocks = [
        _with_code(divergence_sentence(found.divergence, language)),
        _table(sides, [found.divergence.sides] if found.divergence else []),
        _table([setting, *sides], found.settings),
        _table([measure, *sides, change], [figure[1:5] for figure in found.figures]),
    ]
    return "\n\n".join(filter(None, blocks))


def _findings(run: Run, language: str) -> Iterable[str]:
    for told in (explain(finding, language) for finding in run.findings):
        yield f"### {_with_code(told.title)}"
        yield _with_code(told.cause)
        yield f"**{text('workbench.fix', language)}** {_with_code(told.fix)}"
        if told.link:
            yield f"{text('workbench.example_file', language)} `/{told.link}`"


def _final_state(run: Run) -> str:
    written = json.dumps(run.final_state, ensure_ascii=False, indent=2)
    return _fenced(written[:_LONGEST_STATE] + ("\n…" if written[_LONGEST_STATE:] else ""), "json")


def _plain(words: str) -> str:
    return re.sub(r"[\\`*\[\]<>|&~#$!]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(words.split()))


def _with_code(words: str) -> str:
    """For the lab's own sentences, in which pairs of backticks mark code."""
    parts = re.split(r"`([^`]+)`", " ".join(words.split()))
    return "".join(f"`{part}`" if at % 2 else _plain(f".{part}.")[1:-1] for at, part in enumerate(parts))


def _prose(markdown: str) -> str:
    """A model's lists and tables stay. Links, images, HTML and fences become text."""
    return re.sub(r"[\\\[<`~]", r"\\\g<0>", markdown)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    lines = [map(_plain, header), ["---"] * len(header), *(map(_plain, row) for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines) if rows else ""


def _fenced(code: str, kind: str) -> str:
    fence = "`" * max([3, *(len(ticks) + 1 for ticks in re.findall("`+", code))])
    return f"{fence}{kind}\n{code.rstrip()}\n{fence}"
