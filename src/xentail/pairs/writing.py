"""Writing pair files, a row at a time, in the format that the suffix names."""

import csv
import errno
import json
import re
import shutil
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, BinaryIO, TextIO, cast
from xml.sax.saxutils import escape, quoteattr

from xentail.errors import XentailError, unknown
from xentail.io.files import atomic_file, check_outputs
from xentail.io.progress import note
from xentail.pairs.delimited import defuse
from xentail.pairs.source import MAX_SHEET_ROWS
from xentail.pairs.types import Label, Pair

__all__ = ["write_pairs", "write_rows"]

Rows = Iterable[Mapping[str, Any]]

PAIR_FIELDS = ("id", "t1", "t2", "label")
XLSX_CELL_CHARACTERS = 32_767
CUT_MARK = "… [cut short]"
ROW_GROUP_ROWS = 10_000

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_RTE_LABELS = {
    Label.ENTAILMENT.value: "YES",
    Label.NOT_ENTAILMENT.value: "NO",
    Label.NEUTRAL.value: "UNKNOWN",
    Label.CONTRADICTION.value: "CONTRADICTION",
}
_NOT_IN_XML = "[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
_ESCAPED_IN_XLSX = re.compile(f"{_NOT_IN_XML}|\r|_(?=x[0-9A-Fa-f]{{4}})")
# These are legal in JSON, but a terminal takes them for commands, or a program for line ends.
_ESCAPED_IN_JSON = {code: f"\\u{code:04x}" for code in [*range(0x7F, 0xA0), 0x2028, 0x2029]}


def pair_row(pair: Pair) -> dict[str, Any]:
    """A pair as a row for `write_rows` or `print_rows`."""
    return {name: getattr(pair, name) for name in PAIR_FIELDS}


def _json_line(row: Mapping[str, Any]) -> str:
    return json.dumps(row, ensure_ascii=False).translate(_ESCAPED_IN_JSON)


def _text(value: object) -> str:
    if value is None:
        return ""
    return str(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _json_lines(file: TextIO, rows: Rows, fields: Sequence[str]) -> None:
    file.writelines(_json_line(row) + "\n" for row in rows)


def _json_array(file: TextIO, rows: Rows, fields: Sequence[str]) -> None:
    file.write("[")
    file.writelines(("," if at else "") + "\n" + _json_line(row) for at, row in enumerate(rows))
    file.write("\n]\n")


def _delimited(file: TextIO, rows: Rows, fields: Sequence[str], delimiter: str = ",") -> None:
    writer = csv.writer(file, delimiter=delimiter)
    writer.writerow(fields)
    for row in rows:
        values = map(row.get, fields)
        writer.writerow(defuse(own) if isinstance(own, str) else _text(own) for own in values)


def _rte_xml(file: TextIO, rows: Rows, fields: Sequence[str]) -> None:
    file.write('<?xml version="1.0" encoding="UTF-8"?>\n<entailment-corpus>\n')
    for row in rows:
        cells = {name: re.sub(_NOT_IN_XML, " ", _text(row.get(name))) for name in fields}
        t, h = (escape(cells.pop(name), {"\r": "&#13;"}) for name in ("t1", "t2"))
        label = cells.pop("label")
        cells = {"id": cells["id"], "entailment": _RTE_LABELS.get(label, label)} | cells
        attributes = "".join(f" {key}={quoteattr(text)}" for key, text in cells.items() if text)
        file.write(f"  <pair{attributes}>\n    <t>{t}</t>\n    <h>{h}</h>\n  </pair>\n")
    file.write("</entailment-corpus>\n")


def _parquet(file: TextIO, rows: Rows, fields: Sequence[str]) -> None:
    import pyarrow as pa
    import pyarrow.parquet as pq

    remaining = iter(rows)
    batch = list(islice(remaining, ROW_GROUP_ROWS))
    # A column holds numbers or truth values if its first rows do, and otherwise text.
    kinds = {name: {type(row.get(name)) for row in batch} - {type(None)} for name in fields}
    types = {float: pa.float64(), int: pa.int64(), bool: pa.bool_()}
    typed = {name: types[kind] for name in fields for kind in types if kinds[name] == {kind}}
    schema = pa.schema([(name, typed.get(name, pa.string())) for name in fields])

    def cell(row: Mapping[str, Any], name: str) -> object:
        value = row.get(name)
        return value if value is None or name in typed else _text(value)

    with pq.ParquetWriter(file.buffer, schema) as writer:
        while batch:
            columns = {name: [cell(row, name) for row in batch] for name in fields}
            writer.write_table(pa.table(columns, schema=schema))
            batch = list(islice(remaining, ROW_GROUP_ROWS))


def _xlsx_text(value: object) -> str:
    return _ESCAPED_IN_XLSX.sub(lambda match: f"_x{ord(match[0]):04X}_", _text(value))


def _xlsx_length(value: object) -> int:
    """Excel counts a character beyond the basic plane as two."""
    return len(_xlsx_text(value).encode("utf-16-le", "replace")) // 2


def _fitting_xlsx(rows: Rows, path: Path, cut_ids: list[str]) -> Rows:
    """Cuts each text that a cell can't hold, names its row, and adds the row's id to `cut_ids`."""
    for number, row in enumerate(rows, 2):
        if number > MAX_SHEET_ROWS:
            raise XentailError(f"xlsx holds at most {MAX_SHEET_ROWS:,} rows")
        overlong = [name for name in row if _xlsx_length(row[name]) > XLSX_CELL_CHARACTERS]
        if overlong:
            cut_ids.append(_text(row.get("id")))
            note(
                f"error: {path}, row {number}: pair {cut_ids[-1][:40]!r} has its "
                f"{' and '.join(overlong)} cut short, since a cell holds at most "
                f"{XLSX_CELL_CHARACTERS:,} characters; any other format keeps it whole"
            )
        yield {**row, **{name: _cut_for_xlsx(_text(row[name])) for name in overlong}}


def _cut_for_xlsx(text: str) -> str:
    room = XLSX_CELL_CHARACTERS - len(CUT_MARK)
    while (length := _xlsx_length(text)) > room:
        text = text[: len(text) * room // length]
    return text + CUT_MARK


def _workbook(file: TextIO, rows: Rows, fields: Sequence[str]) -> None:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.writer.excel import ExcelWriter

    def cell(value: object) -> object:
        if value is None or isinstance(value, int | float):
            return value
        typed = WriteOnlyCell(sheet, _xlsx_text(value))
        typed.data_type = "s"
        return typed

    # openpyxl fills a named file, which a kill would leave, so it starts only after the last row.
    with TemporaryFile("w+", encoding="utf-8") as spool:
        spool.writelines(json.dumps([row.get(name) for name in fields]) + "\n" for row in rows)
        spool.seek(0)
        book = openpyxl.Workbook(write_only=True)
        # After a failure it leaves both open, and they print tracebacks when they are collected.
        with closing(sheet := book.create_sheet("pairs")):
            sheet.append(list(fields))
            for line in spool:
                sheet.append(list(map(cell, json.loads(line))))
    with zipfile.ZipFile(file.buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        ExcelWriter(book, archive).save()


_WRITERS: dict[str, Callable[[TextIO, Rows, Sequence[str]], None]] = {
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
    ".json": _json_array,
    ".csv": _delimited,
    ".tsv": partial(_delimited, delimiter="\t"),
    ".xml": _rte_xml,
    ".xlsx": _workbook,
    ".parquet": _parquet,
}


def check_output(path: Path, *inputs: Path | None) -> None:
    """Refuse, before any work is done, an output that can't or mustn't be written."""
    if path.suffix.lower() not in _WRITERS:
        raise unknown("output suffix", path.suffix, _WRITERS)
    check_outputs([path], inputs)


@contextmanager
def spooled_file(path: Path) -> Iterator[TextIO]:
    """Yield a file with no name, which becomes `path` if the block ends without an error.

    Unlike the scratch file of `atomic_file`, it is not left behind if a long job is killed.
    """
    with TemporaryFile("w+", encoding="utf-8", newline="", dir=path.resolve().parent) as kept:
        yield kept
        kept.seek(0)
        with atomic_file(path) as scratch, scratch.open("wb") as file:
            shutil.copyfileobj(cast(BinaryIO, kept.buffer), file)


def write_rows(path: Path, rows: Rows, fields: Sequence[str]) -> list[str]:
    """Write pairs with further columns. The file appears only when it is whole.

    Args:
        path: The file, whose suffix names the format.
        rows: A mapping from column to value for each pair.
        fields: The table's columns, with `id`, `t1`, `t2` and `label` among them.

    Returns:
        The ids of the pairs with a text that was cut to fit a workbook's cell. Each is also named
        on standard error.

    Raises:
        XentailError: The suffix is unknown, or the file can't be written.
    """
    check_output(path)
    writer = _WRITERS[path.suffix.lower()]
    cut_ids: list[str] = []
    if writer is _workbook:
        rows = _fitting_xlsx(rows, path, cut_ids)
    try:
        with spooled_file(path) as file:
            writer(file, rows, fields)
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        raise XentailError(f"{path} can't be written: {error.strerror}") from None
    return cut_ids


def write_pairs(path: Path | str, pairs: Iterable[Pair]) -> list[str]:
    """Write a pair file, which appears only when it is whole.

    Args:
        path: A `.jsonl`, `.json`, `.csv`, `.tsv`, `.xml`, `.xlsx` or `.parquet` file.
        pairs: The pairs, which are written as they come.

    Returns:
        The ids of the pairs with a text that was cut to fit a workbook's cell.

    Raises:
        XentailError: The suffix is unknown, or the file can't be written.
    """
    return write_rows(Path(path), map(pair_row, pairs), PAIR_FIELDS)


def print_rows(rows: Rows) -> None:
    """JSON Lines on standard output, in UTF-8 whatever the locale."""
    for row in rows:
        sys.stdout.buffer.write(_json_line(row).encode() + b"\n")
        sys.stdout.buffer.flush()
