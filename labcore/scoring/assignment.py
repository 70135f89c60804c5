"""What a script's run was asked to cover. Nobody says so for a script, so it is read from the run's own prompts."""

import re

from labcore.archive.documents import Archive
from labcore.content import languages, text
from labcore.trace.run import Run


def read_targets(run: Run, archive: Archive) -> list[str]:
    """The subtopics that the input names; or else the first fact of each one whose question a prompt asks."""
    asked = " ".join(each.text for each in run.values.messages(run.calls[0].window) if each.type == "human")
    named = [each.id for each in archive.subtopics if _mentions(asked, each.name)]
    if any(_mentions(asked, text("architectures.prompt.sequel", language)) for language in languages()):
        named.append("chained")
    if named:
        return named
    openings = {message for call in run.calls for message in run.values.items(call.window)[:2]}
    prompts = " ".join(run.values.message(message).text for message in openings)
    return [f"{each.id}-1" for each in archive.subtopics if _mentions(prompts, each.question or each.name)]


def _mentions(words: str, phrase: str) -> bool:
    return re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", words, re.IGNORECASE) is not None
