"""`xentail judge`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xentail.cli.options import (
    IdColumn,
    ImportedModules,
    LabelColumn,
    T1Column,
    T2Column,
    import_modules,
)
from xentail.errors import XentailError
from xentail.io.progress import note

if TYPE_CHECKING:
    from xentail.api import Judge

SOME_ROWS_UNJUDGED = 1

app = typer.Typer()


@app.command()
def judge(
    texts: Annotated[list[str] | None, typer.Argument(metavar="[T1 T2]", help="Two texts.")] = None,
    source: Annotated[
        Path | None, typer.Option("--input", "-i", metavar="FILE", help="A file of pairs.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="A .jsonl, .json, .csv, .tsv, .xml or .xlsx file. [default: print JSON Lines]",
        ),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="DIR",
            help="A saved model, or an NLI model's folder or Hugging Face name. "
            "[default: a multilingual NLI model]",
        ),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show a saved model's matched and unmatched phrases.")
    ] = False,
    languages: Annotated[
        str | None,
        typer.Option(metavar="XX-YY", help="T1's and T2's, such as en-es, for a saved model."),
    ] = None,
    modules: ImportedModules = None,
    t1: T1Column = None,
    t2: T2Column = None,
    label: LabelColumn = None,
    id_: IdColumn = None,
) -> None:
    """Say whether T1 entails T2 and whether T2 entails T1."""
    if len(texts or ()) != (0 if source else 2):
        raise XentailError('give either two texts, each in quotes ("T1" "T2"), or --input FILE')
    if output and not source:
        raise XentailError("--output goes with --input; for two texts, use --json")

    from xentail.api import load
    from xentail.judging.files import count_pairs, judge_file
    from xentail.judging.output import describe_scores
    from xentail.pairs.reading import Columns, read_pairs
    from xentail.pairs.writing import check_output

    import_modules(modules)
    if source is None:
        _print_one(load(model, languages=languages), texts or [], explain, as_json)
        return
    if output:
        check_output(output, source)
    columns = Columns(t1, t2, label, id_)
    total = count_pairs(source, columns)
    summary = judge_file(
        load(model, languages=languages),
        read_pairs(source, columns),
        output,
        total=total,
        explain=explain,
    )
    if summary.outcomes:
        (print if output else note)(describe_scores(summary.outcomes))
    if summary.unjudged:
        raise typer.Exit(SOME_ROWS_UNJUDGED)


def _print_one(judge: "Judge", texts: list[str], explain: bool, as_json: bool) -> None:
    from xentail.judging.output import describe, verdict_row
    from xentail.pairs.writing import print_rows

    [(_, result)] = judge.stream([texts], explain=explain)
    if result.label is None:
        raise XentailError(result.error)
    if result.warning:
        note(f"warning: {result.warning}")
    if as_json:
        print_rows([verdict_row(result)])
    else:
        typer.echo(describe(result))
