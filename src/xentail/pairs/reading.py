"""The one reader of pair files: RTE and CLTE XML, CSV, TSV, xlsx, Parquet and JSON."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from pathlib import Path

from xentail.errors import XentailError, unknown
from xentail.io.decoding import codec_name
from xentail.io.progress import note
from xentail.pairs.columns import Columns, Record, Records, folded
from xentail.pairs.delimited import read_delimited
from xentail.pairs.json_files import read_json
from xentail.pairs.labels import LabelReader, is_label, label_names
from xentail.pairs.rte_xml import read_xml
from xentail.pairs.source import MAX_FIELD_CHARACTERS, Source, opened, too_long
from xentail.pairs.types import Pair, Task

__all__ = ["Columns", "read_pairs"]

ROWS_THAT_SHOW_THE_TASK = 100

_PARQUET, _ZIP, _OLD_OFFICE = b"PAR1", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_pairs(
    path: Path | str,
    columns: Columns | None = None,
    *,
    trim: bool = True,
    labels: str | Sequence[str] | None = None,
    task: Task | str | None = None,
    encoding: str | None = None,
) -> Iterator[Pair]:
    """Every pair of a file, in order, as it is read.

    Args:
        path: An XML, CSV, TSV, xlsx, Parquet or JSON file, or a pipe. Its content decides which.
        columns: Where the texts, the label and the id are, if not under their usual names.
        trim: Whether to remove the white space around each text.
        labels: What the integer labels 0, 1, 2… stand for, such as
            `["entailment", "neutral", "contradiction"]`. -1 is no label.
        task: The task that every label must belong to. Only `three-way` keeps neutral and
            contradiction; otherwise both are `not_entailment`.
        encoding: The encoding of a text file, if it is neither Unicode nor Windows-1252.

    Yields:
        Each pair. One with no id gets its number; an empty text is left for the caller to report.

    Raises:
        XentailError: The file can't be read. The message names the place and the cause.
    """
    columns = columns or Columns()
    names = label_names(labels) if labels else []
    if task is not None and task not in tuple(Task):
        raise unknown("task", task, Task)
    with (
        opened(Path(path), encoding and codec_name(encoding)) as source,
        closing(_records(source, columns)) as records,
    ):
        head = list(islice(records, ROWS_THAT_SHOW_THE_TASK))
        reader = LabelReader(
            Task(task) if task else None,
            _integer_names(source, columns, names),
            (record.label for record in head),
        )
        for number, record in enumerate(chain(head, records), 1):
            yield _pair(record, number, reader, trim)
        reader.check_whole_file(source)


def _records(source: Source, columns: Columns) -> Records:
    """Goes by content first, since files are often saved under another format's suffix."""
    if _is_parquet(source):
        from xentail.pairs.parquet import read_parquet

        yield from read_parquet(source, columns)
        return
    opening = source.first_bytes(4096)
    start = opening.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").replace(b"\0", b"")
    suffix = source.name.suffix.lower()
    is_table = suffix in (".csv", ".tsv")
    if not start:
        raise XentailError(f"{source}: the file is empty")
    if opening.startswith(_OLD_OFFICE):
        raise XentailError(
            f"{source}: an old or password-protected workbook; save it as xlsx or CSV"
        )
    if opening.startswith(_ZIP):
        from xentail.pairs.workbook import read_workbook

        yield from read_workbook(source, columns)
    elif start.startswith(b"version https://git-lfs"):
        raise XentailError(f"{source}: only a Git LFS pointer; get the file with `git lfs pull`")
    elif start.startswith(b"<?xml" if is_table else b"<") or suffix == ".xml":
        yield from read_xml(source, columns)
    elif start.startswith(b'{"' if is_table else (b"{", b"[")) or "json" in suffix:
        yield from read_json(source, columns)
    else:
        yield from read_delimited(source, columns)


def _is_parquet(source: Source) -> bool:
    """Its mark is followed by a binary header, unlike a column that happens to be named so."""
    # Parquet is compressed inside, even when its name ends in `.parquet.gz`.
    with source.path.open("rb") as file:
        opening = file.read(5)
    return opening[:4] == _PARQUET and opening[4:] < b" " and not opening[4:].isspace()


def _integer_names(source: Source, columns: Columns, given: list[str]) -> list[str]:
    """The names of the integer labels: the user's, or else those that a Parquet file records."""
    if not _is_parquet(source):
        return given
    from xentail.pairs.parquet import recorded_label_names

    recorded = recorded_label_names(source, columns)
    if not all(map(is_label, recorded)):
        return given
    if given and recorded and list(map(folded, given)) != list(map(folded, recorded)):
        note(
            f"warning: {source} names its labels {','.join(recorded)}, but they are read as "
            f"{','.join(given)}"
        )
    return given or recorded


def _pair(record: Record, number: int, reader: LabelReader, trim: bool) -> Pair:
    where, t1, t2, spelling, id_ = (field.strip() for field in record)
    if not trim:
        t1, t2 = record.t1, record.t2
    id_ = id_ or str(number)
    if max(map(len, record)) > MAX_FIELD_CHARACTERS:
        raise too_long(where, "a text", MAX_FIELD_CHARACTERS)
    if _SURROGATE.search(t1 + t2 + id_):
        raise XentailError(f"{where}: pair {id_!r} holds half of a UTF-16 surrogate pair")
    try:
        return Pair(t1, t2, reader.read(spelling), id_)
    except XentailError as error:
        raise XentailError(f"{where}: pair {id_!r}: {error}") from None
