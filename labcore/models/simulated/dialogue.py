"""What the user has said of themselves, as far as the window shows: in earlier turns, or in a summary or a memory."""

import re

from labcore.models.simulated.turn import Turn
from labcore.words import fold

LONGEST = 240  # characters of one statement
_SELF = re.compile(
    r"\W*(?:(?:hi|hello|hey|hola|yes|no|also|actually|and|but|well|today|yesterday|this \w+|last \w+|tambien|hoy|ayer"
    r"|for the [\w ]{1,30},|by the way)\W+)*"
    r"(i|my|we|our|yo|mis?|soy|estoy|tengo|vivo|trabajo|prefiero|necesito|me (llamo|gustan?|encantan?))\b"
)
_ASKS = re.compile(
    r"\W*(what|who|where|when|why|how|which|can|could|would|should|do|does|did|is|are|tell|explain|describe|give|show"
    r"|find|list|write|please|check|get|recommend|search|look|send|help|que|quien|donde|cuando|como|cual|cuant\w+"
    r"|por que|dime|dame|explica|describe|busca|escribe|envia|recomienda|muestra)\b"
)
_WISH = re.compile(
    r"\b(i (want|need|would like)|i'?d like|i'?m (looking|interested)|quiero|necesito|me gustaria|busco)\b"
)
_GREETING = re.compile(
    r"\W*(hi|hello|hey|good (morning|evening)|thanks|thank you|hola|buen[oa]s \w+|gracias)( there)?\W*"
)
_NAME = re.compile(
    r"(?i:\b(?:my name is|my name's|call me|me llamo|mi nombre es) )([^\W\d]+)"
    r"|(?i:\b(?:i['’]?m|i am|this is|soy) )([A-ZÁÉÍÓÚÑ][^\W\d]+)"
    r"|(?i:\b(?:hi|hello|hey)\W+i['’]?m )([a-z]+)(?:[.!,]|$)"
)
_STORED_NAME = re.compile(r"(?i:\b(?:user.?)?(?:name|nombre)(?: is)?)['\"]?[: ]+['\"]?(?!None|Unknown)([A-ZÁÉÍÓÚÑ]\w+)")
_OF_THE_USER = re.compile(r"\b(user|usuario|memor[yi]|profile|perfil)", re.IGNORECASE)
_QUOTED = re.compile(r"[“«]([^“”«»]+)[”»]")
_STORED = re.compile(
    r"(?:^\W*|: |['\"]|, )((?:I|My|Mi|Me|Soy|Tengo|Vivo)\b(?:[^\n'\"“”«»]|(?<=\w)\\?'(?=\w))+)", re.MULTILINE
)


def split(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"(?<=[.!?])\s+|\n", text[:20_000]) if part.strip()]


def is_question(sentence: str) -> bool:
    """Or an order: anything that wants more than to be noted."""
    return "?" in sentence or bool(_ASKS.match(fold(sentence)))


def is_greeting(sentence: str) -> bool:
    return bool(_GREETING.fullmatch(fold(sentence)))


def is_statement(sentence: str) -> bool:
    return len(sentence) <= LONGEST and bool(_SELF.match(fold(sentence))) and not is_question(sentence)


def only_tells(text: str) -> bool:
    told = [is_greeting(part) or (is_statement(part) and not _WISH.search(fold(part))) for part in split(text)]
    return bool(told) and all(told)


def statements(turn: Turn, *, with_request: bool = True) -> list[str]:
    """The oldest first."""
    found: list[str] = []
    for message in turn.messages if with_request else turn.messages[: turn.opening]:
        words = str(message.text)
        if message.type == "ai":
            continue
        remembered = [part for part in _QUOTED.findall(words) if is_statement(part)]
        if message.type == "human":
            found += remembered or filter(is_statement, split(words))
        elif message.type == "tool" or _OF_THE_USER.search(words):
            found += remembered or filter(is_statement, _STORED.findall(words))
    return list(dict.fromkeys(part.replace("\\'", "'").rstrip(".! ") for part in found))


def name_in(text: str) -> str:
    found = _NAME.findall(text)
    return "".join(found[-1]).capitalize() if found else ""


def user_name(turn: Turn) -> str:
    stored = _OF_THE_USER.search(turn.system) and _STORED_NAME.search(turn.system)
    said = [*statements(turn), *(str(message.text) for message in turn.messages if message.type == "human")]
    return next(filter(None, map(name_in, reversed(said))), stored[1] if stored else "")
