"""Reads the four elements out of a brief."""

import re
from functools import lru_cache

from labcore.briefs.reading import ELEMENTS, Element, Reading
from labcore.words import fold, guess_language


@lru_cache(maxsize=256)
def read_brief(text: str) -> Reading:
    plain = fold(text)
    goal = re.search(r"^\W*(?:objetivo|objective)[^:\n]*:\s*(.+)|^(.+\?)\s*$", text, re.I | re.M)
    objective = re.split(r",? (?:but )?not? ", goal[1] or goal[2])[0].strip() if goal else ""
    tokens = re.search(r"(\d[\d.,]*) tokens", plain)
    calls = re.search(r"(\d+) (?:tool )?(?:calls|llamadas)", plain)
    claims = bool(re.search("claims|afirmaciones", plain))
    sources = "buscar" in plain and "leer" in plain
    stays = bool(re.search("stay within|no salgas", plain))
    forbidden = re.search("not write|no escribas", plain)
    found = (bool(objective), claims, sources, bool(calls) or stays)
    return Reading(
        language=guess_language(text),
        elements={name: Element(there, "") for name, there in zip(ELEMENTS, found, strict=True)},
        objective=objective,
        max_tokens=int(re.sub(r"\D", "", tokens[1])) if tokens else None,
        max_calls=int(calls[1]) if calls else None,
        wants_claims=claims,
        wants_ids="doc_id" in plain,
        checks_sources=sources,
        stays_on_topic=stays,
        writing="forbidden" if forbidden else "asked" if "escribir_seccion" in plain else "unsaid",
    )
