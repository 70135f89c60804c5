"""All that the browser needs to show a Run and scrub through it with no further trip to the server."""

import json
from dataclasses import asdict
from typing import Any

from labcore.exports.mermaid import arrow_line, box_line, quoted
from labcore.exports.outline import outline
from labcore.findings import explain
from labcore.trace.run import Run, Step
from labcore.views import long_texts
from labcore.views.curves import charts_of
from labcore.views.frames import frames_of, telling_step
from labcore.views.provenance import added_by
from labcore.views.windows import PARTS, Origins

PREVIEW = 240
INLINE = 1200  # characters; longer texts are fetched when unfolded


def view_json(run: Run, language: str) -> str:
    frames, origins, opening = frames_of(run), Origins(run), telling_step(run)
    view = {
        "status": run.status,
        "error": run.error and run.error.model_dump(),
        "window": run.settings.get("window"),
        "lastFrame": max(frames, default=0),
        "openingFrame": max(frames, default=0) if opening is None else frames[opening],
        "diagram": _diagram(run),
        "graphs": [{"name": graph.name, "reducers": graph.reducers} for graph in run.graphs],
        "invocations": [invocation.model_dump() for invocation in run.invocations],
        "steps": [_step(run, step, frame) for step, frame in zip(run.steps, frames, strict=True)],
        "calls": [
            call.model_dump(exclude={"start", "end"})
            | {
                "split": origins.split(call),
                "parts": "".join(str(PARTS.index(origins.part(m, call.agent))) for m in run.values.items(call.window)),
            }
            for call in run.calls
        ],
        "authors": origins.authors,
        "charts": [{"kind": c.kind, "series": list(c.series.items())} for c in charts_of(run, frames)],
        "findings": [{"code": f.code, "step": f.step, **asdict(explain(f, language))} for f in run.findings],
        "pool": [_folded(entry) for entry in run.pool],
    }
    return json.dumps(view, ensure_ascii=False, separators=(",", ":"))


def _diagram(run: Run) -> dict[str, Any]:
    drawing = outline(run)
    return {
        "direction": drawing.direction,
        "boxes": [{**vars(box), "line": box_line(box), "quoted": quoted(box.label)} for box in drawing.boxes],
        "arrows": [{"parent": arrow.parent, "line": arrow_line(arrow)} for arrow in drawing.arrows],
    }


def _step(run: Run, step: Step, frame: int) -> dict[str, Any]:
    shown = step.model_dump(
        exclude={"start": True, "end": True, "tasks": {"__all__": {"triggers", "reads", "reads_all"}}}
    )
    for change, written in zip(step.changes, shown["changes"], strict=True):
        written["by"] = added_by(step, change, run.values)
    return {**shown, "frame": frame}


def _folded(entry: Any) -> Any:
    if isinstance(entry, str) and len(entry) > INLINE:
        return {"preview": entry[:PREVIEW], "length": len(entry), "key": long_texts.keep(entry)}
    return entry
