"""The curves as CSV, one row a point."""

import csv
import io
from collections.abc import Iterator

from labcore.trace.run import Run
from labcore.views.curves import charts_of
from labcore.views.windows import PARTS, Origins

COLUMNS = ("run", "chart", "series", "step", "tokens", *PARTS)
_FORMULA_SIGNS = tuple("=+-@＝＋－＠")


def curves_csv(run: Run, pinned: Run | None = None) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    file = io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(COLUMNS)
    writer.writerows(_rows("current", run))
    writer.writerows(_rows("pinned", pinned) if pinned else ())
    return file.getvalue().encode("utf-8-sig")


def safe_cell(text: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, and shows one that starts with an apostrophe."""
    return f"'{text}" if text.startswith(("\t", "\r", "\n")) or text.lstrip().startswith(_FORMULA_SIGNS) else text


def _rows(name: str, run: Run) -> Iterator[list[str | int]]:
    origins = Origins(run)
    for chart in charts_of(run):
        for series, points in chart.series.items():
            for frame, tokens, call, _ in points:
                is_window = call is not None and chart.kind in ("lead", "workers")
                split = origins.split(run.calls[call or 0]) if is_window else [""] * len(PARTS)
                yield [name, chart.kind, safe_cell(series), frame, tokens, *split]
