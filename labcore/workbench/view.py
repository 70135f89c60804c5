"""All that the browser needs to show a Run and scrub through it with no further trip to the server."""

import json
from dataclasses import asdict
from typing import Any

from labcore.content import text
from labcore.experiments.sentences import run_sentence
from labcore.exports.mermaid import arrow_line, box_line, quoted
from labcore.exports.outline import outline
from labcore.findings import explain
from labcore.runner.request import SIMULATED, Request
from labcore.trace.compactions import compactions_of
from labcore.trace.run import Run, Step
from labcore.views.curves import charts_of
from labcore.views.frames import frames_of, telling_step
from labcore.views.listing import Listing
from labcore.views.per_run_cache import PerRunCache
from labcore.views.pool import shown_pool
from labcore.views.provenance import added_by
from labcore.views.replacements import replacements
from labcore.views.turns import turns_of
from labcore.views.windows import PARTS, Origins


def view_bytes(run: Run, language: str) -> bytes:
    frames, origins, opening = frames_of(run), Origins(run), telling_step(run)
    listing, turns = Listing(run), turns_of(run, frames)
    last = turns[-1].end if turns else 0
    view = {
        "sentence": run_sentence(run, language),
        "badge": _badge(run, language),
        "status": run.status,
        "error": run.error and run.error.model_dump(),
        "window": run.settings.get("window"),
        "lastFrame": last,
        "turns": [turn._asdict() for turn in turns],
        "openingFrame": last if opening is None else frames[opening],
        "diagram": diagram_of(run),
        "source": run.source,
        "realModel": run.model if run.calls and run.model != SIMULATED else None,
        "graphs": [
            {"name": graph.name, "reducers": graph.reducers, "spans": spans}
            for graph, spans in zip(run.graphs, listing.spans, strict=True)
        ],
        "invocations": [invocation.model_dump() for invocation in run.invocations],
        "steps": [_step(run, step, frame) for step, frame in zip(run.steps, frames, strict=True)],
        "calls": [
            call.model_dump(exclude={"start", "end"})
            | {
                "split": origins.split(call),
                "cut": origins.was_cut(call),
                "parts": "".join(str(PARTS.index(origins.part(m, call.agent))) for m in run.values.items(call.window)),
            }
            for call in run.calls
        ],
        "compactions": [each._asdict() | {"frame": frames[each.step]} for each in compactions_of(run)],
        "authors": origins.authors,
        "charts": [{"kind": c.kind, "series": list(c.series.items())} for c in charts_of(run, frames)],
        "findings": [
            {"code": f.code, "step": f.step, "line": listing.line_of(f), **asdict(explain(f, language))}
            for f in run.findings
        ],
        "pool": shown_pool(run),
    }
    return json.dumps(view, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def _badge(run: Run, language: str) -> str:
    if not run.calls or run.model is None:
        return ""
    return text("controls.simulated", language) if run.model == SIMULATED else run.model


def subject_of(request: Request) -> str:
    return json.dumps([request.experiment, request.settings.changed()])


views = PerRunCache(view_bytes, most=40_000_000, size=len)


def diagram_of(run: Run) -> dict[str, Any]:
    drawing = outline(run)
    return {
        "direction": drawing.direction,
        "boxes": [{**vars(box), "line": box_line(box), "quoted": quoted(box.label)} for box in drawing.boxes],
        "arrows": [{**vars(arrow), "line": arrow_line(arrow)} for arrow in drawing.arrows],
    }


def _step(run: Run, step: Step, frame: int) -> dict[str, Any]:
    shown = step.model_dump(
        exclude={"start": True, "end": True, "tasks": {"__all__": {"triggers", "reads", "reads_all", "tools_run"}}}
    )
    for change, written in zip(step.changes, shown["changes"], strict=True):
        written["by"] = added_by(step, change, run.values)
        if replaced := replacements(change, run.values):
            written["replaces"] = replaced
    return {**shown, "frame": frame}
