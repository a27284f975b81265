"""Excel workbooks."""

import datetime
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO, Any

import openpyxl
from openpyxl.utils.escape import unescape

from xentail.pairs.columns import (
    HEADER_SEARCH_ROWS,
    Columns,
    Records,
    TableRow,
    find_header,
    likely_header,
    table_records,
)
from xentail.pairs.source import MAX_SHEET_ROWS, Source, note_once, refusing_damage, too_long

MAX_SHEET_BYTES = 1_000_000_000
MAX_UNSTREAMED_BYTES = 100_000_000
"""For any part of a workbook but its sheets, since those parts are held whole."""
MAX_PACKING_RATIO, LARGE_PART_BYTES = 100, 10_000_000
"""A real workbook's large parts unpack to some ten times their size."""

# What openpyxl lets through from a damaged archive. XML parsers' errors are SyntaxErrors.
_DAMAGE = (zipfile.BadZipFile, LookupError, SyntaxError, TypeError, ValueError, NotImplementedError)


def _shown(cell: Any, formula: Any) -> str:
    """A cell as the sheet shows it; a formula that was never computed is its own text."""
    value = formula.value if cell.value is None else cell.value
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        value = value.date()
    if type(value) in (int, float) and value == int(value):
        digits = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 1
        return f"{int(value):0{digits}}"
    return "" if value is None else unescape(str(value))


def _rows(source: Source, values: Any, formulas: Any) -> Iterator[TableRow]:
    # Some programs record a sheet's size wrongly.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for number, row in enumerate(zip(values.rows, formulas.rows, strict=True), 1):
        if number > MAX_SHEET_ROWS:
            raise too_long(source, f"the sheet '{values.title}'", MAX_SHEET_ROWS, "rows")
        if row[0]:
            yield f"{source}, sheet '{values.title}', row {number}", list(map(_shown, *row))


def _sheets(file: IO[bytes], computed: bool) -> list[Any]:
    with warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(file, read_only=True, data_only=computed, keep_links=False)
    return sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible")


def read_workbook(source: Source, columns: Columns) -> Records:
    """The rows of the first sheet that has the columns."""
    with source.path.open("rb") as file, refusing_damage(source, "xlsx workbook", *_DAMAGE):
        yield from _records(source, file, columns)


def _records(source: Source, file: IO[bytes], columns: Columns) -> Records:
    for part in zipfile.ZipFile(file).infolist():
        limit = MAX_SHEET_BYTES if "/worksheets/" in part.filename else MAX_UNSTREAMED_BYTES
        limit = min(limit, max(LARGE_PART_BYTES, MAX_PACKING_RATIO * part.compress_size))
        if part.file_size > limit:
            raise too_long(source, f"its part {part.filename}, unpacked,", limit, "bytes")
    seen: list[TableRow] = []
    chosen = None
    for values, formulas in zip(_sheets(file, True), _sheets(file, False), strict=True):
        rows = _rows(source, values, formulas)
        head = list(islice(rows, HEADER_SEARCH_ROWS))
        seen += head
        if (found := find_header(head, columns)) and chosen:
            note_once(f"warning: {source}: only the sheet '{chosen}' is read, not '{values.title}'")
        elif found:
            chosen, (count, positions) = values.title, found
            header = head[count - 1][1] if count else None
            yield from table_records(chain(head[count:], rows), header, positions)
    if chosen is None:
        raise columns.not_found(str(source), likely_header(seen))
