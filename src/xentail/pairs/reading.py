"""The one reader of pair files: RTE and CLTE XML, CSV, TSV, xlsx and JSON Lines."""

import gzip
import lzma
import re
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from xentail.errors import XentailError
from xentail.io.files import open_bytes
from xentail.pairs.columns import Columns, Record
from xentail.pairs.delimited import read_delimited
from xentail.pairs.json_lines import read_json
from xentail.pairs.labels import evident_task, parse_label
from xentail.pairs.limits import MAX_FIELD_CHARACTERS, too_long
from xentail.pairs.rte_xml import read_xml
from xentail.pairs.types import Pair, Task

__all__ = ["Columns", "read_pairs"]

ROWS_THAT_SHOW_THE_TASK = 100

_SURROGATE = re.compile("[\ud800-\udfff]")


def read_pairs(
    path: Path | str, columns: Columns | None = None, *, trim: bool = True
) -> Iterator[Pair]:
    """Every pair of a file, in order, as it is read. A pair with no id gets its number.

    Texts are as written but for `trim`; an empty one is left for the caller to report.
    """
    path = Path(path)
    try:
        records = _records(path, columns or Columns())
        head = list(islice(records, ROWS_THAT_SHOW_THE_TASK))
        task = evident_task(record.label for record in head)
        for number, record in enumerate(chain(head, records), 1):
            yield _pair(record, number, task, trim)
    except UnicodeError:
        raise XentailError(
            f"{path}: not text in one encoding (UTF-8, UTF-16 or Windows-1252)"
        ) from None
    except (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile) as error:
        raise XentailError(f"{path}: damaged ({error})") from None


def _records(path: Path, columns: Columns) -> Iterator[Record]:
    """Goes by content first, since files are often saved under another format's suffix."""
    if path.is_fifo():
        # A pipe can be read only once, and finding the encoding and dialect takes a first look.
        with tempfile.NamedTemporaryFile(suffix=f"-{path.name}") as copy, path.open("rb") as pipe:
            shutil.copyfileobj(pipe, copy)
            copy.flush()
            yield from _records(Path(copy.name), columns)
        return
    with open_bytes(path) as file:
        opening = file.read(4096)
    start = opening.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").replace(b"\0", b"")
    suffix = path.suffix.lower()
    is_table = suffix in (".csv", ".tsv")
    if not start:
        raise XentailError(f"{path}: the file is empty")
    if opening.startswith(b"\xd0\xcf\x11\xe0"):
        raise XentailError(f"{path}: an old or password-protected workbook; save it as xlsx or CSV")
    if opening.startswith(b"PK\x03\x04"):
        from xentail.pairs.workbook import read_workbook

        yield from read_workbook(path, columns)
    elif start.startswith(b"<?xml" if is_table else b"<") or suffix == ".xml":
        yield from read_xml(path, columns)
    elif start.startswith(b'{"' if is_table else (b"{", b"[")) or "json" in suffix:
        yield from read_json(path, columns, is_array=start.startswith(b"["))
    else:
        yield from read_delimited(path, columns)


def _pair(record: Record, number: int, task: Task | None, trim: bool) -> Pair:
    where, t1, t2, spelling, id_ = (field.strip() for field in record)
    if not trim:
        t1, t2 = record.t1, record.t2
    id_ = id_ or str(number)
    if max(map(len, record)) > MAX_FIELD_CHARACTERS:
        raise too_long(where, "a text", MAX_FIELD_CHARACTERS)
    if _SURROGATE.search(t1 + t2 + id_):
        raise XentailError(f"{where}: pair {id_!r} holds half of a UTF-16 surrogate pair")
    try:
        return Pair(t1, t2, parse_label(spelling, task), id_)
    except KeyError:
        raise XentailError(
            f"{where}: pair {id_!r} has the unknown label {spelling[:40]!r}; use entailment or "
            "not_entailment, or forward, backward, bidirectional or no_entailment, or leave "
            'the labels unread with --label ""'
        ) from None
