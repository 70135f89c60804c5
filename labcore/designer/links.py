"""A design as a piece of an address: `<format>.<its JSON, compressed, in URL-safe base64>`."""

import base64
import zlib

from labcore.content import text
from labcore.designer.model import Design

FORMAT = "1"
MAX_CHARACTERS = 7500  # room for the largest design; servers commonly take 8,000 in a request line
_MAX_JSON_BYTES = 200_000


class BadLink(ValueError):
    """Its message is for the learner."""


def pack(design: Design) -> str:
    squeezed = zlib.compress(design.model_dump_json(exclude_defaults=True).encode(), 9)
    return f"{FORMAT}.{base64.urlsafe_b64encode(squeezed).decode().rstrip('=')}"


def unpack(packed: str, language: str) -> Design:
    if len(packed) > MAX_CHARACTERS:
        raise BadLink(text("designer.problem.link_long", language, limit=MAX_CHARACTERS))
    version, _, body = packed.strip().partition(".")
    if version != FORMAT and version.isdecimal():
        raise BadLink(text("designer.problem.link_version", language))
    inflater = zlib.decompressobj()
    try:
        written = inflater.decompress(base64.urlsafe_b64decode(body + "=="), _MAX_JSON_BYTES)
        if inflater.eof:  # so the checksum was there, and right
            return Design.model_validate_json(written)
    except (ValueError, zlib.error):
        pass
    raise BadLink(text("designer.problem.link_broken", language))
