"""Finds in a text the value that a field's name asks for."""

import re

from labcore.models.simulated import arithmetic, dialogue
from labcore.models.simulated.matching import name_words

_WORD = r"(?!I\b)[A-ZÁÉÍÓÚÑ][\w-]+"
ENTITY = rf"{_WORD}(?: (?:de |of )?{_WORD})*"
QUOTED = r"""(?<!\w)['"`“«]((?:[^'"`”»\n]|(?<=\w)'(?=\w))+)['"`”»]"""
_DAYS = (
    "today|tomorrow|tonight|(?:mon|tues|wednes|thurs|fri|satur|sun)day|hoy|mañana|lunes|martes|miércoles|jueves|viernes"
)
_PLACE = rf"\b(?:in|at|around|near|en|to|for|of|de|a) ({ENTITY})"
_PERSON = {"user", "name", "id", "first", "customer", "username", "nombre", "usuario"}
# By a word of the field's name, the patterns to try.
_KINDS = (
    ("email to recipient recipients attendees correo destinatario", [r"([\w.+-]+@[\w-]+(?:\.[\w-]+)+)"]),
    ("url link enlace", [r"(https?://[^\s'\"<>]+)"]),
    ("path file filename archivo ruta", [r"([\w/-]*\w\.[a-z]{1,4})\b", r"(?<!\w)(/[\w/-]*)"]),
    ("date day deadline fecha dia", [r"(\d{4}-\d\d-\d\d)", rf"(?i)\b({_DAYS})\b"]),
    ("origin from departure source sender vendor supplier origen proveedor", [rf"\b(?:from|desde|de) ({ENTITY})"]),
    ("destination to arrival target destino", [rf"\b(?:to|hasta|a) ({ENTITY})"]),
    ("city location place country region destination ciudad lugar pais ubicacion", [_PLACE]),
    ("id number code sku codigo numero", [r"(?<![\w-])([A-Za-z-]*\d[\w-]*)"]),
    ("ticker symbol", [r"\b([A-Z]{2,5})\b"]),
    ("body content text message cuerpo contenido texto mensaje", [rf"(?:saying|with|text|diga|con) {QUOTED}"]),
    ("subject title asunto titulo", [r"\b(?:about|sobre) ([^.?!\n]{3,80})"]),
    ("species animal pet item product especie", [r"\b(?:[Mm]y|[Mm]i) (?!name|nombre)([a-záéíóúñ]+)"]),
    ("job occupation profession trabajo", [r"(?i)\b(?:work as|i am|i'm|trabajo (?:de|como)) an? ([\w ]{3,40})"]),
)


def labelled(field: str, text: str) -> str:
    """As in `subject 'Lunch'`, or a line `Subject: Lunch`."""
    label = "[ _]?".join(name_words(field))
    forms = (rf"\b{label}['\"]?(?: is| es|:| =)? {QUOTED}", rf"^\W*{label}\**:\** *(\S.{{0,200}})")
    found = (re.search(form, text, re.IGNORECASE | re.MULTILINE) for form in forms if label)
    return next((each[1].strip() for each in found if each), "")


def spot(field: str, text: str) -> str:
    spelled = set(name_words(field))
    if found := labelled(field, text):
        return found
    if spelled & {"expression", "expr", "equation", "expresion", "formula"}:
        return arithmetic.expression(text)
    if spelled <= _PERSON and spelled != {"id"} and (name := dialogue.name_in(text)):
        return name
    if spelled & {"currency", "moneda"} and (codes := re.findall(r"\b[A-Z]{3}\b", text)):
        return codes[-bool(spelled & {"to", "target", "destino"})]
    for names, patterns in _KINDS:
        for pattern in patterns if spelled.intersection(names.split()) else ():
            if match := re.search(pattern, text):
                return match[1]
    return ""


def number_for(field: str, text: str) -> float | None:
    """A number beside a word of the field's name: `crate 7`, `90 minutes`, `total: $1,250`."""
    text = arithmetic.without_thousands_commas(text)
    for word in (word[:5] for word in name_words(field) if len(word) > 2):
        number = r"(-?\d{1,15}(?:\.\d+)?)"
        if found := re.search(rf"(?i)\b{word}\w*['\"]?(?: is| of|:| =)? [#$€£]?{number}|{number}[ -]{word}", text):
            return float(found[1] or found[2])
    return None
