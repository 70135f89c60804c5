"""Sentences for one architecture's run, for all of them together, and for the published figures."""

from collections.abc import Iterable, Mapping
from typing import Any

from labcore.content import text
from labcore.scoring.activity import supervisor_of
from labcore.trace.run import Run
from labcore.views.outcomes import Outcome, first_overflows

Lineup = Mapping[str, Outcome]


def name_of(architecture: str, language: str) -> str:
    return text(f"architectures.setting.architecture.values.{architecture}", language)


def sentence(run: Run, language: str) -> str | None:
    def say(key: str, **values: Any) -> str:
        return text(f"architectures.told.{key}", language, **values)

    if refused := next((finding.details for finding in run.findings if finding.code == "context_overflow"), None):
        window, read = run.settings["window"], len(run.evidence["reads"])
        return say("overflow", agent=refused["agent"], tokens=refused["tokens"], window=window, read=read)
    if run.error is not None:
        return None
    if run.settings["task"] == "two_turns":
        first, second = calls_by_turn(run)
        return say("remembered" if second < first else "afresh", first=first, second=second)
    peaks = run.peaks()
    if lead := peaks.pop(supervisor_of(run) or "", 0):
        kind = "routed" if run.settings["architecture"] == "router" else "supervised"
        parts = [say(kind, lead=lead, worker=max(peaks.values(), default=0))]
    else:
        parts = [say("monolith" if "monolith" in peaks else "swarm", peak=max(peaks.values(), default=0))]
    if chained := [fact["found"] for fact in run.evidence.get("facts", []) if fact["subtopic"] == "chained"]:
        outcome = "chain_followed" if 2 * sum(chained) > len(chained) else "chain_broken"
        return f"{parts[0]} {say(outcome, found=sum(chained), total=len(chained))}"
    parts.append(say("spent", calls=len(run.calls), tokens=run.metrics["total_tokens"]))
    if "coverage" in run.metrics:
        parts.append(say("covered", coverage=_percent(run.metrics["coverage"])))
    return " ".join(parts)


def calls_by_turn(run: Run) -> tuple[int, int]:
    asked = next((at for at, step in enumerate(run.steps) if "ask_again" in step.nodes), len(run.steps))
    first = sum((call.step or 0) < asked for call in run.calls)
    return first, len(run.calls) - first


def verdict(lineup: Lineup, language: str) -> str:
    """Who overflowed, and what the supervisor gained and lost against the monolith."""
    alone, team = lineup["monolith"], lineup["supervisor"]
    said: dict[str, dict[str, Any]] = {}
    if names := [name_of(name, language) for name, outcome in lineup.items() if outcome.overflowed]:
        said["overflowed"] = {"names": names}
    if alone.finished and team.finished:
        said["peak"] = {"ratio": round(alone.peak / team.peak, 1)}
        extra = team.tokens / alone.tokens - 1
        said["dearer" if extra >= 0 else "cheaper"] = {"percent": _percent(abs(extra))}
        if team.coverage is not None and alone.coverage is not None and team.coverage < alone.coverage:
            said["covers_less"] = {"supervisor": _percent(team.coverage), "monolith": _percent(alone.coverage)}
    elif team.finished and team.coverage is not None:
        said["survives"] = {"coverage": _percent(team.coverage), "peak": team.peak}
    elif team.finished:
        said["fits"] = {"peak": team.peak}
    return " ".join(text(f"architectures.lineup.verdict.{key}", language, **values) for key, values in said.items())


def sweep_verdict(outcomes: Iterable[Outcome], language: str) -> str:
    limits = {name_of(name, language): size for name, size in first_overflows(outcomes).items()}
    parts = [text("architectures.sweep.overflows", language, name=n, subtopics=at) for n, at in limits.items() if at]
    if fitting := [name for name, size in limits.items() if size is None]:
        parts.append(text("architectures.sweep.fits", language, names=fitting))
    return " ".join(parts)


def beside_published(lineup: Lineup, twice: Mapping[str, Run], chained: Lineup, language: str) -> list[list[str]]:
    """Rows of claim, source and the lab's own figure. `twice` is the task of two turns; `chained` has one subtopic."""
    alone, team = lineup["monolith"], lineup["supervisor"]
    figures: dict[str, dict[str, Any] | None] = dict.fromkeys(("distillate", "tokens", "parallel"))
    if team.finished and team.busiest_worker:
        figures["distillate"] = dict(zip(("window", "reply"), team.busiest_worker, strict=True))
    if team.finished and alone.finished:
        figures["tokens"] = {"ratio": round(team.tokens / alone.tokens, 2)}
    if team.finished:
        figures["parallel"] = {"percent": _percent(1 - team.seconds / team.seconds_in_turn)}
    for name, run in twice.items():
        figures[f"calls.{name}"] = {"first": calls_by_turn(run)[0], "both": len(run.calls)}
    figures["chained"] = {name: _percent(chained[name].coverage or 0) for name in ("supervisor", "swarm")}

    def say(key: str, **values: Any) -> str:
        return text(f"architectures.published.{key}", language, **values)

    return [
        [say(f"{key}.claim"), say(f"{key}.source"), say(f"{key}.lab", **values) if values else say("missing")]
        for key, values in figures.items()
    ]


def _percent(share: float) -> int:
    return round(100 * share)
