"""The text of a PDF, without its running heads and page numbers."""

import io
import logging
import re
import unicodedata
from collections import Counter

from labcore.archive.own import limits
from labcore.archive.own.notes import Skip

_PAGE_NUMBER = re.compile(
    r"[\s–—-]*(?:(?:page|p[aá]g(?:ina|\.)?|p\.)\s*)?\d{1,4}(?:\s*(?:/|of|de)\s*\d+)?[\s–—-]*", re.I
)
_MARGIN = 2  # lines at each end of a page that may be a running head
_FEWEST_LETTERS = 20  # a scan may still carry a stamp or a page number as text

logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # the user gets one note, not each repair


def pdf_text(data: bytes) -> tuple[str, int]:
    """Also gives the number of pages that had no text."""
    pages = _without_margins([[line for line in page.splitlines() if line.strip()] for page in _pages(data)])
    blank = sum(sum(map(str.isalpha, page)) < _FEWEST_LETTERS for page in pages)
    if blank == len(pages):
        raise Skip("scanned")
    text = unicodedata.normalize("NFC", "\n".join(pages))
    return re.sub("[ﬀ-ﬆ]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text), blank


def _pages(data: bytes) -> list[str]:
    import pypdf  # slow to import, and most visits never need it

    try:
        reader = pypdf.PdfReader(io.BytesIO(data))
        # A PDF that only restricts printing opens with the empty password.
        if reader.is_encrypted and not reader.decrypt(""):
            raise Skip("encrypted")
        if len(reader.pages) > limits.PDF_PAGES:
            raise Skip("pages")
        return [page.extract_text().encode(errors="replace").decode() for page in reader.pages]
    except Skip:
        raise
    except pypdf.errors.DependencyError as error:
        raise Skip("encrypted") from error
    except Exception as error:  # pypdf raises nearly any type on a broken file
        raise Skip("damaged") from error


def _without_margins(pages: list[list[str]]) -> list[str]:
    """They would otherwise land in the middle of a sentence that runs over the page."""

    def shape(line: str) -> str:
        return re.sub(r"\d{1,4} ?(?:/|of|de) ?\d+|^\d+|\d{1,4}$", "", line.strip())

    edges = Counter(found for page in pages for found in set(map(shape, page[:_MARGIN] + page[-_MARGIN:])))

    def is_margin(line: str) -> bool:
        return bool(_PAGE_NUMBER.fullmatch(line[:80])) or edges[shape(line)] > max(1, len(pages) * 0.4)

    return [
        "\n".join(line for at, line in enumerate(page) if _MARGIN <= at < len(page) - _MARGIN or not is_margin(line))
        for page in pages
    ]
