"""CSV and TSV."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from xentail.errors import XentailError
from xentail.pairs.columns import (
    HEADER_SEARCH_ROWS,
    Columns,
    Records,
    TableRow,
    find_header,
    is_blank,
    likely_header,
    table_records,
)
from xentail.pairs.source import MAX_LINE_CHARACTERS, Source

DELIMITERS = "\t|;,"
"""The rarest in running text comes first, and wins a tie."""

_FORMULA = re.compile(r"'*\s*[=+\-@]")
_TSV_FIELD = r'(?:"(?:[^"]|"")*+"|[^"\t\r\n]*+)'
_QUOTED_TSV_ROW = re.compile(rf"{_TSV_FIELD}(?:\t{_TSV_FIELD})*+[\r\n]*")


def defuse(cell: str) -> str:
    """Keep a spreadsheet from running a text as a formula. Reading takes the mark off again."""
    return "'" + cell if _FORMULA.match(cell) else cell


def _restore(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def _rows(source: Source, lines: Iterable[str], delimiter: str, quoted: bool) -> Iterator[TableRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))
    # `a, "b, c"` is a usual way to type CSV. Spaces after a tab are the text's own.
    padded = delimiter != "\t"
    reader = csv.reader(
        lines,
        delimiter=delimiter,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=True,
        skipinitialspace=padded,
    )
    line = 1
    try:
        for cells in reader:
            yield f"{source}, line {line}", [_restore(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise XentailError(
            f"{source}, line {line}: a quoted field isn't closed properly ({error}); "
            'a " inside one is written ""'
        ) from None


def _tsv_is_quoted(source: Source, width: int) -> bool:
    """Whether quotes wrap fields, as spreadsheets write them, or are text, as in most corpora.

    They wrap fields if every quote in the file fits that reading and some field needs them.
    """
    needed = False
    lines = source.lines()
    for number, row in enumerate(lines):
        if '"' not in row:
            continue
        line, is_open = row, row.count('"') % 2 == 1
        whole_rows = is_open and row.count("\t") >= width - 1
        parts, size = [row], len(row)
        while is_open:
            line = next(lines, "")
            parts.append(line)
            size += len(line)
            if not line or size > MAX_LINE_CHARACTERS:
                return False
            is_open ^= line.count('"') % 2 == 1
        if whole_rows and line.count("\t") >= width - 1:
            return False
        row = "".join(parts)
        if not _QUOTED_TSV_ROW.fullmatch(row):
            return False
        fields = re.findall(r'"((?:[^"]|"")*+)"', row)
        needed |= number == 0 or any(re.search(r'[",;\t\r\n]|^$', field) for field in fields)
        needed |= len(fields) >= max(width, 3)
    return needed


def read_delimited(source: Source, columns: Columns) -> Records:
    """The rows of a table, whose delimiter, header and quoting are found from its content."""
    head = list(islice(source.lines(), HEADER_SEARCH_ROWS))
    # Line by line, so that a stray quote in a title can't hide the header.
    candidates: dict[str, list[TableRow]] = {
        delimiter: [
            (
                f"{source}, line {number}",
                [cell.strip().strip('"') for cell in line.split(delimiter)],
            )
            for number, line in enumerate(head, 1)
        ]
        for delimiter in DELIMITERS
    }
    regularity = partial(_regularity, head)
    # Any delimiter that occurs in a text would fit columns that are given by number.
    for delimiter in sorted(DELIMITERS, key=regularity, reverse=True):
        if found := find_header(candidates[delimiter], columns):
            yield from _records(source, delimiter, max(found[0] - 1, 0), columns)
            return
    likeliest = max(DELIMITERS, key=regularity)
    raise columns.not_found(str(source), likely_header(candidates[likeliest]))


def _regularity(lines: list[str], delimiter: str) -> int:
    """How many of the lines a delimiter splits into the commonest number of fields."""
    unquoted = (line if delimiter == "\t" else re.sub('"[^"]*"', "", line) for line in lines)
    counts = [line.count(delimiter) for line in unquoted if delimiter in line]
    return max(map(counts.count, counts), default=0)


def _records(source: Source, delimiter: str, title_lines: int, columns: Columns) -> Records:
    def rows(quoted: bool) -> Iterator[TableRow]:
        lines = ("" if n < title_lines else line for n, line in enumerate(source.lines()))
        return islice(_rows(source, lines, delimiter, quoted), title_lines, None)

    quoted = delimiter != "\t" or _tsv_is_quoted(source, len(next(rows(False))[1]))
    first = next((row for row in rows(quoted) if any(row[1])), ("", []))
    found = find_header([first], columns)
    if found is None:
        raise columns.not_found(str(source), first[1])
    has_header, positions = found
    checked = _as_wide_as(first[1], rows(quoted), delimiter)
    yield from table_records(checked, first[1] if has_header else None, positions)


def _as_wide_as(
    first: Sequence[str], rows: Iterable[TableRow], delimiter: str
) -> Iterator[TableRow]:
    """Refuses a row whose fields a stray delimiter has split, or a lost one has joined."""
    filled = max(at for at, cell in enumerate(first, 1) if cell)
    for where, cells in rows:
        if any(cell.strip() for cell in cells[len(first) :]):
            advice = f"a text that holds {delimiter!r} needs quotes around it"
        elif len(cells) < filled and not is_blank(" ".join(cells)):
            advice = f"even an empty field needs the {delimiter!r} before it"
        else:
            yield where, cells
            continue
        raise XentailError(
            f"{where}: {len(cells)} fields where the first row has {len(first)}; {advice}"
        )
