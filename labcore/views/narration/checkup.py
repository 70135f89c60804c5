"""The connection test's results in words."""

from collections.abc import Iterator

from labcore.content import has, text
from labcore.models.checkup import Checkup
from labcore.models.connection import DEFAULT_MODEL, NEEDED_WINDOW


def checkup_lines(found: Checkup, provider: str, language: str) -> Iterator[tuple[bool, str]]:
    """Whether each step that came to a result went well, and its words."""

    def say(key: str, **values: object) -> str:
        return text(f"models.check.{key}", language, needed=NEEDED_WINDOW, bare=str(NEEDED_WINDOW), **values)

    if not found.answers:
        return
    yield True, say("answers.yes")
    if found.deprecated:
        yield False, say("deprecated", model=DEFAULT_MODEL)
    window = found.window
    size = say(f"window.{window.kind}", tokens=window.tokens) if window else say("window.unknown")
    if window and window.enough:
        yield True, size
    else:
        how = f"raise.{provider}" if has(f"models.check.raise.{provider}") else "raise.other"
        advice = say(how) if window and window.kind != "at_least" else say("window.look_up")
        yield False, f"{size} {say('window.needed')} {advice}"
    for name in ("counts_tokens", "calls_tools", "takes_results"):
        if (passed := getattr(found, name)) is not None:
            yield passed, say(f"{name}.{'yes' if passed else 'no'}")
