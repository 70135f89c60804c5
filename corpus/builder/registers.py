"""Fills a register's rows, with the same seeded content in both languages."""

import datetime
import random
import re
from collections.abc import Iterator

from corpus.builder.sources import LANGUAGES, Bilingual, Register

MONTHS = {
    "en": "January February March April May June July August September October November December",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
}
GIVEN_NAMES = """Alonso Andrés Antón Bartolomé Bernal Blas Cristóbal Domingo Esteban Francisco García Gonzalo
    Hernán Íñigo Jácome Lope Lorenzo Lucas Mateo Miguel Ochoa Pedro Sancho Sebastián Vasco""".split()
SURNAMES = {
    "seaman": """Aguirre Arratia Baeza Bermeo Caro Carvallo Corzo Deva Escobar Gallego Griego Huelva Ibarra Lepe
        Medina Moguer Navarro Olarte Palos Rodas Rota Sotelo Triana Vélez Zubieta""".split(),
    "townsman": """Alcocer Almonte Barrera Bazán Cabrera Carmona Dueñas Espinosa Farfán Gibraleón Herrera Jerez
        Lugo Marchena Morales Niebla Ortega Porras Quirós Ribera Segura Tejada Utrera Vargas Zafra""".split(),
}
NUMBER_RANGE = re.compile(r"\{(\d+)-(\d+)\}")


def long_date(day: datetime.date, language: str) -> str:
    month = MONTHS[language].split()[day.month - 1]
    return f"{day.day} {month} {day.year}" if language == "en" else f"{day.day} de {month} de {day.year}"


def fill_rows(register: Register, count: int, end: datetime.date, days: int, seed: str) -> list[Bilingual]:
    rng = random.Random(seed)
    decks = [_deal(_entries(column), rng) for column in register.columns]
    rows = []
    for index in range(count):
        day = end - datetime.timedelta(days=round((days - 1) * (count - 1 - index) / max(count - 1, 1)))
        cells = [
            {language: _short_date(day, language) for language in LANGUAGES}
            if column == "date"
            else _with_numbers(next(deck), rng)
            for column, deck in zip(register.columns, decks, strict=True)
        ]
        rows.append({language: "| " + " | ".join(cell[language] for cell in cells) + " |" for language in LANGUAGES})
    return rows


def _short_date(day: datetime.date, language: str) -> str:
    return f"{day.day} {MONTHS[language].split()[day.month - 1][:3]} {day.year}"


def _entries(column: str | list[str]) -> list[str]:
    if isinstance(column, list):
        return column
    names = [f"{given} {surname}" for given in GIVEN_NAMES for surname in SURNAMES.get(column, [])]
    # The fleet's roll is one fixed set of men, so that a name recurs from document to document.
    return random.Random(column).sample(names, min(len(names), 225))


def _deal(entries: list[str], rng: random.Random) -> Iterator[str]:
    while entries:
        yield from rng.sample(entries, len(entries))


def _with_numbers(entry: str, rng: random.Random) -> Bilingual:
    english, _, spanish = entry.partition("||")
    numbers = [rng.randint(int(low), int(high)) for low, high in NUMBER_RANGE.findall(english)]
    return {"en": _substitute(english, numbers, ","), "es": _substitute(spanish or english, numbers, ".")}


def _substitute(template: str, numbers: list[int], separator: str) -> str:
    remaining = iter(numbers)
    return NUMBER_RANGE.sub(lambda _: f"{next(remaining):,}".replace(",", separator), template).strip()
