"""The flags that choose a real model, other documents, or tracing."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from labcore.cli.common import WrongCall
from labcore.content import text

if TYPE_CHECKING:
    from labcore.archive.documents import Archive
    from labcore.models.connection import Connection
    from labcore.runner.langfuse import Project


def add_source_options(parser: argparse.ArgumentParser) -> Any:
    """Returns the group of the real model's options."""
    parser.add_argument("--corpus", type=Path, metavar="DIR", help="a folder of your own .md, .txt and .pdf files")
    parser.add_argument("--langfuse", action="store_true", help="send traces to the project in LANGFUSE_*")
    real = parser.add_argument_group("a real model")
    real.add_argument("--model", metavar="NAME", help="on OpenAI, or at OPENAI_BASE_URL, with OPENAI_API_KEY")
    real.add_argument("--base-url", metavar="URL", help="another OpenAI-compatible server; it gets no key by default")
    real.add_argument("--api-key-env", metavar="NAME", help="the environment variable that holds the key")
    return real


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


def read_project(options: argparse.Namespace, language: str) -> "Project | None":
    """Keys that happen to be in the environment trace nothing: it takes the flag."""
    if not options.langfuse:
        return None
    from labcore.models.connection import BadSetting
    from labcore.runner.langfuse import SwitchedOff, host_project

    try:
        return host_project(language)
    except SwitchedOff as problem:  # the run is still worth having
        print(f"Langfuse: {problem}", file=sys.stderr)
        return None
    except BadSetting as problem:
        raise WrongCall(f"Langfuse: {problem}") from None


def read_corpus(options: argparse.Namespace, language: str) -> "Archive | None":
    if options.corpus is None:
        return None
    from labcore.archive.own.folder import load_folder

    archive = load_folder(options.corpus, language)
    for note in archive.notes:
        print(note.line(language), file=sys.stderr)
    return archive
