"""Sentences for one run, for N0 against N4, and for the sweep."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from labcore.content import text
from labcore.experiments.architectures.sentence import sentence as architectures_sentence
from labcore.experiments.context import LEVERS
from labcore.trace.compactions import compactions_of
from labcore.trace.run import Run
from labcore.views.cost import Price, usage_of
from labcore.views.outcomes import Outcome


def sentence(run: Run, language: str) -> str | None:
    if run.error is not None:
        return architectures_sentence(run, language)
    compactions, usage = compactions_of(run), usage_of(run.calls)
    removed = Counter(each.kind for each in compactions for _ in each.removed)
    lead = run.calls[0].agent
    said: dict[str, dict[str, Any]] = {"peak": {"agent": lead, "peak": run.peaks()[lead]}}
    if any(finding.code == "summary_lost_task" for finding in run.findings):
        said["lost"] = {}
    elif removed["summary"]:
        said["summaries"] = {"count": sum(each.kind == "summary" for each in compactions)}
    elif removed["cleared"]:
        said["cleared"] = {"count": removed["cleared"]}
    elif run.settings["compaction"] != "none":
        said["unneeded"] = {}
    if "coverage" in run.metrics and "lost" not in said:
        said["covered"] = {"coverage": round(100 * run.metrics["coverage"])}
    cache = "cache_counted" if usage.cache_counted else "cache_modelled"
    said[cache] = {"share": round(100 * usage.cached_share), "tokens": usage.tokens_in}
    return " ".join(text(f"context.told.{key}", language, **values) for key, values in said.items())


def verdict(first: Outcome, last: Outcome, price: Price, language: str) -> str:
    if not last.finished:
        return text("context.verdict.unfinished", language)
    if not first.finished:
        return text("context.verdict.only_last", language, peak=last.peak)
    shares = {
        name: round(100 * (last.measure(name, price) or 0) / (first.measure(name, price) or 1))
        for name in ("peak", "tokens", "cost", "cached_cost")
    }
    return text("context.verdict.shares", language, **shares)


def sweep_verdicts(outcomes: Iterable[Outcome], price: Price, language: str) -> list[str]:
    """For each lever, the sizes at which it saves tokens and yet costs more, and the size from which it pays."""
    runs = {(each.name, each.subtopics): each for each in outcomes}
    told = []
    for lever in LEVERS:
        pairs = [
            (runs[lever, size], each) for (name, size), each in runs.items() if name == "N0" and (lever, size) in runs
        ]
        fewer = [(own, plain) for own, plain in pairs if own.finished and plain.finished and own.tokens < plain.tokens]
        sizes: dict[bool, list[int]] = {True: [], False: []}
        for own, plain in fewer:
            sizes[own.usage.dollars_with_cache(price) < plain.usage.dollars_with_cache(price)].append(own.subtopics)
        said = {
            "dearer": sizes[False],
            "pays": sizes[True],
            "fits": [own.subtopics for own, plain in pairs if own.finished and plain.overflowed],
        }
        parts = [text(f"context.sweep.{key}", language, sizes=its) for key, its in said.items() if its]
        name = text(f"context.sweep.lever.{lever}", language)
        told.append(f"{name}: {' '.join(parts) or text('context.sweep.nothing', language)}")
    return told
