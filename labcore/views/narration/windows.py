"""Says what fills the largest window, and where that came from."""

from labcore.content import text
from labcore.findings.wording import as_code
from labcore.trace.filling import Source, filling_of, largest_call
from labcore.trace.lead import lead_of
from labcore.trace.run import Call, Run

_WORTH_SAYING = 0.25  # of a window


def windows_sentence(run: Run, language: str) -> str:
    """Also the lead's window, where the largest is a worker's."""
    largest = largest_call(run)
    if largest is None:
        return ""
    told = [_window("largest", run, largest, language)]
    if (lead := largest_call(run, lead_of(run))) and lead is not largest:
        told.append(_window("lead", run, lead, language))
    return " ".join(told)


def _window(whose: str, run: Run, call: Call, language: str) -> str:
    filling = filling_of(run, call)
    parts = [text(f"filling.{whose}", language, agent=as_code(call.agent), tokens=run.peaks()[call.agent])]
    chief = [*filling.shares[:1], *(each for each in filling.shares[1:2] if each[1] >= _WORTH_SAYING)]
    parts += [_source(source, share, language) for source, share in chief]
    if filling.from_earlier_turns >= _WORTH_SAYING:
        parts.append(text("filling.earlier", language, percent=round(filling.from_earlier_turns * 100)))
    return " ".join(parts)


def _source(source: Source, share: float, language: str) -> str:
    names = {field: as_code(getattr(source, field)) for field in ("name", "by", "repeats", "worker")}
    kind = "given_state" if source.kind == "state" and not source.by else source.kind
    told = text(f"filling.source.{kind}", language, percent=round(share * 100), **names)
    if source.repeats:
        whose = "its" if source.kind in ("tool", "agent") else "other"
        told += text(f"filling.repeating.{whose}", language, **names)
    return f"{told}."
