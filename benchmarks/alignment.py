"""Our aligner and extractor beside eflomal: `python benchmarks/alignment.py`.

It fetches its data, needs the `bench` extra, and takes about eight CPU minutes.
"""

import os
from importlib.metadata import version
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from measuring import Usage, compile_kernels, measure, program
from page import write_block
from parallel_text import BENCHMARK_PAIRS, benchmark_corpus, fetched, scores, write_corpus

from xentail.io.files import file_digest

OPTIONS = {
    "`xentail align`": [],
    "`--hmm-rounds 1`, the faster preset": ["--hmm-rounds", 1],
    "`--no-attach`": ["--no-attach"],
    "`--decoding viterbi`, as in the pipeline": ["--decoding", "viterbi"],
    "`--separate --decoding viterbi`, the paper's procedure": [
        "--separate",
        "--decoding",
        "viterbi",
    ],
}
TIMED_RUNS = 3


def xentail(*arguments: object) -> Usage:
    return measure(program("xentail"), *arguments)


def eflomal(texts: tuple[Path, Path], links: Path) -> Usage:
    """The time is eflomal's alone, without the symmetrisation that it needs."""
    forward, reverse = links.with_suffix(".forward"), links.with_suffix(".reverse")
    files = "-s", texts[0], "-t", texts[1], "-f", forward, "-r", reverse
    usage = measure(program("eflomal-align"), *files, "--source-prefix", 5, "--target-prefix", 5)
    xentail("symmetrize", forward, reverse, "-o", links)
    return usage


def wall_seconds(texts: tuple[Path, Path], folder: Path) -> list[float]:
    """The median time of one worker and of two, taking turns."""
    outputs = {workers: folder / f"links-{workers}" for workers in (1, 2)}
    runs = [
        [
            xentail("align", *texts, "-o", it, "--workers", n).wall_seconds
            for n, it in outputs.items()
        ]
        for _ in range(TIMED_RUNS)
    ]
    if file_digest(outputs[1]) != file_digest(outputs[2]):
        raise SystemExit("one worker and two gave different links")
    return [median(times) for times in zip(*runs, strict=True)]


def main() -> None:
    data = fetched("news-commentary", "xl-wa")
    compile_kernels()
    with TemporaryDirectory() as name:
        folder = Path(name)
        texts = write_corpus(benchmark_corpus(data), folder)
        theirs, ours = folder / "eflomal", folder / "links"
        peer = eflomal(texts, theirs)

        def row(title: str, usage: Usage, links: Path | None) -> str:
            accuracy = (
                [*scores(data, links, "test"), scores(data, links, "dev")[2]] if links else []
            )
            cells = [
                f"{usage.cpu_seconds:.1f}",
                f"{usage.cpu_seconds / peer.cpu_seconds:.1%}",
                f"{usage.peak_megabytes:.0f}",
                *([f"{figure:.1f}" for figure in accuracy] or [""] * 4),
            ]
            return f"| {title} | {' | '.join(cells)} |"

        rows = [row(f"eflomal {version('eflomal')}, 5-character prefixes", peer, theirs)]
        for title, options in OPTIONS.items():
            usage = xentail("align", *texts, "-o", ours, "--workers", 1, *options)
            rows.append(row(title, usage, ours))
        usage = xentail("phrases", *texts, theirs, "-o", folder / "table", "--workers", 1)
        rows.append(row("`xentail phrases` on eflomal's links, uncompressed", usage, None))
        with (folder / "table").open("rb") as table:
            entries = sum(1 for _ in table)
        one, two = wall_seconds(texts, folder)

    lines = [
        "## The aligner beside eflomal",
        "",
        f"The corpus is the first {BENCHMARK_PAIRS:,} News Commentary pairs with 1 to 80 tokens a "
        "side and a length ratio within 2, then XL-WA's 350 Spanish-English pairs. Precision, "
        "recall and error rate (AER) are against the links of XL-WA's 245 test pairs; our settings "
        "were chosen on its 105 development pairs. Each row is one run of the whole process on one "
        "thread, with compilation cached. eflomal's two directions are joined by "
        "grow-diag-final-and, which its time leaves out; it is unseeded, so its error rate varies "
        "from run to run. Measured by `python benchmarks/alignment.py`.",
        "",
        "| command | CPU s | of eflomal's | peak MB | precision | recall | AER | AER on dev |",
        "| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |",
        *rows,
        "",
        f"The phrase table has {entries:,} entries of up to 5 words. On {os.cpu_count()} cores, "
        f"`xentail align` takes {one:.1f} s with one worker and {two:.1f} s with two (median of "
        f"{TIMED_RUNS} runs): {one / two:.2f} times as fast, with the same bytes.",
    ]
    write_block("alignment", "\n".join(lines))
    print(*lines, sep="\n")


if __name__ == "__main__":
    main()
