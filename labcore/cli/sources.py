"""The flags that choose a real model or other documents, and the .env file that may hold the keys."""

import argparse
import io
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from labcore import textfiles
from labcore.cli.common import WrongCall
from labcore.content import text

if TYPE_CHECKING:
    from labcore.archive.documents import Archive
    from labcore.models.connection import Connection

_PREFIXES = ("OPENAI_", "LANGFUSE_", "LAB_")
_MAX_DOTENV_BYTES = 1_000_000


def add_source_options(parser: argparse.ArgumentParser) -> Any:
    """Returns the group of the real model's options."""
    parser.add_argument("--corpus", type=Path, metavar="DIR", help="a folder of your own .md, .txt and .pdf files")
    real = parser.add_argument_group("a real model")
    real.add_argument("--model", metavar="NAME", help="on OpenAI, or at OPENAI_BASE_URL, with OPENAI_API_KEY")
    real.add_argument("--base-url", metavar="URL", help="another OpenAI-compatible server; it gets no key by default")
    real.add_argument("--api-key-env", metavar="NAME", help="the environment variable that holds the key")
    return real


def load_dotenv(options: argparse.Namespace, language: str) -> None:
    """From the working folder only, and only the lab's variables. The real environment wins."""
    path = Path(".env")
    if not path.is_file():  # a folder of that name is a virtual environment
        return
    from dotenv import dotenv_values

    written = textfiles.read(path, language, limit=_MAX_DOTENV_BYTES)
    for name, value in dotenv_values(stream=io.StringIO(written)).items():
        if value and (name.startswith(_PREFIXES) or name == options.api_key_env):
            os.environ.setdefault(name, value)


def read_connection(options: argparse.Namespace, language: str) -> "Connection | None":
    from labcore.models.connection import BadSetting, connect_as_host

    if options.model in (None, "simulated"):
        if options.base_url is not None or options.api_key_env is not None:
            raise WrongCall(text("models.problem.needs_model", language))
        return None
    if options.base_url == "":  # an unset shell variable, which must not mean "OpenAI, then"
        raise WrongCall(text("models.problem.url", language))
    try:
        return connect_as_host(options.model, language, base_url=options.base_url, key_variable=options.api_key_env)
    except BadSetting as problem:
        raise WrongCall(str(problem)) from None


def read_corpus(options: argparse.Namespace, language: str) -> "Archive | None":
    if options.corpus is None:
        return None
    from labcore.archive.folder import load_folder

    archive = load_folder(options.corpus, language)
    for note in archive.notes:
        print(note.line(language), file=sys.stderr)
    return archive
