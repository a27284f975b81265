"""Writing pair files, a row at a time, in the format that the suffix names."""

import csv
import json
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from xentail.errors import XentailError, unknown
from xentail.io.files import atomic_file
from xentail.pairs.delimited import defuse
from xentail.pairs.limits import MAX_SHEET_ROWS
from xentail.pairs.types import Label, Pair

__all__ = ["write_pairs", "write_rows"]

Rows = Iterable[Mapping[str, Any]]

PAIR_FIELDS = ("id", "t1", "t2", "label")
XLSX_CELL_CHARACTERS = 32_767

_RTE_LABELS = {Label.ENTAILMENT.value: "YES", Label.NOT_ENTAILMENT.value: "NO"}
_NOT_IN_XML = "[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
_ESCAPED_IN_XLSX = re.compile(f"{_NOT_IN_XML}|\r|_(?=x[0-9A-Fa-f]{{4}})")
# Legal in JSON, but many programs take them for the end of a line.
_LINE_BREAKS = {ord(character): f"\\u{ord(character):04x}" for character in "\x85\u2028\u2029"}


def pair_row(pair: Pair) -> dict[str, Any]:
    return {name: getattr(pair, name) for name in PAIR_FIELDS}


def _json_line(row: Mapping[str, Any]) -> str:
    return json.dumps(row, ensure_ascii=False).translate(_LINE_BREAKS)


def _text(value: object) -> str:
    if value is None:
        return ""
    return str(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _json_lines(path: Path, rows: Rows, fields: Sequence[str]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(_json_line(row) + "\n" for row in rows)


def _json_array(path: Path, rows: Rows, fields: Sequence[str]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("[")
        file.writelines(("," if at else "") + "\n" + _json_line(row) for at, row in enumerate(rows))
        file.write("\n]\n")


def _delimited(delimiter: str) -> Callable[[Path, Rows, Sequence[str]], None]:
    def write(path: Path, rows: Rows, fields: Sequence[str]) -> None:
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file, delimiter=delimiter)
            writer.writerow(fields)
            writer.writerows([defuse(_text(row.get(name))) for name in fields] for row in rows)

    return write


def _rte_xml(path: Path, rows: Rows, fields: Sequence[str]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write('<?xml version="1.0" encoding="UTF-8"?>\n<entailment-corpus>\n')
        for row in rows:
            cells = {name: re.sub(_NOT_IN_XML, " ", _text(row.get(name))) for name in fields}
            t, h = (escape(cells.pop(name), {"\r": "&#13;"}) for name in ("t1", "t2"))
            label = cells.pop("label")
            cells = {"id": cells["id"], "entailment": _RTE_LABELS.get(label, label)} | cells
            attributes = "".join(f" {key}={quoteattr(text)}" for key, text in cells.items() if text)
            file.write(f"  <pair{attributes}>\n    <t>{t}</t>\n    <h>{h}</h>\n  </pair>\n")
        file.write("</entailment-corpus>\n")


def _workbook(path: Path, rows: Rows, fields: Sequence[str]) -> None:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("pairs")

    def cell(value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        text = _ESCAPED_IN_XLSX.sub(lambda match: f"_x{ord(match[0]):04X}_", _text(value))
        if len(text) > XLSX_CELL_CHARACTERS:
            raise XentailError(f"xlsx holds at most {XLSX_CELL_CHARACTERS:,} characters in a cell")
        typed = WriteOnlyCell(sheet, text)
        typed.data_type = "s"
        return typed

    sheet.append(list(fields))
    try:
        for number, row in enumerate(rows, 2):
            if number > MAX_SHEET_ROWS:
                raise XentailError(f"xlsx holds at most {MAX_SHEET_ROWS:,} rows")
            sheet.append([cell(row.get(name)) for name in fields])
    finally:
        # Saving is also what closes the sheet's temporary file.
        book.save(path)


_WRITERS: dict[str, Callable[[Path, Rows, Sequence[str]], None]] = {
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
    ".json": _json_array,
    ".csv": _delimited(","),
    ".tsv": _delimited("\t"),
    ".xml": _rte_xml,
    ".xlsx": _workbook,
}


def check_output(path: Path, source: Path | None = None) -> None:
    """Refuse, before any work is done, an output that can't or mustn't be written."""
    if path.suffix.lower() not in _WRITERS:
        raise unknown("output suffix", path.suffix, _WRITERS)
    if path.exists() and not path.is_file():
        raise XentailError(f"{path} is not a file")
    if source and path.exists() and path.samefile(source):
        raise XentailError(f"{path} is the input; give the output another name")


def write_rows(path: Path, rows: Rows, fields: Sequence[str]) -> None:
    """`fields` are the table's columns, `PAIR_FIELDS` among them. The file appears when whole."""
    check_output(path)
    with atomic_file(path) as scratch:
        _WRITERS[path.suffix.lower()](scratch, rows, fields)


def write_pairs(path: Path | str, pairs: Iterable[Pair]) -> None:
    write_rows(Path(path), map(pair_row, pairs), PAIR_FIELDS)


def print_rows(rows: Rows) -> None:
    """JSON Lines on standard output, in UTF-8 whatever the locale."""
    for row in rows:
        sys.stdout.buffer.write(_json_line(row).encode() + b"\n")
        sys.stdout.buffer.flush()
