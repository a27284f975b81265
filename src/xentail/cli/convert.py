"""`xentail convert`."""

from pathlib import Path
from typing import Annotated

import typer

from xentail.cli.options import (
    Encoding,
    IdColumn,
    LabelColumn,
    LabelNames,
    T1Column,
    T2Column,
    TaskOption,
)

app = typer.Typer()

SOME_ROWS_FAILED = 1


@app.command()
def convert(
    file: Annotated[Path, typer.Argument(help="RTE or CLTE XML, CSV, TSV, xlsx, Parquet or JSON.")],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", help="A .jsonl, .json, .csv, .tsv, .xml, .xlsx or .parquet file."
        ),
    ] = None,
    t1: T1Column = None,
    t2: T2Column = None,
    label: LabelColumn = None,
    id_: IdColumn = None,
    labels: LabelNames = None,
    task: TaskOption = None,
    encoding: Encoding = None,
) -> None:
    """Print a pair file as JSON Lines, or write it in another format."""
    from xentail.io.files import sole_writer
    from xentail.pairs.reading import Columns, read_pairs
    from xentail.pairs.writing import check_output, pair_row, print_rows, write_pairs

    pairs = read_pairs(
        file, Columns(t1, t2, label, id_), labels=labels, task=task, encoding=encoding
    )
    if output:
        check_output(output, file)
        with sole_writer(output):
            cut_ids = write_pairs(output, pairs)
        if cut_ids:
            raise typer.Exit(SOME_ROWS_FAILED)
    else:
        print_rows(map(pair_row, pairs))
