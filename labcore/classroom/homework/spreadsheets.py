"""A spreadsheet's cells as it shows them: an id that is a number has its leading zeros only in its format."""

import csv
import io
import zipfile
from itertools import islice
from typing import Any

from labcore.decoding import decoded

Table = list[list[str]]

_UNPACKED, _SHEETS, _ROWS, _COLUMNS = 30_000_000, 10, 5000, 60


def tables_in(data: bytes) -> list[Table]:
    """Each way to read it: by sheet, or by separator."""
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        return _xls(data)
    if data.startswith(b"PK\x03\x04"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > _UNPACKED:
            raise ValueError("too large when unpacked")
        return _ods(data) if "content.xml" in archive.namelist() else _xlsx(data)
    if (written := decoded(data)) is None:
        raise ValueError("not text")
    return [list(islice(csv.reader(io.StringIO(written), delimiter=mark), _ROWS)) for mark in ",;\t"]


def _xlsx(data: bytes) -> list[Table]:
    import openpyxl

    sheets = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[:_SHEETS]
    cells = (sheet.iter_rows(max_row=_ROWS, max_col=_COLUMNS) for sheet in sheets)
    return [[[_shown(cell.value, cell.number_format) for cell in row] for row in rows] for rows in cells]


def _xls(data: bytes) -> list[Table]:
    import xlrd

    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())
    formats = [book.format_map[style.format_key].format_str for style in book.xf_list]
    cells = (islice(sheet, _ROWS) for sheet in book.sheets()[:_SHEETS])
    return [[[_shown(cell.value, formats[cell.xf_index]) for cell in row[:_COLUMNS]] for row in rows] for rows in cells]


def _ods(data: bytes) -> list[Table]:
    import odfdo

    def shown(row: Any) -> list[str]:
        row.rstrip(aggressive=True)
        cells = islice(row.iter_cells(), _COLUMNS)
        return [" ".join(line.inner_text.strip() for line in cell.get_elements("text:p")) for cell in cells]

    # A row that repeats is read once, as empty ones do a million times.
    sheets = odfdo.Document(io.BytesIO(data)).body.tables[:_SHEETS]
    return [list(map(shown, sheet.get_elements("descendant::table:table-row")[:_ROWS])) for sheet in sheets]


def _shown(value: object, number_format: str | None) -> str:
    if isinstance(value, int | float) and value == int(value):
        return str(int(value)).zfill(len(number_format) if number_format and set(number_format) == {"0"} else 0)
    return "" if value is None else str(value)
