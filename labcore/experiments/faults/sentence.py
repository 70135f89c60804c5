"""The sentence for the faults experiment. It tells what the run did, and never looks at `fixed`."""

from typing import Any

from labcore.content import text
from labcore.trace.run import Run
from labcore.views.origins import boundaries


def sentence(run: Run, language: str) -> str | None:
    told = _failure(run) if run.error else _outcome(run)
    return told and text(f"faults.told.{told[0]}", language, **told[1])


def _failure(run: Run) -> tuple[str, dict[str, Any]] | None:
    for finding in run.findings:
        values = {"nodes": [f"`{node}`" for node in finding.nodes], "key": finding.key}
        if finding.code == "write_conflict":
            return "conflict", values
        if finding.code == "missing_key":
            return "unmapped" if finding.details.get("variant") == "parent" else "unwritten", values
    return None


def _outcome(run: Run) -> tuple[str, dict[str, Any]]:
    kept = len(run.final_state["findings"])
    match run.settings["fault"]:
        case "unwritten_key":
            return "in_order", {"first": run.steps[0].nodes[0], "second": run.steps[1].nodes[0], "kept": kept}
        case "parallel_writes":
            return "merged", {"reducer": run.graphs[0].reducers["findings"], "kept": kept}
        case "growing_list":
            sizes = [call.context_tokens for call in run.calls if call.agent == "supervisor"]
            evicted = any(change.evicted for step in run.steps for change in step.changes)
            figures = {
                "rounds": len(sizes) - 1,
                "kept": kept,
                "first": sizes[0],
                "last": sizes[-1],
                "total": sum(sizes),
            }
            return "capped" if evicted else "grew", figures
        case "unknown_author":
            counts = run.final_state["by_source"]
            sources = [f"`{source}` ({count})" for source, count in counts.items()]
            return "anonymous" if "unknown" in counts else "signed", {"kept": kept, "sources": sources}
    return "mapped", {"keys": [f"`{key}`" for key in boundaries(run)[0].mapped_in], "kept": kept}
