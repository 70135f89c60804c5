"""The .env file of the working folder, which may well have been written for another project."""

import io
import os
import sys
from pathlib import Path

from labcore import textfiles
from labcore.content import text

_PREFIXES = ("OPENAI_", "LANGFUSE_")
_OWN = ("LAB_DATABASE_URL", "LAB_PASSPHRASE", "LAB_CLASS_ADDRESS")
_MAX_BYTES = 1_000_000
# For each service, the variables that hold its address, and those that hold what is sent there as credentials.
_SERVICES = {
    ("OPENAI_BASE_URL",): (
        "OPENAI_API_KEY",
        "OPENAI_ORG_ID",
        "OPENAI_ORGANIZATION",
        "OPENAI_PROJECT_ID",
        "OPENAI_CUSTOM_HEADERS",
    ),
    ("LANGFUSE_BASE_URL", "LANGFUSE_HOST"): ("LANGFUSE_PUBLIC_KEY", "LANGFUSE_SECRET_KEY"),
}


def load_dotenv(key_variable: str | None, language: str) -> None:
    """Takes only the lab's variables, and the one that holds the key. The real environment wins."""
    path = Path(".env")
    if not path.is_file():  # a folder of that name is a virtual environment
        return
    from dotenv import dotenv_values

    values = dotenv_values(stream=io.StringIO(textfiles.read(path, language, limit=_MAX_BYTES)))
    written = {
        name: value
        for name, value in values.items()
        if value and (name.startswith(_PREFIXES) or name in (*_OWN, key_variable))
    }
    for addresses, credentials in _SERVICES.items():
        _keep_apart(written, addresses, [name for name in credentials if name != key_variable], language)
    for name, value in written.items():
        os.environ.setdefault(name, value)


def _keep_apart(written: dict[str, str], addresses: tuple[str, ...], credentials: list[str], language: str) -> None:
    """The file's address gets only the file's keys, and its keys go to no other address."""
    in_file, in_shell = (next(filter(None, map(source.get, addresses)), "") for source in (written, os.environ))
    if not in_file or in_file.rstrip("/") == in_shell.rstrip("/"):
        return
    if in_shell:
        for name in (*addresses, *credentials):
            written.pop(name, None)
        return
    for name in addresses:  # an empty one would hide the file's, and send the file's keys to the default address
        os.environ.pop(name, None)
    withheld = [name for name in credentials if os.environ.pop(name, "") and name not in written]
    if withheld:
        print(text("access.key_withheld", language, names=withheld), file=sys.stderr)
