"""`xentail align`, `xentail symmetrize` and `xentail phrases`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from xentail.cli.options import Encoding

app = typer.Typer()

# As in `AlignerSettings`, whose import would slow every command's help.
Heuristic = Literal["intersect", "union", "grow-diag", "grow-diag-final", "grow-diag-final-and"]
Source = Annotated[Path, Argument(help="Tokenised text, a sentence a line; .gz, .xz or .bz2 too.")]
Target = Annotated[Path, Argument(help="Its translation, line by line.")]
LinksOutput = Annotated[
    Path, Option("--output", "-o", help="Where to write 0-based source-target links.")
]
Workers = Annotated[int | None, Option(min=1, help="Threads.  [default: one a core]")]
Scheduler = Annotated[
    str | None, Option(help="The address of a Dask scheduler whose workers see the same files.")
]
WorkDir = Annotated[
    Path | None, Option(help="Where to keep shards meanwhile.  [default: beside the output]")
]


@app.command()
def align(
    source: Source,
    target: Target,
    output: LinksOutput,
    save: Annotated[Path | None, Option(help="Save the trained model in this folder.")] = None,
    load: Annotated[Path | None, Option(help="Use this saved model; train nothing.")] = None,
    decoding: Annotated[
        Literal["posterior", "viterbi"] | None,
        Option(
            help="Both directions' posteriors, or symmetrised best paths.  [default: posterior]"
        ),
    ] = None,
    threshold: Annotated[
        float | None, Option(help="The least posterior of a link; lower gives more links.")
    ] = None,
    attach: Annotated[
        bool | None,
        Option(help="Give unlinked function words the next word's links (default), or don't."),
    ] = None,
    attach_side: Annotated[
        Literal["auto", "source", "target"] | None,
        Option(help="Whose function words to attach; auto lets training decide.  [default: auto]"),
    ] = None,
    heuristic: Annotated[
        Heuristic | None,
        Option(help="Symmetrisation; implies --decoding viterbi.  [default: grow-diag-final-and]"),
    ] = None,
    agreement: Annotated[
        bool | None,
        Option("--agreement/--separate", help="Train the directions together (default) or apart."),
    ] = None,
    model1_rounds: Annotated[
        int | None, Option(help="Rounds of IBM Model 1.  [default: 3]")
    ] = None,
    hmm_rounds: Annotated[
        int | None, Option(help="Rounds of the HMM over all pairs; 1 is faster.  [default: 2]")
    ] = None,
    prefix_length: Annotated[
        int | None, Option(help="Model this many characters of a word; 0 for all.  [default: 5]")
    ] = None,
    encoding: Encoding = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    work_dir: WorkDir = None,
) -> None:
    """Link the words of parallel text."""
    from xentail.alignment.aligner import Aligner
    from xentail.alignment.settings import AlignerSettings
    from xentail.alignment.training import align_files, align_with_saved
    from xentail.errors import XentailError
    from xentail.io.parallel import executor

    posterior = _given(threshold=threshold, attach=attach, attach_side=attach_side)
    decoding = decoding or ("viterbi" if heuristic else "posterior" if posterior else None)
    if (heuristic and decoding == "posterior") or (posterior and decoding == "viterbi"):
        raise XentailError(
            "--threshold, --attach and --attach-side are for posterior decoding, and --heuristic "
            "for viterbi"
        )
    training = _given(
        agreement=agreement,
        model1_rounds=model1_rounds,
        hmm_rounds=hmm_rounds,
        prefix_length=prefix_length,
    )
    if load and (save or training):
        raise XentailError("--load trains nothing, so it takes no --save or training option")
    values = Aligner.load(load).settings.model_dump() if load else training
    values |= posterior | _given(decoding=decoding, heuristic=heuristic)
    settings = AlignerSettings.parse(values, "options")
    with executor(workers, scheduler) as pool:
        options: dict[str, Any] = {"pool": pool, "work_dir": work_dir, "encoding": encoding}
        if load:
            align_with_saved(source, target, output, load, settings, **options)
        else:
            align_files(source, target, output, settings, save=save, **options)


@app.command()
def symmetrize(
    forward: Annotated[
        Path, Argument(help="Links in which each target word has at most one, or an A3.final.")
    ],
    reverse: Annotated[
        Path, Argument(help="The other direction, also source-target, or its A3.final.")
    ],
    output: LinksOutput,
    heuristic: Annotated[Heuristic, Option(help="As in Moses.")] = "grow-diag-final-and",
    encoding: Encoding = None,
) -> None:
    """Combine the links of two directions."""
    from xentail.alignment.symmetrize import symmetrize_files

    symmetrize_files(forward, reverse, output, heuristic, encoding=encoding)


@app.command()
def phrases(
    source: Source,
    target: Target,
    links: Annotated[Path, Argument(help="0-based source-target links, a line for each pair.")],
    output: Annotated[
        Path, Option("--output", "-o", help="The table; compressed if .gz, .xz or .bz2.")
    ],
    max_length: Annotated[int, Option(help="The most words on either side.")] = 5,
    min_count: Annotated[int, Option(help="Leave out rarer pairs, after scoring.")] = 1,
    min_probability: Annotated[
        float, Option(help="Leave out pairs whose p(t|s) and p(s|t) have a lower geometric mean.")
    ] = 0.0,
    encoding: Encoding = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    work_dir: WorkDir = None,
) -> None:
    """Extract and score a Moses phrase table."""
    from xentail.io.parallel import executor
    from xentail.phrases.building import write_moses_table
    from xentail.phrases.settings import ExtractSettings

    values = _given(max_length=max_length, min_count=min_count, min_probability=min_probability)
    settings = ExtractSettings.parse(values, "options")
    with executor(workers, scheduler) as pool:
        write_moses_table(
            source, target, links, output, settings, pool=pool, work_dir=work_dir, encoding=encoding
        )


def _given(**options: object) -> dict[str, object]:
    return {name: value for name, value in options.items() if value is not None}
