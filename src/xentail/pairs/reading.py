"""The one reader of pair files: RTE and CLTE XML, CSV, TSV, xlsx, Parquet and JSON."""

import re
from collections.abc import Iterator, Mapping
from contextlib import closing
from itertools import chain, islice
from pathlib import Path

from xentail.errors import XentailError, unknown
from xentail.pairs.columns import Columns, Record, Records, folded
from xentail.pairs.delimited import read_delimited
from xentail.pairs.json_files import read_json
from xentail.pairs.labels import LabelMap, LabelReader, is_label, label_map
from xentail.pairs.rte_xml import read_xml
from xentail.pairs.source import MAX_FIELD_CHARACTERS, Source, note_once, opened, too_long
from xentail.pairs.types import Pair, Task

__all__ = ["Columns", "read_pairs"]

ROWS_THAT_SHOW_THE_TASK = 100

PARQUET, ZIP, OLD_OFFICE = b"PAR1", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SURROGATE = re.compile("[\ud800-\udfff]")


def read_pairs(
    path: Path | str,
    columns: Columns | None = None,
    *,
    trim: bool = True,
    labels: LabelMap | None = None,
    task: Task | str | None = None,
    encoding: str | None = None,
    other_columns: bool = False,
) -> Iterator[Pair]:
    """Every pair of a file, in order, as it is read.

    Args:
        path: An XML, CSV, TSV, xlsx, Parquet or JSON file, or a pipe. Its content decides which.
        columns: Where the texts, the label and the id are, if not under their usual names.
        trim: Whether to remove the white space around each text.
        labels: What the file's labels stand for, such as `{"e": "entailment", "n": "neutral"}` or
            `"e=entailment,n=neutral"`. A list names the integers 0, 1, 2…, and -1 is no label.
        task: The task that every label must belong to. Only `three-way` keeps neutral and
            contradiction; otherwise both are `not_entailment`.
        encoding: The encoding of a text file, which is otherwise detected.
        other_columns: Whether each pair keeps the rest of its row, as `Pair.other_columns`.

    Yields:
        Each pair. One with no id gets its number; an empty text is left for the caller to report.

    Raises:
        XentailError: The file can't be read. The message names the place and the cause.
    """
    columns = columns or Columns()
    if task is not None and task not in tuple(Task):
        raise unknown("task", task, Task)
    with (
        opened(Path(path), encoding) as source,
        closing(read_records(source, columns, other_columns)) as records,
    ):
        head = list(islice(records, ROWS_THAT_SHOW_THE_TASK))
        names = label_names(source, columns, labels)
        reader = LabelReader(Task(task) if task else None, names, (row.label for row in head))
        for number, record in enumerate(chain(head, records), 1):
            yield pair_of(record, str(number), reader, trim, other_columns)
        reader.check_whole_file(source)


def read_records(source: Source, columns: Columns, other_columns: bool = False) -> Records:
    """The pairs as the file spells them. Its content decides the format before its suffix does."""
    if _is_parquet(source):
        from xentail.pairs.parquet import read_parquet

        yield from read_parquet(source, columns, other_columns)
        return
    opening = source.first_bytes(4096)
    start = opening.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").replace(b"\0", b"")
    suffix = source.name.suffix.lower()
    is_table = suffix in (".csv", ".tsv")
    if not start:
        raise XentailError(f"{source}: the file is empty")
    if opening.startswith(OLD_OFFICE):
        raise XentailError(
            f"{source}: an old or password-protected workbook; save it as xlsx or CSV"
        )
    if opening.startswith(ZIP):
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
    return opening[:4] == PARQUET and opening[4:] < b" " and not opening[4:].isspace()


def label_names(source: Source, columns: Columns, labels: LabelMap | None) -> Mapping[str, str]:
    """What the labels stand for: as the user says, or else as a Parquet file records."""
    given = label_map(labels)
    if not _is_parquet(source):
        return given
    from xentail.pairs.parquet import recorded_label_names

    recorded = recorded_label_names(source, columns)
    names = {
        str(at): given.get(str(at)) or given.get(name, name) for at, name in enumerate(recorded)
    }
    read_as = list(names.values())
    if any(
        is_label(own) and own not in given and folded(own) != folded(name)
        for own, name in zip(recorded, read_as, strict=True)
    ):
        note_once(
            f"warning: {source} names its labels {','.join(recorded)}, but they are read as "
            f"{','.join(read_as)}"
        )
    return given | names if all(map(is_label, read_as)) else given


def pair_of(record: Record, default_id: str, reader: LabelReader, trim: bool, whole: bool) -> Pair:
    """The pair that a record spells, with its other columns if it is wanted `whole`.

    Raises:
        XentailError: A text is unusable, or the label is unknown.
    """
    fields = record.t1, record.t2, record.label, record.id
    t1, t2, spelling, id_ = map(str.strip, fields)
    if not trim:
        t1, t2 = record.t1, record.t2
    where, id_ = record.where, id_ or default_id
    if max(map(len, fields)) > MAX_FIELD_CHARACTERS:
        raise too_long(where, "a text", MAX_FIELD_CHARACTERS)
    if _SURROGATE.search(t1 + t2 + id_):
        raise XentailError(f"{where}: pair {id_!r} holds half of a UTF-16 surrogate pair")
    try:
        return Pair(t1, t2, reader.read(spelling), id_, record.other_columns if whole else {})
    except XentailError as error:
        place = f"{where}: pair {id_[:200]!r}" if id_ else where
        raise XentailError(f"{place}: {error}") from None
