"""The sentence for the step where two runs part."""

from labcore.content import text
from labcore.views.divergence import Divergence

_LONGEST_NAME = 120


def divergence_sentence(divergence: Divergence | None, language: str) -> str:
    if divergence is None:
        return text("compare.divergence.never", language)
    cause = text(f"compare.divergence.{divergence.cause}", language, who=_code(divergence.who))
    place = text("compare.divergence.place", language, place=_code(divergence.place)) if divergence.place else ""
    return f"{text('compare.divergence.at', language, step=divergence.frame)} {cause} {place}".strip()


def _code(name: str) -> str:
    short = name[:_LONGEST_NAME] + ("…" if name[_LONGEST_NAME:] else "")
    return "`" + short.replace("`", "'") + "`"
