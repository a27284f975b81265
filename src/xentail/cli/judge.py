"""`xentail judge`."""

import os
from collections import Counter
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from xentail.cli.options import (
    Encoding,
    IdColumn,
    ImportedModules,
    LabelColumn,
    LabelNames,
    T1Column,
    T2Column,
    TaskOption,
    import_modules,
)
from xentail.errors import XentailError
from xentail.io.progress import note, track
from xentail.pairs.types import Label, Task

if TYPE_CHECKING:
    from xentail.api import Judge

SOME_ROWS_FAILED = 1
COLOURS = {"unsupported": typer.colors.YELLOW, "conflicting": typer.colors.RED}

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
            help="A .jsonl, .json, .csv, .tsv, .xml, .xlsx or .parquet file. "
            "[default: print JSON Lines]",
        ),
    ] = None,
    model: Annotated[
        str | None,
        typer.Option(
            metavar="DIR",
            help="A saved model's or a marker's folder, or a plain NLI model's folder or Hugging "
            "Face name. [default: xentail's marker]",
        ),
    ] = None,
    strict: Annotated[
        bool,
        typer.Option(
            "--strict",
            help="Ask whether a text says anything more, not whether a reader would infer it.",
        ),
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    explain: Annotated[
        bool, typer.Option("--explain", help="Show each text's unsupported and conflicting words.")
    ] = False,
    languages: Annotated[
        str | None,
        typer.Option(metavar="XX-YY", help="T1's and T2's, such as en-es, for a saved model."),
    ] = None,
    task: TaskOption = None,
    modules: ImportedModules = None,
    t1: T1Column = None,
    t2: T2Column = None,
    label: LabelColumn = None,
    id_: IdColumn = None,
    labels: LabelNames = None,
    encoding: Encoding = None,
) -> None:
    """Say whether T1 entails T2 and whether T2 entails T1."""
    if len(texts or ()) != (0 if source else 2):
        raise XentailError('give either two texts, each in quotes ("T1" "T2"), or --input FILE')
    if output and not source:
        raise XentailError("--output goes with --input; for two texts, use --json")

    from xentail.api import load
    from xentail.io.files import sole_writer
    from xentail.judging.output import FIELDS, PROBABILITY_FIELDS
    from xentail.judging.pair_files import Summary
    from xentail.neural.spreading import named_cluster
    from xentail.pairs.reading import Columns, read_pairs
    from xentail.pairs.writing import check_output, print_rows, write_rows

    def opened() -> "Judge":
        judge = load(model, languages=languages, strict=strict, cache=source is not None)
        if task is Task.THREE_WAY and not judge.knows_contradiction:
            raise XentailError(f"{model} can't tell neutral from contradiction, as three-way asks")
        return judge

    import_modules(modules)
    if source is None:
        _print_one(opened(), texts or [], explain, task or Task.FOUR_WAY, as_json)
        return
    if output:
        model_files = Path(model).expanduser().rglob("*.json") if model else ()
        check_output(output, source, *model_files)
    columns = Columns(t1, t2, label, id_)
    read = partial(read_pairs, source, columns, labels=labels, task=task, encoding=encoding)
    # Reading the file through first finds a fault in its last row before hours are spent on it.
    total = None if source.is_fifo() else sum(1 for _ in read())
    judge = opened()
    fields = [*FIELDS, *["explanation"] * explain, *PROBABILITY_FIELDS * judge.knows_contradiction]
    summary = Summary(task or Task.FOUR_WAY)
    with named_cluster():
        rows = summary.rows(track(judge.stream(read(), explain=explain), "Judging", total))
        if output:
            with sole_writer(output):
                cut_short = write_rows(output, rows, fields)
            summary.failed += len(cut_short)
        else:
            print_rows(rows)
    if summary.outcomes:
        (print if output else note)(_scores(summary.outcomes))
    if summary.failed:
        raise typer.Exit(SOME_ROWS_FAILED)


def _print_one(judge: "Judge", texts: list[str], explain: bool, task: Task, as_json: bool) -> None:
    from xentail.judging.output import describe, describe_marks, describe_phrases, verdict_row
    from xentail.pairs.writing import print_rows

    [(pair, result)] = judge.stream([texts], explain=explain)
    if result.label is None:
        raise XentailError(result.error)
    if result.warning:
        note(f"warning: {result.warning}")
    if as_json:
        print_rows([verdict_row(result, task)])
        return
    typer.echo(describe(result, task))
    if result.explanation and judge.marker:
        typer.echo(describe_marks(pair, result.explanation, _painted))
    elif result.explanation:
        typer.echo(describe_phrases(result.explanation))


def _painted(text: str, kind: str) -> str:
    return text if os.environ.get("NO_COLOR") else typer.style(text, COLOURS[kind], bold=True)


def _scores(outcomes: Counter[tuple[Label, Label]]) -> str:
    """From counts of (gold, predicted), in the finest task that fits both."""
    from xentail.lab.training.statistics import score

    task = Task.of(label for outcome in outcomes for label in outcome)
    sides = zip(*outcomes.elements(), strict=True)
    gold, predicted = (list(map(task.fold, side)) for side in sides)
    scores = score(gold, predicted, task.labels)
    headline = {"accuracy": scores.accuracy, "balanced accuracy": scores.balanced_accuracy}
    lines = [
        f"{name:18} {value:.3f}  (95% interval {low:.3f} to {high:.3f})"
        for name, (value, low, high) in headline.items()
    ]
    lines.append(f"{f'{len(gold):,} pairs':18} precision  recall     F1")
    for label, row in scores.by_class().items():
        lines.append(f"  {label:16} {row.precision:9.3f} {row.recall:7.3f} {row.f1:6.3f}")
    return "\n".join(lines)
