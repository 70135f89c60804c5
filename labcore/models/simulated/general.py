"""For any other prompt: a short answer made of the prompt's own content."""

import re

from labcore.content import entry
from labcore.models.simulated.turn import Turn
from labcore.words import fold, terms

_NUMBER_WORDS = {
    word: number % 10 + 1
    for number, word in enumerate(
        "one two three four five six seven eight nine ten uno dos tres cuatro cinco seis siete ocho nueve diez".split()
    )
}
_COUNT = re.compile(
    rf"\b(?:give|list|write|name|find|return|suggest|propose|in|of|da|dame|enumera|escribe|encuentra|propon|en|de)"
    rf"\s+(?:me\s+|exactly\s+|exactamente\s+)?(\d{{1,2}}|{'|'.join(_NUMBER_WORDS)})\s+[a-z]{{3,}}s\b"
)
_SEPARATOR = re.compile(r"separa\w+ (?:\w+ )?(?:by|with|por|con) (?:an? |una? )?(?:['\"“«`](.{1,4}?)['\"”»`]|([|;,/])|(\w+))")
_NAMED_SEPARATORS = {"com": ", ", "sem": "; ", "pun": "; ", "pip": " | ", "bar": " | "}
_VERDICT = re.compile(r"verdict|veredicto|cumplido|fulfilled")
_PLAN_AND_RESULTS = re.compile(r"\bplan\s*:(.*?)\b(?:results|resultados)\s*:(.*)", re.DOTALL | re.IGNORECASE)


def answer(turn: Turn) -> str:
    asked = fold(f"{turn.system}\n{turn.request}")
    if _VERDICT.search(asked) and (parts := _PLAN_AND_RESULTS.search(f"{turn.system}\n{turn.request}")):
        return _verdict(turn, *parts.groups())
    count, separator = asked_count(turn), _SEPARATOR.search(asked)
    if count or separator:
        joint = separator and (separator[1] or separator[2] or _NAMED_SEPARATORS.get(separator[3][:3]))
        return (joint or "\n").join(item.replace((joint or "\n").strip() or "\n", " ") for item in items(turn, count or 3))
    points = _material(turn)
    if not points:
        return turn.say("empty_prompt")
    if len(points) == 1:
        return "; ".join(items(turn, 2))
    return turn.say("answer", subject=_clip(points[0], 80), points="; ".join(_clip(p, 140) for p in points[1:][-6:]))


def asked_count(turn: Turn) -> int | None:
    found = _COUNT.search(fold(f"{turn.system}\n{turn.request}"))
    return min(int(_NUMBER_WORDS.get(found[1]) or found[1]), 20) if found else None


def items(turn: Turn, count: int) -> list[str]:
    """Each takes a piece of the material from another angle."""
    points = _material(turn) or [turn.say("empty_prompt")]
    angles = entry("simulated.angles", turn.language)
    first = turn.whim(f"{turn.system}{turn.request}") % len(angles)
    return [
        turn.say("item", angle=angles[(first + n) % len(angles)], subject=_clip(points[n % len(points)], 100))
        for n in range(count)
    ]


def _material(turn: Turn) -> list[str]:
    """What the prompt gives it to work on. In a line such as "Analyse this: ...", that is what follows the colon."""
    texts = [message.text for message in turn.messages if message.type != "system"] or [turn.system]
    lines = [line.strip(" -*•\t") for text in texts for line in text.splitlines()]
    if any(":" in line for line in lines[:2]) and len(lines) > 1 and ":" not in lines[0] and len(texts) == 1:
        lines = lines[1:]  # an instruction above labelled material
    points = (re.sub(r"^[^:]{1,80}:(\s+|$)", "", line, count=1).strip(" []'\".") for line in lines)
    return list(dict.fromkeys(point for point in points if point))


def _verdict(turn: Turn, plan: str, results: str) -> str:
    steps, outcomes = _entries(plan), [set(terms(line, turn.language)) for line in _entries(results)]
    wanted = [set(terms(step, turn.language)) for step in steps]
    # Words that every step shares, such as the topic, cannot show that one of them was done.
    common = set.intersection(*wanted) if len(wanted) > 1 else set()
    missing = [
        step
        for step, words in zip(steps, wanted, strict=True)
        if not any(len((words - common) & outcome) * 3 >= len(words - common) * 2 for outcome in outcomes)
    ]
    if steps and not missing:
        return turn.say("verdict_yes", total=len(steps))
    return turn.say("verdict_no", missing=len(missing), total=len(steps), steps="; ".join(missing))


def _entries(block: str) -> list[str]:
    parts = (part.strip(" -*•\t[]'\"") for part in re.split(r"\n|', '| \| ", block))
    return [part for part in parts if part and not _VERDICT.search(fold(part))]


def _clip(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length].rpartition(" ")[0] + "…"
