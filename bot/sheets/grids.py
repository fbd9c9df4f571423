"""CSV and xlsx files as rows of text."""

import csv
import io
import unicodedata
import warnings
import zipfile
from datetime import date

import openpyxl

from bot.sheets import upload
from rules.refusal import Refusal

MOST_CELLS = 50_000
_MOST_ROWS, _MOST_COLUMNS, _MOST_TABS = 5000, 256, 250
_LARGEST_UNPACKED = 20 * upload.MEGABYTE
_TOO_BIG = f"A spreadsheet can have at most {MOST_CELLS:,} filled cells, in {_MOST_ROWS:,} rows."

Grid = list[list[str]]


def from_csv(text: str) -> list[Grid]:
    delimiter = max(",;\t", key=text.count)
    try:
        rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error:
        raise Refusal(
            "That CSV has a quotation mark out of place. Save it again from a spreadsheet."
        ) from None
    return _checked([[list(map(_cell, row)) for row in rows]])


def from_xlsx(data: bytes) -> list[Grid]:
    """One for each visible tab."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > _LARGEST_UNPACKED:
                raise Refusal("That file unpacks to more than 20 MB, which no sheet needs.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            tabs = [tab for tab in book.worksheets[:_MOST_TABS] if tab.sheet_state == "visible"]
            grids = []
            for tab in tabs:
                # The size that a file claims for itself is often wrong.
                tab.reset_dimensions()
                rows = tab.iter_rows(max_row=_MOST_ROWS + 1, values_only=True)
                grids.append([list(map(_cell, row[:_MOST_COLUMNS])) for row in rows])
                _checked(grids)
    except Refusal:
        raise
    except Exception:
        # A damaged file can make the library raise nearly anything.
        raise Refusal(
            "That file is not an xlsx workbook, or is damaged. Save it as xlsx or CSV."
        ) from None
    return _checked(grids)


def _checked(grids: list[Grid]) -> list[Grid]:
    filled = [[row for row in grid if any(row)] for grid in grids]
    cells = sum(len(row) - row.count("") for grid in filled for row in grid)
    if cells > MOST_CELLS or any(len(grid) > _MOST_ROWS for grid in filled):
        raise Refusal(_TOO_BIG)
    return [grid for grid in filled if grid]


def _cell(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d} (a spreadsheet turned this into a date)"
    text = " ".join(unicodedata.normalize("NFKC", "" if value is None else str(value)).split())
    whole, _, fraction = text.replace(",", ".").partition(".")
    return whole if whole.isdecimal() and not fraction.strip("0") else text.removeprefix("'")
