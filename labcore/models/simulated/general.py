"""For any other prompt: a short answer made of the prompt's own content."""

import re
from collections import Counter
from functools import reduce
from operator import and_
from typing import Any

from labcore.content import entry, section, text
from labcore.models.simulated import chat, matching
from labcore.models.simulated.material import SUBJECT_TAGS, Material, clip, read
from labcore.models.simulated.turn import Turn
from labcore.words import fold, sentences, terms

_NUMBER_WORDS = {
    word: number % 10 + 1
    for number, word in enumerate(
        "one two three four five six seven eight nine ten uno dos tres cuatro cinco seis siete ocho nueve diez".split()
    )
}
_NUMBER = rf"(\d{{1,2}}|{'|'.join(_NUMBER_WORDS)})"
_COUNT = re.compile(
    r"\b(?:give|list|write|name|find|return|suggest|propose|in|of|da|dame|enumera|escribe|encuentra|propon|en|de)"
    rf"\s+(?:me\s+|exactly\s+|exactamente\s+)?{_NUMBER}\s+([a-z]{{3,}}s)\b"
)
_ANY_COUNT = re.compile(rf"(?<![\w.]){_NUMBER}( (?:[a-z-]+ ){{0,2}}?[a-z-]{{2,}}s|-[a-z]{{3,}}(?= ))\b")
_UNIT = re.compile(
    r"\b(words?|sentences?|characters?|minutes?|hours?|years?|is|as|palabras|frases|minutos|horas|anos)$"
)
_CHOOSE = re.compile(
    r"\b(?:(?:answer|respond|reply|return|output|say|responde|contesta|devuelve)\b[^.\n]{0,30}?"
    r"\b(?:only|just|one of|either|exactly|one word|single word|solo|con una)\b|classify|categori[sz]e|clasifica"
    r"|(?:choose|select|pick) (?:one|from|between)|(?:answer|respond|reply|responde)(?: with)? (?=\W?(?:yes|s[ií])\b))",
    re.IGNORECASE,
)
_QUOTED_OPTIONS = re.compile(r"""['"`]\w+['"`](?:(?:, or |, | or | o |/)['"`]\w+['"`])+""")
_BARE_OPTIONS = re.compile(
    r"(?::|\b(?:as|with|either|of|into|between|only|just|answer|como|con|solo|responde)) "
    r"(\w+(?:, \w+)*,? (?:or|o) \w+)(?=\W*$|[.:?]|\s*\n)|: *\[?(\w+(?:, \w+)+)\]?\s*(?:\n|\.?$)",
    re.IGNORECASE,
)
_CLOSING = re.compile(
    r"(?i:\b(?:respond|reply|say|prefix|end|write|output|answer|responde|escribe|di)\b)[^.\n]{0,40}?"
    r"\b(FINAL ANSWER|RESPUESTA FINAL|APPROVED?|APROBADO|ACCEPT(?:ED)?|DONE|FINISH(?:ED)?|COMPLETE|TERMINATE|PASS)\b"
)
_KEEP = re.compile(rf"\b(?:keep|conserva)\s+(?:the\s+|l[oa]s\s+)?{_NUMBER}\b")
_SEPARATOR = re.compile(
    r"separa\w+ (?:\w+ )?(?:by|with|por|con) (?:an? |una? )?(?:['\"“«`](.{1,4}?)['\"”»`]|([|;,/])|(\w+))"
)
_NAMED_SEPARATORS = {"com": ", ", "sem": "; ", "pun": "; ", "pip": " | ", "bar": " | "}
_VERDICT = re.compile(r"verdict|veredicto|cumplido|fulfilled")
_PLAN_AND_RESULTS = re.compile(r"\bplan\s*:(.*?)\b(?:results|resultados)\s*:(.*)", re.DOTALL | re.IGNORECASE)
_PROSE = re.compile(r"\b(?:(?P<analysis>anal[yi][sz])|(?P<report>report|informe))")


def answer(turn: Turn) -> str:
    material = read(turn)
    if _is_bare_task(turn, material):
        return _compose(turn, material)
    if not chat.results(turn.since_request) and (options := options_in(f"{turn.system}\n{turn.request}")):
        return matching.choose(options, turn)
    said = chat.reply(turn)
    if said is None and not _COUNT.search(material.asked):
        said = " ".join(filter(None, [chat.from_context(turn) or _compose(turn, material), chat.in_mind(turn)]))
    said = said or _compose(turn, material)
    # A loop that waits for a word ends once there has been some work.
    closing = _CLOSING.search(f"{turn.system}\n{turn.request}")
    is_due = closing and (
        any(each.text and (each.type == "ai" or (each.name and each.type == "human")) for each in turn.messages)
        or "\n" in turn.request
    )
    return f"{closing[1]} {said}" if closing and is_due else said


def _is_bare_task(turn: Turn, material: Material) -> bool:
    """Its inputs are between tags, or it asks for a verdict on a plan. Nobody is talking to it."""
    is_alone = sum(message.type != "system" for message in turn.messages) <= 1
    has_tags = material.tagged.keys() & {*SUBJECT_TAGS, "step", "plan"} or (material.tagged and not turn.system)
    return bool((is_alone and has_tags) or (_VERDICT.search(material.asked) and _plan_and_results(turn, material)))


def options_in(text: str, *, sure: bool = False) -> list[str]:
    """The labels among which a prompt tells it to choose. `sure` is for a field's description, which needs no verb."""
    cue = _CHOOSE.search(text[:20_000])
    if not cue and not sure:
        return []
    after = text[cue.start() if cue else 0 :][:600]
    sentence = re.split(r"\.\s|\n\n", after)[0]
    if listed := _QUOTED_OPTIONS.search(sentence) or (cue and _BARE_OPTIONS.search(sentence)):
        return [word for word in re.findall(r"\w[\w-]*", listed[listed.lastindex or 0]) if word not in ("or", "o")]
    bullets = re.findall(r"(?m)^\s*[-*] +\W*(\w+)\W*(?::| - |$)", after)
    return bullets if bullets[1:] and re.search("(?i)clas|categor|one of|choose|select|pick", sentence[:80]) else []


def _compose(turn: Turn, material: Material) -> str:
    if _VERDICT.search(material.asked) and (compared := _plan_and_results(turn, material)):
        return _verdict(material.language, *compared)
    if step := material.tagged.get("step"):
        return _say(material, "done", step=" ".join(step))
    if not material.subject:
        return text("simulated.empty_prompt", material.language)
    if (keep := _KEEP.search(material.asked)) and material.tagged:
        return "\n".join(material.lines[: _number(keep[1])])
    count, separator = _COUNT.search(material.asked), _SEPARATOR.search(material.asked)
    if count or separator:
        joint = (separator and (separator[1] or separator[2] or _NAMED_SEPARATORS.get(separator[3][:3]))) or "\n"
        listed = _items(turn, material, _number(count[1]) if count else 3)
        return joint.join(item.replace(joint.strip() or "\n", " ") for item in listed)
    if not material.gists and not material.passages:
        return " ".join(f"{item}." for item in _items(turn, material, 2))
    return _prose(material)


def asked_count(turn: Turn, noun: str) -> int | None:
    return count_in(turn.request, noun) or count_in(turn.system, noun)


def count_in(text: str, noun: str) -> int | None:
    """How many are asked for: of that noun if the text says, or else of anything that is no unit."""
    found = [(_number(number), counted) for number, counted in _ANY_COUNT.findall(fold(text[:5000]))]
    found = [(number, counted) for number, counted in found if number and not _UNIT.search(counted)]
    return next((number for number, counted in found if fold(noun)[:4] in counted), found[0][0] if found else None)


def gist(turn: Turn, position: int) -> str:
    """A word or two for the item in that place of a list."""
    stock = entry("answers.items.findings", turn.language)
    word = stock[(turn.whim(f"{turn.system}{turn.request}") + position) % len(stock)][0]
    return f"{word} ({position // len(stock) + 1})" if position >= len(stock) else word


def items(turn: Turn, count: int) -> list[str]:
    return _items(turn, read(turn), count)


def _items(turn: Turn, material: Material, count: int) -> list[str]:
    """Sentences on the subject, of the kind asked for. Each names a point that it was given, if there are any."""
    if not material.subject:
        return [text("simulated.empty_prompt", material.language)] * count
    noun = (found := _COUNT.search(material.asked)) and found[2]
    kind = next(
        (kind for kind, nouns in section("answers.nouns", material.language).items() if noun in nouns), "findings"
    )
    stock = entry(f"answers.items.{kind}", material.language)
    first = 0 if kind == "steps" else turn.whim(f"{turn.system}{turn.request}")
    bases = [gist for gists in material.gists.values() for gist in gists]
    bases += [clip(said[-1].rstrip("."), 60) for passage in material.passages if (said := sentences(passage))]
    listed = []
    for n in range(count):
        item = stock[(first + n) % len(stock)][1].format(subject=material.subject)
        item += f" ({n // len(stock) + 1})" if n >= len(stock) else ""
        listed.append(_say(material, "based_on", item=item, gist=bases[n % len(bases)]) if bases else item)
    return listed


def _prose(material: Material) -> str:
    asked = _PROSE.search(material.asked)
    kind = (asked and asked.lastgroup) or "notes"
    given = [clip(part, 160) for passage in material.passages for part in sentences(passage) or [passage] if part][-8:]
    phrases = [part.rstrip(".") for part in given if not part[0].isupper()]
    body = [_say(material, f"covers.{name}", gists=gists) for name, gists in material.gists.items()]
    body += [part if part[-1] in ".!?…" else f"{part}." for part in given if part[0].isupper()]
    if phrases:
        body.append(_say(material, "mentions", gists=phrases))
    if kind == "analysis" and material.gists:
        body.append(_say(material, "strongest", gist=next(iter(material.gists.values()))[0]))
    return " ".join([_say(material, f"lead.{kind}", subject=material.subject), *dict.fromkeys(body)])


def _plan_and_results(turn: Turn, material: Material) -> tuple[list[str], list[str]] | None:
    if "plan" in material.tagged:
        results = (lines for tag, lines in material.tagged.items() if "result" in tag)
        return material.tagged["plan"], next(results, [])
    parts = None if material.tagged else _PLAN_AND_RESULTS.search(f"{turn.system}\n{turn.request}")
    return (_entries(parts[1]), _entries(parts[2])) if parts else None


def _entries(block: str) -> list[str]:
    parts = (part.strip(" -*•\t[]'\"") for part in re.split(r"\n|', '| \| ", block))
    return [part for part in parts if part and not _VERDICT.search(fold(part))]


def _verdict(language: str, steps: list[str], results: list[str]) -> str:
    wanted = [Counter(terms(step, language)) for step in steps]
    # Words that every step shares, such as the topic's, cannot show that one of them was done. They are counted,
    # because a topic may also hold the very words that set a step apart.
    common = reduce(and_, wanted) if len(wanted) > 1 else Counter()
    outcomes = [Counter(terms(result, language)) - common for result in results]
    missing = [
        step
        for step, own in zip(steps, (words - common for words in wanted), strict=True)
        if not any((own & outcome).total() * 3 >= own.total() * 2 for outcome in outcomes)
    ]
    if steps and not missing:
        return text("simulated.verdict_yes", language, total=len(steps))
    return text("simulated.verdict_no", language, missing=len(missing), total=len(steps), steps="; ".join(missing))


def _number(written: str) -> int:
    return min(int(_NUMBER_WORDS.get(written) or written), 20)


def _say(material: Material, key: str, **values: Any) -> str:
    return text(f"answers.{key}", material.language, **values)
