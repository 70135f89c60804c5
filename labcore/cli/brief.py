"""superstep-lab brief"""

import argparse
import json
from pathlib import Path
from typing import Any

from labcore import textfiles
from labcore.briefs.reading import Reading
from labcore.briefs.wording import quotes, rules_kept, warnings
from labcore.cli.common import WrongCall, add_output_options
from labcore.content import text

MAX_BYTES = 100_000


def register(commands: Any) -> None:
    parser = commands.add_parser("brief", help="say which of the four elements a brief has, and in which words")
    parser.add_argument("file", type=Path, metavar="FILE", help="one worker's brief, as text, in English or Spanish")
    add_output_options(parser)
    parser.set_defaults(command=read)


def read(options: argparse.Namespace) -> None:
    from labcore.briefs.reader import MAX_CHARACTERS, read_brief

    language = options.lang
    brief = textfiles.read(options.file, language, limit=MAX_BYTES)
    if len(brief) > MAX_CHARACTERS:
        raise WrongCall(
            text("brief_reading.too_long", language, name=options.file.name, size=len(brief), limit=MAX_CHARACTERS)
        )
    print((as_json if options.json else as_text)(brief, read_brief(brief), language))


def as_json(brief: str, reading: Reading, language: str) -> str:
    elements = reading.elements.items()
    return json.dumps(
        {
            "elements": {name: element.found for name, element in elements},
            "reasons": {name: text(element.reason, language) for name, element in elements},
            "words": {name: quotes(brief, element) for name, element in elements},
            "max_tokens": reading.max_tokens,
            "max_calls": reading.max_calls,
            "writing": reading.writing,
            "language": reading.language,
        },
        ensure_ascii=False,
    )


def as_text(brief: str, reading: Reading, language: str) -> str:
    lines = [
        text("brief_reading.count", language, found=sum(element.found for element in reading.elements.values())),
        "",
    ]
    for name, element in reading.elements.items():
        verdict = text("brief_reading.found" if element.found else "brief_reading.missing", language)
        label = text(f"brief_element.{name}", language)
        lines.append(f"{'✓' if element.found else '✗'} {label} ({verdict}). {text(element.reason, language)}")
        # A control character in the file must not reach the terminal.
        lines += [f"    “{''.join(filter(str.isprintable, quote))}”" for quote in quotes(brief, element)]
    lines += [f"⚠ {''.join(filter(str.isprintable, warning))}" for warning in warnings(brief, reading, language)]
    return "\n".join([*lines, "", rules_kept(reading, language)]).rstrip()
