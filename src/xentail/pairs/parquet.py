"""Parquet files, as pandas and the Hugging Face hub write them."""

import json
import math
from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from xentail.errors import XentailError
from xentail.pairs.columns import Columns, Positions, Records, locate
from xentail.pairs.source import Source, refusing_damage, too_long

MAX_ROW_GROUP_BYTES = 500_000_000
"""For the columns that are read from one row group, unpacked."""
ROWS_AT_ONCE = 1024
_DAMAGE = (pa.ArrowException, OSError, ValueError, OverflowError)


def read_parquet(source: Source, columns: Columns, other_columns: bool) -> Records:
    """The rows that aren't empty. Only the columns that are asked for are unpacked."""
    with refusing_damage(source, "Parquet file", *_DAMAGE):
        schema = pq.read_schema(source.path)
        positions = _locate(source, schema, columns)
        wanted = {schema.names[at] for at in positions if at is not None}
        nested = {field.name for field in schema if pa.types.is_nested(field.type)}
        if unusable := sorted(wanted & nested):
            raise XentailError(
                f"{source}: the column {unusable[0]!r} holds lists or objects, not text"
            )
        # Two empty texts alone may be a pair that another column describes.
        shows_empty_rows = len(wanted) > 2 or len(wanted) == len(schema)
        read = sorted(set(schema.names) - nested if other_columns else wanted)
        names = [name if name in read else "" for name in schema.names]
        # Read as dictionaries, a long text that many rows share is held only once.
        with pq.ParquetFile(source.path, read_dictionary=read) as file:
            _check_row_groups(source, file.metadata, read)
            for number, row in enumerate(_rows(file, read), 1):
                cells = [_text(row.get(name)) for name in names]
                record = positions.record(f"{source}, row {number}", cells, names)
                if any(_text(row[name]).strip() for name in wanted) or not shows_empty_rows:
                    yield record


def recorded_label_names(source: Source, columns: Columns) -> list[str]:
    """What the integer labels stand for, if the `datasets` library wrote that into the file."""
    with refusing_damage(source, "Parquet file", *_DAMAGE):
        schema = pq.read_schema(source.path)
    label = _locate(source, schema, columns).label
    try:
        features = json.loads(schema.metadata[b"huggingface"])["info"]["features"]
        return [str(name) for name in features[schema.names[label]]["names"]]
    except (LookupError, TypeError, ValueError, RecursionError):
        return []


def _locate(source: Source, schema: pa.Schema, columns: Columns) -> Positions:
    numbers = [str(number + 1) for number in range(len(schema))]
    positions = locate(schema.names, columns, str(source)) or locate(numbers, columns, str(source))
    if positions is None:
        raise columns.not_found(str(source), schema.names)
    return positions


def _check_row_groups(source: Source, metadata: pq.FileMetaData, wanted: list[str]) -> None:
    for group in map(metadata.row_group, range(metadata.num_row_groups)):
        chunks = map(group.column, range(group.num_columns))
        size = sum(
            chunk.total_uncompressed_size for chunk in chunks if chunk.path_in_schema in wanted
        )
        if size > MAX_ROW_GROUP_BYTES:
            raise too_long(source, "a row group, unpacked,", MAX_ROW_GROUP_BYTES, "bytes")


def _rows(file: pq.ParquetFile, wanted: list[str]) -> Iterator[dict[str, object]]:
    for batch in file.iter_batches(ROWS_AT_ONCE, columns=wanted, use_threads=False):
        for cells in zip(*map(batch.column, wanted), strict=True):
            yield {name: cell.as_py() for name, cell in zip(wanted, cells, strict=True)}


def _text(value: object) -> str:
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return ""
    # Older writers store UTF-8 text as plain bytes.
    return value.decode() if isinstance(value, bytes) else str(value)
