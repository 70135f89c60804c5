"""A run as text for a terminal."""

import json
import textwrap
from collections.abc import Iterable

from labcore.content import number, text
from labcore.experiments.sentences import sentence
from labcore.findings import explain
from labcore.findings.examples import scripts
from labcore.trace.run import Finding, Run
from labcore.views.narration.metrics import caveats, metric_lines

WIDTH = 100


def summary(run: Run, language: str) -> str:
    peaks = [(agent, f"≈{number(peak, language)}") for agent, peak in run.peaks().items()]
    final = run.final_state if isinstance(run.final_state, dict) and not run.metrics else {}
    blocks = [
        textwrap.fill(sentence(run, language), WIDTH),
        f"{run.error.type}: {run.error.message.partition(chr(10))[0][:300]}" if run.error else "",
        _block("peaks", peaks, language),
        _block("metrics", ((line.label, line.value) for line in metric_lines(run, language)), language),
        textwrap.fill(caveats(run, language), WIDTH),
        _block("leaked", ((d, run.evidence["titles"][d]) for d in run.evidence.get("leaked_documents", [])), language),
        _block("state", ((key, _shortened(value)) for key, value in final.items()), language),
        *(finding_text(finding, language) for finding in run.findings),
        text("controls.simulated", language) if run.calls and run.model == "simulated" else "",
    ]
    return "\n\n".join(filter(None, blocks))


def finding_text(finding: Finding, language: str) -> str:
    told = explain(finding, language)
    parts = (told.cause, f"{text('workbench.fix', language)} {told.fix}", told.note)
    body = (textwrap.fill(part, WIDTH, initial_indent="  ", subsequent_indent="  ") for part in parts if part)
    lines = [f"{told.title} [{finding.code}]", *body]
    if told.example:
        lines.append(f"  {text('workbench.example_file', language)} {scripts(language)[told.example]}")
    return "\n".join(lines)


def _shortened(value: object) -> str:
    return textwrap.shorten(json.dumps(value, ensure_ascii=False), 300, placeholder=" …")


def _block(name: str, rows: Iterable[tuple[str, str]], language: str) -> str:
    listed = list(rows)
    width = max((len(label) for label, _ in listed), default=0)
    lines = [f"  {label:<{width}}  {value}" for label, value in listed]
    return "\n".join([text(f"narration.block.{name}", language), *lines]) if lines else ""
