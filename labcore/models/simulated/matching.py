"""How well a request fits a tool, an agent or one of several options, by their names and what is said of them."""

import re
from itertools import takewhile
from typing import Any

from labcore.briefs import lexicon
from labcore.briefs.subjects import likeness
from labcore.models.simulated import arithmetic, dialogue
from labcore.models.simulated.turn import Turn
from labcore.words import fold, terms, words

ALIKE = 0.5  # of two words, below which their meanings count for nothing
AKIN = 0.18  # the cosine of two words that have something to do with each other
_CATCH_ALL = ("general", "other", "neutral", "none", "unknown", "otro", "otros", "neutro")
# Words that any tool's name or any request could hold.
_COMMON = frozenset(
    "get fetch find look lookup check search use tool tools user given please return returns call make need want "
    "also tell give show like help agent expert assistant worker specialist info information some good today know "
    "obtener busca buscar consulta consultar dame dime herramienta usuario agente experto favor quiero".split()
)
_MONEY = "(?:usd|eur|gbp|jpy|chf|cad|aud|cny|inr|mxn|ars|brl|dollars|dolares|euros|pounds|libras|yen(?:es)?|pesos)"
# What a sentence implies without saying it.
_IMPLIED = (
    (r"\b(need to|have to|must|asked me to|remind me|tengo que|debo|recuerdame)\b", "task todo reminder tarea"),
    (r"\b(my name|i live|i am|i'm|i have an?|me llamo|vivo en|soy)\b", "personal profile perfil"),
    (r"^(when|whenever|always|never|from now on|siempre|nunca)\b[^?]*$", "instructions preferences instrucciones"),
    (r"\b(rain\w*|sunny|temperature|forecast|llov\w+|llueve|temperatura)\b", "weather clima tiempo"),
    (r"\b(multiplica\w*|times|double)\b", "multiply"),
    (r"\b(suma\w*|sum|plus)\b", "add"),
    (r"\b(resta\w*|minus)\b", "subtract"),
    (r"\b(how much (is|does|do)|costs?|cuanto (cuesta|vale))\b", "price precio"),
    (rf"\b{_MONEY} (in|to|into|en|a) {_MONEY}\b", "convert currency exchange convertir moneda"),
)
WAYS_OUT = frozenset(
    "finish finished end __end__ done complete completed stop exit fin terminar approve approved accept accepted pass "
    "passed yes si good correct valid relevant sufficient aprobado".split()
)
_AGAIN = re.compile(
    r"no|not?[ _].*|continue|retry|revis\w*|re(ject|write|do)\w*|fail\w*|bad"
    r"|in(valid|correct|sufficient|complete)|irrelevant|needs.*"
)


def name_words(name: str) -> list[str]:
    return words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name))


def telling(text: str, language: str) -> list[str]:
    """Its words that set it apart."""
    return [
        word for word in dict.fromkeys(words(text)) if word.isalpha() and word not in _COMMON and terms(word, language)
    ]


def mentions(name: str, text: str) -> str:
    """The lines, or the sentences of a long one, in which a prompt speaks of the name."""
    parts = [
        part for line in text[:20_000].splitlines() for part in (dialogue.split(line) if len(line) > 200 else [line])
    ]
    return " ".join(part for part in parts if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", part, re.IGNORECASE))


def fit(request: str, name: str, about: str, language: str) -> float:
    """About 2 for each word of the name that is asked for, and a half for each word of what is said about it."""
    folded = fold(request[:2000])
    implied = [meant for cue, meant in _IMPLIED if re.search(cue, folded)]
    implied += ["math calculate calculator arithmetic matematicas calcular"] * bool(arithmetic.expression(request))
    asked = telling(" ".join([folded, *implied]), language)
    own = telling(" ".join(name_words(name)), language)
    near = likeness(own, asked, language)
    named = sum(2 * each**2 if each >= ALIKE else -0.05 for each in near)
    common = 0.6 * len(_COMMON.intersection(name_words(name), words(folded)) & {"search", "busca", "buscar", "find"})
    described = set(terms(" ".join(asked), language)) & set(terms(about, language)) - set(
        terms(" ".join(own), language)
    )
    return round(named + common + 0.6 * min(len(described), 3), 6)


def choose(options: list[Any], turn: Turn, described: str = "", request: str = "") -> Any:
    """A judge approves. A router picks someone who has not spoken yet, by the request's words; else the way out."""
    labels = {fold(str(option)): option for option in options}
    ways_out = [label for label in labels if label in WAYS_OUT or f"not {label}" in labels or f"not_{label}" in labels]
    others = [label for label in labels if label not in ways_out]
    if ways_out and all(map(_AGAIN.fullmatch, others)):
        return labels[ways_out[0]]

    def lists_them(text: str) -> bool:
        return sum(bool(mentions(label, fold(text))) for label in labels) > max(1, len(labels) - 2)

    asking = [
        at for at, each in enumerate(turn.messages) if each.type == "human" and fold(each.name or "") not in labels
    ]
    opening = next(
        (at for at in reversed(asking) if not lists_them(turn.messages[at].text)), asking[0] if asking else 0
    )
    since = [
        each for at, each in enumerate(turn.messages) if at > opening and at not in asking and each.type != "system"
    ]
    waiting = [label for label in others if label not in {fold(each.name or "") for each in since}]
    if ways_out and (not waiting or len(since) >= len(others)):
        return labels[ways_out[0]]
    prompt = request or str(turn.messages[opening].text)
    glossed = [
        line for line in prompt.splitlines() if "\n" in prompt and fold(line).strip(" -*'\"").startswith((*labels,))
    ]
    asked = " ".join(part for part in dialogue.split(prompt) if not lists_them(part) and part not in "\n".join(glossed))
    legend = "\n".join([re.sub(r", (?=['\"`])", "\n", described), turn.system, *glossed])
    glosses = {label: set(words(mentions(label, fold(legend)))) for label in labels}
    shared = set.intersection(*glosses.values())
    fits = {label: fit(asked, label, " ".join(glosses[label] - shared), turn.language) for label in waiting or labels}
    if ways_out or max(fits.values()) > 0:
        return labels[max(fits, key=fits.__getitem__)]
    # What is to be classified comes after the labels.
    after = takewhile(lambda part: not lists_them(part), reversed(dialogue.split(prompt)))
    return labels[_nearest(list(fits), " ".join(after) or asked, turn.language)]


def _nearest(labels: list[str], text: str, language: str) -> str:
    """Where none is named or described: by a loose likeness of meaning, or else the one for everything else."""
    said = lexicon.vectors(telling(re.sub(r"\w+:", " ", text[:2000]), language) or [""])
    near = {label: (lexicon.vectors(name_words(label) or [""]) @ said.T).max().round(6) for label in labels}
    best = max(near, key=near.__getitem__)
    return best if near[best] >= AKIN else next((label for label in labels if label in _CATCH_ALL), labels[0])
